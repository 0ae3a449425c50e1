"""A genre joins the layers: its rulebook and its solver. Pictures are read from the rulebook."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Protocol, cast

from gridsight_puzzles.outcome import Hint, Outcome, Solution
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.rulebook import Rulebook
from gridsight_solvers.effort import Effort

if TYPE_CHECKING:
    from gridsight_vision.arrays import Pixels
    from gridsight_vision.networks import Ocr
    from gridsight_vision.reading import Reading


class Solver(Protocol):
    """Each takes the kind of rulebook that it is registered with."""

    def solve(self, rulebook: Any, puzzle: Puzzle, effort: Effort) -> Outcome: ...

    def hint(self, rulebook: Any, puzzle: Puzzle, solution: Solution, effort: Effort) -> Hint | None: ...

    def dimacs(self, rulebook: Any, puzzle: Puzzle) -> str: ...


@dataclass(frozen=True)
class Genre:
    """Its parts are given as "module:name", so that none is loaded before it is used."""

    declaration: str
    """In `gridsight_puzzles.genres`."""
    encoder: str
    """In `gridsight_solvers.genres`."""
    finder: str | None = None
    """In `gridsight_vision.finders`, for a game whose screen shows no ruled grid."""

    @cached_property
    def rulebook(self) -> Rulebook:
        return cast(Rulebook, resolve_name(f"gridsight_puzzles.genres.{self.declaration}")())

    @cached_property
    def solver(self) -> Solver:
        return cast(Solver, resolve_name(f"gridsight_solvers.genres.{self.encoder}"))

    def read_screen(self, picture: "Pixels", ocr: "Ocr") -> "Iterator[Reading]":
        """What its own finder makes of a picture, best first."""
        if self.finder:
            yield from resolve_name(f"gridsight_vision.finders.{self.finder}")(picture, ocr)

    def solve(self, puzzle: Puzzle, effort: Effort) -> Outcome:
        """Solves a settled puzzle. No answer leaves here without passing the rule checker."""
        outcome = self.solver.solve(self.rulebook, puzzle, effort)
        if outcome.solution and outcome.verdict in ("solved", "multiple"):
            for solution in (outcome.solution, *outcome.others):
                for fault in self.rulebook.faults(puzzle, solution):
                    raise RuntimeError(f"the solver's answer breaks the rules: {fault}")
        return outcome
