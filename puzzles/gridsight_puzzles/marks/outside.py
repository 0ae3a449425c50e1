"""Numbers that stand beyond a side of the outline, and speak of the cells in line with them."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import ClassVar

from gridsight_puzzles import geometry
from gridsight_puzzles.geometry import Point
from gridsight_puzzles.marks.digit import numbers, sums_of
from gridsight_puzzles.marks.kind import Key, OnSide, Sight
from gridsight_puzzles.places import LEFT, TOP, Place, line_from
from gridsight_puzzles.puzzle import BLACK, Clue, Mark, Puzzle
from gridsight_puzzles.scene.shapes import PAPER, READ, Colour, Disc, Label, Shape, shifted, tag
from gridsight_puzzles.spelling import Spelling

_KEYS = 10
"""Totals from 0 to 9 have a key, and larger ones are typed."""
_ASIDE = {LEFT: (0.2, -0.2), TOP: (-0.2, 0.2)}
"""From the middle of its block, whose diagonal parts the two sums."""
_WRITTEN = re.compile(r"0|[1-9][0-9]{0,4}( [1-9][0-9]{0,4})*")
_TYPED = re.compile(r"[0-9]{1,5}([-\s.,]+[0-9]{1,5})*")
_DOWN: Colour = (40, 70, 160)
"""Tells what was read of a column from what was read of a row."""
_SPACING = {LEFT: (-0.9, 0), TOP: (0, -0.8)}
"""From one printed number to the next, in pitches."""


class Outside(OnSide):
    """One of the numbers that fill the board, unless a subclass says otherwise."""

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


class LineTotal(Outside):
    """It counts the tokens in its line."""

    is_open = True

    def allows(self, value: Clue) -> bool:
        return isinstance(value, int) and 0 <= value <= max(self.board.span)

    def keypad(self) -> list[Key]:
        return [Key(None, "Empty"), *(Key(n, str(n)) for n in range(_KEYS) if self.allows(n))]


def run_starts(puzzle: Puzzle) -> list[Place]:
    across = enumerate(puzzle.board.across)
    return [Place((cell,), side) for cell, others in across for side in (TOP, LEFT) if others[side] is None]


class RunSum(Outside):
    """The sum of a run of cells. It stands in the block above or left of the run, which is no cell."""

    name, plural, is_open = "sum", "sums", True
    sights = ("block", "label", "wall", "box", "colour", "cage line", "figure", "path", "outside number")
    """Blocks come in so many styles that they look like most other things."""

    def allows(self, value: Clue) -> bool:
        return isinstance(value, int) and value > 0

    def fits(self, place: Place) -> bool:
        return place.side in _ASIDE and super().fits(place)

    def can_be_met(self, mark: Mark) -> bool:
        return mark.value in sums_of(len(line_from(self.board, mark.place)), self.puzzle)

    def described(self, value: Clue) -> str:
        return "no sum" if value is None else f"a sum of {value}"

    def keypad(self) -> list[Key]:
        return [Key(None, "No sum")]

    def centre(self, place: Place) -> Point:
        return shifted(super().centre(place), *_ASIDE[place.side or 0])

    def printed(self, mark: Mark) -> Iterable[Shape]:
        yield Label(self.centre(mark.place), str(mark.value), 0.25, room=0.42)

    def as_read(self, mark: Mark) -> Iterable[Shape]:
        """Just inside the run, so that the printed sum stays in sight."""
        inside = geometry.towards(self.board, *self.seen_from(mark)[0], 0.62)
        return tag(inside, str(mark.value), READ, 0.16)


def lengths_of(value: Clue) -> tuple[int, ...]:
    return tuple(length for length in map(int, str(value).split()) if length)


def written(lengths: Iterable[int]) -> str:
    """The value of a mark: "3 1 2", or "0" for a line with no black cell."""
    return " ".join(map(str, lengths)) or "0"


def runs_in(values: Sequence[int]) -> tuple[int, ...]:
    return tuple(len(list(run)) for value, run in groupby(values) if value == BLACK)


class _Lengths(Spelling):
    def knows(self, word: str) -> bool:
        return _TYPED.fullmatch(word) is not None

    def read(self, word: str) -> Clue:
        return written(map(int, re.findall(r"[0-9]+", word)))


class Runs(Outside):
    """The lengths of a line's runs of black cells, in order. They stand above a column, or left of a row."""

    name, plural, is_open = "runs", "runs", True
    sights: ClassVar[tuple[Sight, ...]] = (
        *("stack", "outside number", "box", "wall", "colour"),
        *("diagonal", "block", "label", "cage line", "side mark", "dot", "sign"),
    )
    """Equal totals and one solution vouch for a board, whatever its ruling and its crosses look like."""
    spelling = _Lengths("lengths such as 3.1.2, or 0", write=lambda value: str(value).replace(" ", "."))

    def allows(self, value: Clue) -> bool:
        return isinstance(value, str) and _WRITTEN.fullmatch(value) is not None

    def fits(self, place: Place) -> bool:
        return place.side in _SPACING and super().fits(place)

    def in_order(self, mark: Mark) -> Mark:
        """A single length may be given as a number."""
        return mark._replace(value=str(mark.value)) if isinstance(mark.value, int) else mark

    def keypad(self) -> list[Key]:
        return [Key(None, "No clue"), Key("0", "0")]

    def printed(self, mark: Mark) -> Iterable[Shape]:
        (x, y), centre = _SPACING[mark.place.side or 0], self.centre(mark.place)
        for count, word in enumerate(reversed(str(mark.value).split())):
            at = shifted(centre, count * x, count * y)
            yield Disc(at, 0.3, PAPER)  # a figure's bounds go by its discs and lines
            yield Label(at, word, 0.44, room=0.62)

    def as_read(self, mark: Mark) -> Iterable[Shape]:
        """Inside the board, along their own line, and clear of those that cross it."""
        first, words = geometry.centre(self.board, mark.place.cells[0]), str(mark.value).split()
        for count, word in enumerate(words):
            along, aside = 0.75 * count + 0.1, -0.28
            offset = (along, aside) if mark.place.side == LEFT else (aside, along)
            yield from tag(shifted(first, *offset), word, READ if mark.place.side == LEFT else _DOWN, 0.26)
