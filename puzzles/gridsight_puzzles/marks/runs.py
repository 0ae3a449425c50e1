"""The lengths of a line's runs of black cells, in order. They stand above a column, or left of a row."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import ClassVar

from gridsight_puzzles import geometry
from gridsight_puzzles.marks.kind import Key, Sight
from gridsight_puzzles.marks.outside import LEFT, TOP, Outside
from gridsight_puzzles.places import Place
from gridsight_puzzles.puzzle import BLACK, Clue, Mark
from gridsight_puzzles.scene.shapes import PAPER, READ, Colour, Disc, Label, Shape, shifted, tag
from gridsight_puzzles.spelling import Spelling

_WRITTEN = re.compile(r"0|[1-9][0-9]{0,4}( [1-9][0-9]{0,4})*")
_TYPED = re.compile(r"[0-9]{1,5}([-\s.,]+[0-9]{1,5})*")
_DOWN: Colour = (40, 70, 160)
"""Tells what was read of a column from what was read of a row."""
_STEPS = {LEFT: (-0.9, 0), TOP: (0, -0.8)}
"""From one printed number to the next, in pitches."""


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
        return place.side in _STEPS and super().fits(place)

    def in_order(self, mark: Mark) -> Mark:
        """A single length may be given as a number."""
        return mark._replace(value=str(mark.value)) if isinstance(mark.value, int) else mark

    def keypad(self) -> list[Key]:
        return [Key(None, "No clue"), Key("0", "0")]

    def printed(self, mark: Mark) -> Iterable[Shape]:
        (x, y), centre = _STEPS[mark.place.side or 0], self.centre(mark.place)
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
