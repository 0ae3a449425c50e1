"""A count: a number in a cell that says how many of something there are."""

from collections.abc import Iterable
from functools import cached_property
from typing import ClassVar

from gridsight_puzzles.marks.kind import InCell, Key
from gridsight_puzzles.puzzle import Clue, Mark
from gridsight_puzzles.scene.shapes import Label, Shape
from gridsight_puzzles.spelling import BLANKS, LETTERS, Spelling

UNKNOWN = "?"
"""Any number."""
_SMALL = "'"
"""Marks a letter that must stay in lower case; other letters are read as capitals."""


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
