"""A digit: one of the numbers that the answer is made of, given as a clue or entered by the player."""

from collections.abc import Iterable
from functools import cached_property

from gridsight_puzzles.marks.kind import InCell, Key
from gridsight_puzzles.puzzle import Clue, Mark, Puzzle
from gridsight_puzzles.scene.shapes import INK, PEN, Label, Shape
from gridsight_puzzles.spelling import BLANKS, TEN_ONWARDS, Spelling

_SIDE_SYMBOLS = ("o", "v")
"""In text these stand between cells, so the numbers that they would spell are written in figures."""


def numbers(puzzle: Puzzle) -> range:
    """What a cell of a settled puzzle may hold."""
    return range(1, (puzzle.rules.digits or 0) + 1)


class Digit(InCell):
    def allows(self, value: Clue) -> bool:
        return value is None or value in numbers(self.puzzle)

    @cached_property
    def spelling(self) -> Spelling:
        def write(number: Clue) -> str:
            word = self.rulebook.written(int(number or 0))
            return str(number) if word in _SIDE_SYMBOLS else word

        return Spelling("a number, or . for an empty cell", TEN_ONWARDS | dict.fromkeys(BLANKS), write=write)

    def label(self, value: Clue) -> str:
        number, numerals = int(value or 0), self.puzzle._numerals
        return numerals[number - 1] if number <= len(numerals) else self.rulebook.written(number)

    def keypad(self) -> list[Key]:
        return [Key(number, self.label(number)) for number in numbers(self.puzzle)]

    def printed(self, mark: Mark) -> Iterable[Shape]:
        room = self.rulebook.room
        yield Label(
            self.centre(mark), self.label(mark.value), 0.48 * room, PEN if self.is_entry else INK, 0.68 * room
        )


class DigitEntry(Digit):
    name, plural, is_entry = "entry", "entries", True
