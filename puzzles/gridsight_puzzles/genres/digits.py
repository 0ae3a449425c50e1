"""What the genres with a number in each cell share: no number repeats in a unit."""

import math
from abc import abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import ClassVar, NamedTuple

from gridsight_puzzles.answers.numbers import Numbers
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.marks.digit import Digit, DigitEntry
from gridsight_puzzles.marks.kind import Kind
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import Puzzle, Rules
from gridsight_puzzles.rulebook import Rulebook, odds_of_few

MAX_DIGITS = 35
_FEWEST_CLUES = 0.15
"""Of the cells. With no other marks, a 9×9 needs at least 17 of its 81 to have one solution."""


class Unit(NamedTuple):
    """Cells in which no number repeats."""

    kind: str
    """Row, column, box, face, loop, region or cage."""
    cells: tuple[int, ...]


def checked_digits(digits: int, least: int) -> int:
    if not least <= digits <= MAX_DIGITS:
        raise BadInputError(f"'digits' is {digits}, but this board takes from {least} to {MAX_DIGITS}")
    return digits


def fit_of_givens(puzzle: Puzzle) -> float:
    """Whether there are enough numbers for a puzzle that has no other clues. It falls fast below that."""
    count = sum(value is not None for value in puzzle.clues)
    return odds_of_few(count, _FEWEST_CLUES * len(puzzle.board))


class DigitRulebook(Rulebook):
    tilings = ("square",)
    kinds: ClassVar[tuple[type[Kind], ...]] = (Digit, DigitEntry)
    style = Numbers
    settings: ClassVar[tuple[str, ...]] = ("digits",)

    @abstractmethod
    def units(self, puzzle: Puzzle) -> list[Unit]: ...

    def areas(self, puzzle: Puzzle) -> list[tuple[int, ...]]:
        return [unit.cells for unit in self.units(puzzle) if unit.kind in ("box", "face", "region")]

    def banned(self, puzzle: Puzzle) -> set[tuple[int, int]]:
        """Each (cell, number) that the rules forbid outright."""
        return set()

    def code(self, puzzle: Puzzle, values: tuple[int, ...]) -> str | None:
        """The solution code, in genres that have one."""
        return None

    def legend(self, puzzle: Puzzle) -> Iterable[str]:
        label = Digit(self, puzzle).label
        yield f"Use {label(1)} to {label(puzzle.rules.digits)}."

    def broken_rules(self, puzzle: Puzzle, solution: Solution) -> Iterator[str]:
        names, values, banned = puzzle.board.names, solution.values, self.banned(puzzle)
        for cell, (clue, value) in enumerate(zip(puzzle.clues, values, strict=True)):
            if clue not in (None, value) or (cell, value) in banned:
                yield f"{value} cannot stand in {names[cell]}"
        for unit in self.units(puzzle):
            if len({values[cell] for cell in unit.cells}) < len(unit.cells):
                yield f"a number repeats in the {unit.kind} of {names[unit.cells[0]]}"
        yield from self.broken_marks(puzzle, values)

    def broken_marks(self, puzzle: Puzzle, values: tuple[int, ...]) -> Iterable[str]:
        """The faults against the genre's further kinds of mark."""
        return ()


class LatinRulebook(DigitRulebook):
    """A full square with no repeat in a row or a column, nor in a box if it has boxes."""

    def full_rules(self, puzzle: Puzzle) -> Rules:
        rules, (rows, cols) = puzzle.rules, puzzle.board.span
        if not puzzle.board.is_rectangle or rows != cols or rows > MAX_DIGITS:
            raise BadInputError(
                f"'cells': {self.title} needs a full square of up to {MAX_DIGITS}×{MAX_DIGITS} cells,"
                f" not {len(puzzle.board)} cells in {rows} rows and {cols} columns"
            )
        if rules.box and (min(rules.box) < 1 or math.prod(rules.box) != rows):
            raise BadInputError(f"'box': {rules.box[0]}×{rules.box[1]} boxes do not fit a side of {rows}")
        return replace(rules, digits=checked_digits(rows if rules.digits is None else rules.digits, rows))

    def units(self, puzzle: Puzzle) -> list[Unit]:
        top, left = puzzle.board.origin
        members: dict[tuple[str, int, int], list[int]] = defaultdict(list)
        for cell, (row, col) in enumerate(puzzle.board.cells):
            members["row", row, 0].append(cell)
            members["column", 0, col].append(cell)
            if box := puzzle.rules.box:
                members["box", (row - top) // box[0], (col - left) // box[1]].append(cell)
        return [Unit(key[0], tuple(members[key])) for key in sorted(members)]
