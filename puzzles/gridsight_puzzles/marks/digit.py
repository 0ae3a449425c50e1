"""A digit: one of the numbers that the answer is made of, given as a clue or entered by the player."""

from collections.abc import Iterable
from functools import cached_property

from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.marks.kind import InCell, Key
from gridsight_puzzles.puzzle import Clue, Mark, Puzzle
from gridsight_puzzles.scene.shapes import INK, PEN, Label, Shape
from gridsight_puzzles.spelling import BLANKS, TEN_ONWARDS, Spelling

_SIDE_SYMBOLS = ("o", "v")
"""In text these stand between cells, so the numbers that they would spell are written in figures."""


def numbers(puzzle: Puzzle) -> range:
    """What a cell of a settled puzzle may hold."""
    return range(1, (puzzle.rules.digits or 0) + 1)


def sums_of(count: int, puzzle: Puzzle) -> range:
    """What so many different numbers can add up to."""
    allowed = numbers(puzzle)
    return range(sum(allowed[:count]), sum(allowed[-count:]) + 1) if count <= len(allowed) else range(0)


class Digit(InCell):
    def allows(self, value: Clue) -> bool:
        return value is None or value in numbers(self.puzzle)

    def check(self) -> None:
        symbols = [symbol.lower() for symbol in self.puzzle.symbols]
        is_plain = all(symbol.isascii() and symbol.isalnum() and len(symbol) <= 2 for symbol in symbols)
        if not is_plain or len(set(symbols)) < len(symbols):
            raise BadInputError("'symbols' must be different digits or letters")
        super().check()

    @cached_property
    def spelling(self) -> Spelling:
        def write(number: Clue) -> str:
            word = self.label(number)
            return str(number) if word.lower() in _SIDE_SYMBOLS and self._has_side_marks else word

        own = {symbol.lower(): number for number, symbol in enumerate(self.puzzle.symbols, 1)}
        named = TEN_ONWARDS | dict.fromkeys(BLANKS) | own
        return Spelling("a number, or . for an empty cell", named, write=write)

    @property
    def _has_side_marks(self) -> bool:
        return any(kind.form == "side" for kind in self.rulebook.kinds)

    def label(self, value: Clue) -> str:
        number, symbols = int(value or 0), self.puzzle.symbols
        return symbols[number - 1] if 0 < number <= len(symbols) else self.rulebook.written(number)

    def described(self, value: Clue) -> str:
        return super().described(value) if value is None or self.is_entry else self.label(value)

    def keypad(self) -> list[Key]:
        return [Key(number, self.label(number)) for number in numbers(self.puzzle)]

    def printed(self, mark: Mark) -> Iterable[Shape]:
        room = self.rulebook.room
        yield Label(
            self.centre(mark), self.label(mark.value), 0.48 * room, PEN if self.is_entry else INK, 0.68 * room
        )


class DigitEntry(Digit):
    name, plural, is_entry = "entry", "entries", True
