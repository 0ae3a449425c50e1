"""A genre joins the layers: its rules, its solver, its hints, and how it is told from a picture."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any, Protocol

from gridsight_puzzles.outcome import Hint, Outcome, Solution
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.rulebook import Rulebook
from gridsight_solvers.effort import Effort

if TYPE_CHECKING:
    from gridsight_vision.observation import Observation
    from gridsight_vision.reading import Reading


class Solver(Protocol):
    """A solver's module. Each takes the kind of rulebook that it is registered with."""

    def solve(self, rulebook: Any, puzzle: Puzzle, effort: Effort) -> Outcome: ...

    def dimacs(self, rulebook: Any, puzzle: Puzzle) -> str: ...


@dataclass(frozen=True)
class Genre:
    rulebook: Rulebook
    solver: Solver
    hint: Callable[[Any, Puzzle, Solution, Effort], Hint | None]
    reader: str
    """The module that reads a lined grid as this genre: by name, so that OpenCV loads only for pictures."""
    on_paper: bool = False
    """Whether boards of coloured paper are of this genre too."""

    def interpret(self, observation: "Observation") -> "list[Reading]":
        if observation.grid.board.tiling not in self.rulebook.tilings:
            return []
        return list(import_module(self.reader).interpret(self.rulebook, observation))

    def solve(self, puzzle: Puzzle, effort: Effort) -> Outcome:
        """Solves a settled puzzle. No answer leaves here without passing the rule checker."""
        outcome = self.solver.solve(self.rulebook, puzzle, effort)
        if outcome.solution and outcome.verdict in ("solved", "multiple"):
            for solution in (outcome.solution, *outcome.others):
                for fault in self.rulebook.faults(puzzle, solution):
                    raise RuntimeError(f"the solver's answer breaks the rules: {fault}")
        return outcome
