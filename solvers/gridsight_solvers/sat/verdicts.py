"""From a stream of solutions to a verdict."""

from collections.abc import Callable, Iterator

from gridsight_puzzles.outcome import Outcome, Solution
from gridsight_solvers.effort import Effort
from gridsight_solvers.sat.deadline import OutOfTimeError


def solutions_wanted(effort: Effort) -> int:
    """How many solutions to look for: only the lack of a second proves the first unique."""
    return max(2, effort.max_solutions)


def judge(solutions: Iterator[Solution], effort: Effort, unsolvable: Callable[[], Outcome]) -> Outcome:
    """`solutions` ends only when it is proven that there are no more. `unsolvable` explains an empty one."""
    found: list[Solution] = []
    try:
        for solution in solutions:
            found.append(solution)
            if len(found) == solutions_wanted(effort):
                return multiple(found, effort, f"There are at least {len(found)} solutions.")
    except OutOfTimeError:
        return _unfinished(found, effort)
    if len(found) > 1:
        return multiple(found, effort, f"There are exactly {len(found)} solutions.")
    return Outcome("solved", found[0]) if found else unsolvable()


def multiple(found: list[Solution], effort: Effort, message: str) -> Outcome:
    return Outcome("multiple", found[0], tuple(found[1 : effort.max_solutions]), message=message)


def _unfinished(found: list[Solution], effort: Effort) -> Outcome:
    if len(found) > 1:
        return multiple(found, effort, f"Time ran out after {len(found)} solutions; there may be more.")
    if found:
        return Outcome(
            "timeout", found[0], message="A solution was found, but not proven to be the only one."
        )
    return Outcome("timeout")
