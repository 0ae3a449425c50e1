"""Turns a solver's outcome into the result of a task, and says what the user can do about it."""

import time
from collections.abc import Sequence
from dataclasses import replace

from gridsight.options import Options, Task, effort_of
from gridsight.register import genre_named
from gridsight.results.record import Seconds
from gridsight.results.result import Result
from gridsight_puzzles.outcome import Hint, Outcome, Solution
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.wording import some_of
from gridsight_solvers.effort import Effort

_SOLUTIONS_TO_MATCH = 50
"""So many are searched for one that agrees with the player's entries."""
_ADVICE_FOR_A_PICTURE = "Compare what was read with the picture, and correct it."
_LOOKALIKE = "If it was read rightly, it may be another game that looks the same."


def do_task(blank: Result, puzzle: Puzzle, task: Task, options: Options) -> Result:
    """Does the task on a settled puzzle whose clues are beyond doubt."""
    if task == "read":
        return replace(blank, puzzle=puzzle)
    started, effort = time.perf_counter(), effort_of(options)
    result = result_of(blank, puzzle, genre_named(puzzle.genre).solve(puzzle, effort), task, effort)
    return replace(result, seconds=Seconds(0.0, time.perf_counter() - started))


def result_of(result: Result, puzzle: Puzzle, outcome: Outcome, task: Task, effort: Effort) -> Result:
    result = replace(
        result,
        status=outcome.verdict,
        puzzle=puzzle,
        solution=outcome.solution,
        others=outcome.others,
        clash=outcome.clash,
    )
    if outcome.verdict == "solved" and outcome.solution:
        result = _against_entries(result, puzzle, outcome.solution, task, effort)
    elif outcome.solution and outcome.solution.guess:
        style = genre_named(puzzle.genre).rulebook.style_on(puzzle)
        result = replace(
            result, message="Nothing is certain." if task == "check" else style.advice(outcome.solution)
        )
    else:
        result = replace(result, message=_explanation(result, puzzle, outcome, effort))
        if task == "hint":
            result = replace(result, hint=_hint_regardless(puzzle, outcome, effort))
    return result if task == "solve" else without_solutions(result)


def without_solutions(result: Result) -> Result:
    return replace(result, solution=None, others=(), _differences=result.differences)


def nudged(result: Result) -> Result:
    if not (result.hint and result.puzzle):
        return result
    from gridsight_solvers.hints.nudges import nudge_for

    return replace(result, hint=None, nudge=nudge_for(result.puzzle.board, result.hint))


def _hint_regardless(puzzle: Puzzle, outcome: Outcome, effort: Effort) -> Hint | None:
    """A step that holds in all of several solutions, or the first move of a win that is over the limit."""
    from gridsight_solvers.hints.fallbacks import UNEXPLAINED

    genre, solution = genre_named(puzzle.genre), outcome.solution
    if solution and solution.moves:
        return genre.solver.hint(genre.rulebook, puzzle, solution, effort)
    if outcome.verdict != "multiple":
        return None
    style = genre.rulebook.style_on(puzzle)
    if solution and style.mistakes(solution):
        outcome = genre.solve(puzzle, replace(effort, max_solutions=_SOLUTIONS_TO_MATCH))
    for each in filter(None, (outcome.solution, *outcome.others)):
        if not style.mistakes(each):
            # A letter's value comes from the solution being unique, so here it proves nothing.
            hint = genre.solver.hint(genre.rulebook, puzzle, replace(each, symbols={}), effort)
            return hint if hint and hint.technique != UNEXPLAINED else None
    return None


def _against_entries(
    result: Result, puzzle: Puzzle, solution: Solution, task: Task, effort: Effort
) -> Result:
    genre = genre_named(puzzle.genre)
    style = genre.rulebook.style_on(puzzle)
    if wrong := style.mistakes(solution):
        kind = genre.rulebook.kinds_on(puzzle)[style.entry]
        return replace(
            result,
            mistakes=tuple(sorted({cell for place in wrong for cell in place.cells})),
            wrong_sides=tuple(wrong) if kind.form == "side" else (),
            message=f"Wrong entries: {some_of([kind.name_of(place) for place in wrong])}.",
        )
    if task == "check":
        clean = "No entry is certainly wrong." if style.is_partial else "No entry is wrong."
        return replace(result, message=clean if style.entries() else "There are no entries to check.")
    if task == "hint":
        hint = genre.solver.hint(genre.rulebook, puzzle, solution, effort)
        end = style.advice(solution) or "Nothing is left to do: it is solved."
        return replace(result, hint=hint, message="" if hint else end)
    return replace(result, message=style.advice(solution) or result.message)


def _listed(puzzle: Puzzle, cells: Sequence[int]) -> str:
    return some_of([puzzle.board.names[cell] for cell in sorted(cells)])


def _explanation(result: Result, puzzle: Puzzle, outcome: Outcome, effort: Effort) -> str:
    if outcome.message and outcome.solution and outcome.solution.moves:
        return outcome.message  # the solver tells what it proved of the move limit, and what to try
    advice = f"{_ADVICE_FOR_A_PICTURE} {_LOOKALIKE}" if result._sighting else "Check the clues."
    if outcome.verdict == "timeout":
        cause, advice = f"No verdict within {effort.time_limit:g} s.", "A longer time limit may help."
    elif outcome.verdict == "multiple":
        where = f"; they differ in {_listed(puzzle, result.differences)}" if result.differences else ""
        cause = f"There are several solutions{where}."
    else:
        where = f": the clues at {_listed(puzzle, outcome.clash)} clash" if outcome.clash else ""
        cause = f"There is no solution{where}."
    return " ".join(filter(None, (cause, outcome.message, advice)))
