"""A count: a number that says how many of something there are. It stands in a cell, or on a block."""

from collections.abc import Iterable
from functools import cached_property
from typing import ClassVar

from gridsight_puzzles import geometry
from gridsight_puzzles.marks.kind import InCell, Key, Sight
from gridsight_puzzles.puzzle import Clue, Mark
from gridsight_puzzles.scene.shapes import INK, PAPER, Label, Path, Shape
from gridsight_puzzles.spelling import BLANKS, LETTERS, Spelling

UNKNOWN = "?"
"""Any number."""
_SMALL = "'"
"""Marks a letter that must stay in lower case; other letters are read as capitals."""
PLAIN = "X"
"""A block with no number."""
NUMBERS = range(5)


def is_letter(clue: Clue) -> bool:
    return isinstance(clue, str) and len(clue) == 1 and clue.isascii() and clue.isalpha()


class Count(InCell):
    """A genre says which counts it has by a subclass."""

    least: ClassVar[int] = 0
    has_letters: ClassVar[bool] = False
    """Whether a letter may stand for a number."""
    has_unknown: ClassVar[bool] = False
    is_open = True

    def allows(self, value: Clue) -> bool:
        if isinstance(value, int):
            return value >= self.least
        return value is None or (
            self.has_unknown if value == UNKNOWN else self.has_letters and is_letter(value)
        )

    @cached_property
    def spelling(self) -> Spelling:
        letters = {letter: letter.upper() for letter in LETTERS} | {
            _SMALL + small: small for small in LETTERS
        }
        named = {word: clue for word, clue in (letters | {UNKNOWN: UNKNOWN}).items() if self.allows(clue)}
        return Spelling(
            "a clue, or . for an empty cell",
            named | dict.fromkeys(BLANKS - {"0"} if self.allows(0) else BLANKS),
            write=lambda clue: f"{_SMALL}{clue}" if is_letter(clue) and str(clue).islower() else str(clue),
        )

    def keypad(self) -> list[Key]:
        values: tuple[Clue, ...] = (*range(1, 10), 0, UNKNOWN)
        return [Key(value, str(value)) for value in values if self.allows(value)]

    def printed(self, mark: Mark) -> Iterable[Shape]:
        yield Label(self.centre(mark), str(mark.value), 0.46 * self.board.room, room=0.72 * self.board.room)


class Numeral(Count):
    """It stands in every cell that is not blacked out, and only whether two are equal matters."""


class Block(InCell):
    """A black cell, which may hold a number from 0 to 4."""

    sights = ("colour", "wall", "box")
    spelling = Spelling(
        "0 to 4, x for a plain block or . for an open cell",
        {"x": PLAIN, "block": PLAIN, ".": None, "-": None},
    )

    def allows(self, value: Clue) -> bool:
        return value in (None, PLAIN, *NUMBERS)

    def described(self, value: Clue) -> str:
        return "an open cell" if value is None else "a plain block" if value == PLAIN else str(value)

    def shown(self, value: Clue) -> str:
        return "█" if value == PLAIN else str(value)

    def keypad(self) -> list[Key]:
        return [*(Key(number, str(number)) for number in NUMBERS), Key(PLAIN, "Block")]

    def printed(self, mark: Mark) -> Iterable[Shape]:
        yield Path(geometry.inset(self.board, mark.place.cells[0], 0.98), INK)
        if mark.value != PLAIN:
            yield Label(self.centre(mark), str(mark.value), 0.46, PAPER)


class Opened(InCell):
    """An open cell that shows nothing counts 0. A cell with no clue is covered."""

    sights: ClassVar[tuple[Sight, ...]] = ("cover", "wall", "colour", "cage line", "label", "vertex")
    """The edges of raised tiles, and of the open ground, look like all of these."""
    spelling = Spelling(
        "a count of mines, or . for a covered cell", dict.fromkeys((".", "-", "?", "covered"))
    )

    def allows(self, value: Clue) -> bool:
        return value is None or value in range(9 if self.board.tiling == "square" else 7)

    def described(self, value: Clue) -> str:
        return "a covered cell" if value is None else str(value) if value else "an open cell"

    def keypad(self) -> list[Key]:
        return [Key(count, str(count)) for count in (*range(1, 9), 0) if self.allows(count)]

    def printed(self, mark: Mark) -> Iterable[Shape]:
        yield Label(self.centre(mark), str(mark.value), 0.46)
