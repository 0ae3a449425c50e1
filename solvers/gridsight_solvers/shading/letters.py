"""Where letters stand for clues, their right values are those that leave exactly one solution."""

from collections.abc import Callable, Mapping

from gridsight_puzzles.outcome import Outcome, Solution
from gridsight_solvers.effort import Effort
from gridsight_solvers.sat.deadline import OutOfTimeError
from gridsight_solvers.sat.verdicts import multiple, solutions_wanted
from gridsight_solvers.shading.search import Search


def judge_letters(search: Search, effort: Effort, unsolvable: Callable[[], Outcome]) -> Outcome:
    """Lets the solver find each set of values that has a solution, and asks whether it has a second."""
    unique: list[Solution] = []
    ambiguous: list[Solution] = []
    try:
        while len(unique) < solutions_wanted(effort) and search.attempt():
            found = [search.take_solution()]
            values = _literals(search, found[0].symbols)
            while len(found) < max(2, solutions_wanted(effort) - len(ambiguous)) and search.attempt(values):
                found.append(search.take_solution())
            (unique if len(found) == 1 else ambiguous).extend(found)
            search.session.add([-literal for literal in values])
    except OutOfTimeError:
        if len(unique) < 2:
            message = "Not every value of the letters was tried."
            return Outcome("timeout", next(iter(unique), None), message=message)
    if len(unique) > 1:
        choices = " and ".join(_written(solution.symbols) for solution in unique[:2])
        return multiple(unique, effort, f"{choices} each leave exactly one solution.")
    if unique:
        return Outcome("solved", unique[0])
    if ambiguous:
        example = f"{_written(ambiguous[0].symbols)} leaves several"
        return multiple(ambiguous, effort, f"No value of the letters leaves exactly one solution; {example}.")
    return unsolvable()


def _literals(search: Search, symbols: Mapping[str, int]) -> list[int]:
    return [
        mark if size <= symbols[letter] else -mark
        for letter, unary in search.encoding.letters.items()
        for size, mark in enumerate(unary, 2)
    ]


def _written(symbols: Mapping[str, int]) -> str:
    return ", ".join(f"{letter} = {value}" for letter, value in sorted(symbols.items()))
