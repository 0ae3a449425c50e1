"""Killer Sudoku: a Sudoku whose cages add up to their sums, with no repeat in a cage."""

from collections.abc import Iterable

from gridsight_puzzles.genres.digits import Unit
from gridsight_puzzles.genres.sudoku import Sudoku
from gridsight_puzzles.marks.cage import Cage
from gridsight_puzzles.marks.count import UNKNOWN
from gridsight_puzzles.puzzle import Puzzle, marks_of
from gridsight_puzzles.rulebook import Balance, UrlForms


class Killer(Sudoku):
    name = "killer"
    title = "Killer Sudoku"
    other_names = ("Sumdoku",)
    kinds = (*Sudoku.kinds, Cage)
    needs = ("label",)

    def units(self, puzzle: Puzzle) -> list[Unit]:
        return super().units(puzzle) + [Unit("cage", cage.place.cells) for cage in marks_of(puzzle, "cage")]

    def legend(self, puzzle: Puzzle) -> Iterable[str]:
        yield from super().legend(puzzle)
        yield "A cage adds up to its number, with no repeat."

    def balances(self, puzzle: Puzzle) -> Iterable[Balance]:
        cages, side = [cage.place for cage in marks_of(puzzle, "cage")], puzzle.board.span[0]
        if sum(len(cage.cells) for cage in cages) == side * side and puzzle.rules.digits == side:
            yield Balance(dict.fromkeys(cages, 1), side * sum(range(side + 1)))

    def plausibility(self, puzzle: Puzzle) -> float:
        """It needs no givens."""
        return 1.0

    def broken_marks(self, puzzle: Puzzle, values: tuple[int, ...]) -> Iterable[str]:
        for _, (cells, _), total in marks_of(puzzle, "cage"):
            if total not in (UNKNOWN, sum(values[cell] for cell in cells)):
                yield f"the cage of {puzzle.board.names[cells[0]]} does not add up to {total}"

    def url_forms(self) -> UrlForms:
        from gridsight_puzzles.formats.urls import tatham

        yield tatham.form("solo", tatham.Boxes("k", range(4, 10)), tatham.Numbers(), tatham.Sums())
