"""A number that stands beyond a side of the outline, and speaks of the cells in line with it."""

from collections.abc import Iterable
from typing import ClassVar

from gridsight_puzzles.board import Board
from gridsight_puzzles.marks.digit import numbers
from gridsight_puzzles.marks.kind import Key, OnSide, Sight
from gridsight_puzzles.places import Place
from gridsight_puzzles.puzzle import Clue, Mark
from gridsight_puzzles.scene.shapes import PAPER, READ, Disc, Label, Shape, shifted, tag
from gridsight_puzzles.spelling import Spelling

TOP, RIGHT, BOTTOM, LEFT = range(4)
"""The sides of a square."""


def line_from(board: Board, place: Place) -> tuple[int, ...]:
    """The cells that are met on going straight in from a side of the outline, as far as the board goes."""
    cells, onward = list(place.cells), ((place.side or 0) + 2) % 4
    while (following := board.across[cells[-1]][onward]) is not None:
        cells.append(following)
    return tuple(cells)


def places_beyond(board: Board, sides: Iterable[int]) -> list[Place]:
    """Those of the outline that face each of these ways in turn, in the order of their cells."""
    return [
        Place((cell,), side)
        for side in sides
        for cell, across in enumerate(board.across)
        if across[side] is None
    ]


class Outside(OnSide):
    name, plural, on_outline, reach = "outside", "outside", True, 2.0
    sights: ClassVar[tuple[Sight, ...]] = ("outside number",)
    spelling = Spelling("a number")

    def allows(self, value: Clue) -> bool:
        return value in numbers(self.puzzle)

    def fits(self, place: Place) -> bool:
        return place.side is not None and super().fits(place)

    def described(self, value: Clue) -> str:
        return "nothing" if value is None else str(value)

    def keypad(self) -> list[Key]:
        return [Key(None, "Empty"), *(Key(number, str(number)) for number in numbers(self.puzzle))]

    def printed(self, mark: Mark) -> Iterable[Shape]:
        yield Disc(self.centre(mark.place), 0.3, PAPER)  # a figure's bounds go by its discs and lines
        yield Label(self.centre(mark.place), str(mark.value), 0.44, room=0.7)

    def as_read(self, mark: Mark) -> Iterable[Shape]:
        return tag(shifted(self.centre(mark.place), 0.28, 0.25), str(mark.value), READ, 0.2)
