"""Turns a solver's outcome into the result of a task, and says what the user can do about it."""

from collections.abc import Sequence
from dataclasses import replace

from gridsight.options import Task
from gridsight.register import genre_named
from gridsight.result import Result
from gridsight_puzzles.outcome import Outcome
from gridsight_puzzles.puzzle import Puzzle
from gridsight_solvers.effort import Effort

_NAMES_SHOWN = 8


def result_of(result: Result, puzzle: Puzzle, outcome: Outcome, task: Task, effort: Effort) -> Result:
    result = replace(
        result,
        status=outcome.verdict,
        puzzle=puzzle,
        solution=outcome.solution,
        others=outcome.others,
        clash=outcome.clash,
    )
    if outcome.verdict != "solved" or not outcome.solution:
        result = replace(result, message=_explanation(result, puzzle, outcome, effort))
    else:
        pairs = enumerate(zip(puzzle.entries, outcome.solution.values, strict=False))
        result = replace(
            result, mistakes=tuple(cell for cell, (entry, value) in pairs if entry not in (None, value))
        )
        if result.mistakes:
            result = replace(result, message=f"Wrong entries: {listed(puzzle, result.mistakes)}.")
        elif task == "check":
            filled = any(entry is not None for entry in puzzle.entries)
            result = replace(
                result, message="No entry is wrong." if filled else "There are no entries to check."
            )
        elif task == "hint":
            genre = genre_named(puzzle.genre)
            hint = genre.hint(genre.rulebook, puzzle, outcome.solution, effort)
            result = replace(
                result, hint=hint, message="" if hint else "Nothing is left to do: it is solved."
            )
    return result if task == "solve" else replace(result, solution=None, others=())


def listed(puzzle: Puzzle, cells: Sequence[int]) -> str:
    names = ", ".join(puzzle.board.names[cell] for cell in sorted(cells)[:_NAMES_SHOWN])
    return names if len(cells) <= _NAMES_SHOWN else f"{names} and {len(cells) - _NAMES_SHOWN} more"


def _explanation(result: Result, puzzle: Puzzle, outcome: Outcome, effort: Effort) -> str:
    if outcome.message and outcome.solution and outcome.solution.moves:
        return outcome.message  # KAMI's solver tells what it proved of the limit, and what to try
    advice = (
        "Compare what was read with the picture, and correct it." if result._sighting else "Check the clues."
    )
    if outcome.verdict == "timeout":
        cause, advice = f"No verdict within {effort.time_limit:g} s.", "A longer time limit may help."
    elif outcome.verdict == "multiple":
        where = f"; they differ in {listed(puzzle, result.differences)}" if result.differences else ""
        cause = f"There are several solutions{where}."
    else:
        where = f": the clues at {listed(puzzle, outcome.clash)} clash" if outcome.clash else ""
        cause = f"There is no solution{where}."
    return " ".join(filter(None, (cause, outcome.message, advice)))
