"""The genres of white clusters in one black sea have a solver of their own, which is far faster for them."""

from gridsight_puzzles.genres.clusters import ClusterRulebook
from gridsight_puzzles.outcome import Hint, Solution
from gridsight_puzzles.puzzle import Puzzle
from gridsight_solvers.effort import Effort
from gridsight_solvers.shading import dimacs, solve

__all__ = ["dimacs", "hint", "solve"]


def hint(rulebook: ClusterRulebook, puzzle: Puzzle, solution: Solution, effort: Effort) -> Hint | None:
    from gridsight_solvers.shading import hints  # solving does not load it

    return hints.hint(rulebook, puzzle, solution, effort)
