"""Hints for covered cells, of which only some can be decided."""

from gridsight_puzzles.marks.cover import MINE
from gridsight_puzzles.outcome import Hint, Solution
from gridsight_puzzles.wording import counted
from gridsight_solvers.constraints.counts import Between
from gridsight_solvers.hints.symbols import SymbolHinter
from gridsight_solvers.sat.deadline import Deadline


class MineHinter(SymbolHinter):
    _certain: frozenset[int] = frozenset()

    def hint(self, solution: Solution, deadline: Deadline) -> Hint | None:
        self._certain = frozenset(self.true_values(solution))
        return super().hint(solution, deadline)

    def is_finished(self, solution: Solution) -> bool:
        return self._certain <= self.known.keys()

    def open_choices(self) -> list[int]:
        return [cell for cell in super().open_choices() if cell in self._certain]

    def _why_counted(self, count: Between, value: int) -> str:
        if value == MINE:
            return f"{count.name} needs {counted(count.least, 'mine')}, and has no other room"
        return f"{count.name} has all its mines"
