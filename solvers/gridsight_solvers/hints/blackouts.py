"""Hints for blacking out repeats."""

from dataclasses import replace

from gridsight_puzzles.outcome import Hint, Solution
from gridsight_puzzles.puzzle import BLACK, WHITE, Puzzle
from gridsight_puzzles.rulebook import Rulebook
from gridsight_solvers.constraints.counts import AllButOne, Between
from gridsight_solvers.constraints.model import Model
from gridsight_solvers.hints.symbols import SymbolHinter
from gridsight_solvers.sat.deadline import Deadline


class BlackoutHinter(SymbolHinter):
    def __init__(self, rulebook: Rulebook, puzzle: Puzzle, model: Model) -> None:
        counts = [
            Between(
                f"the rule against repeats, for {fact.name},", fact.cells, cells, len(cells) - 1, len(cells)
            )
            for fact in model.facts
            if isinstance(fact, AllButOne) and (cells := fact.choices)
        ]
        super().__init__(rulebook, puzzle, replace(model, rules=[*counts, *model.rules]))

    def is_finished(self, solution: Solution) -> bool:
        return all(value == WHITE or cell in self.known for cell, value in enumerate(solution.values))

    def by_technique(self, deadline: Deadline) -> Hint | None:
        found = super().by_technique(deadline)
        return found if found and found.technique == "counting" else self._way_out() or found

    def _way_out(self) -> Hint | None:
        board = self.puzzle.board
        left = {cell for cell in range(len(board)) if self.known.get(cell) != BLACK}
        for cell in sorted(left - self.known.keys()):
            pieces = board.clusters(left - {cell})
            if len(pieces) > 1:
                smallest = min(pieces, key=len)
                why = "otherwise white cells would be cut off"
                return self.said([cell], WHITE, sorted(smallest), "way out", why)
        return None

    def _why_counted(self, count: Between, value: int) -> str:
        return "the same number stays white in that line" if value == BLACK else "black cells share no side"
