"""A result as `--json` prints it."""

from collections.abc import Sequence

from gridsight.register import RULEBOOKS
from gridsight.results.record import Record
from gridsight_puzzles.formats.json_format import Json, place_to_json, to_json
from gridsight_puzzles.outcome import Doubt, Hint, Move, Solution, Step


def result_to_json(result: Record) -> Json:
    puzzle = result.puzzle
    settings = RULEBOOKS[puzzle.genre].settings if puzzle and puzzle.genre else ()
    optional = {
        "message": result.message,
        "puzzle": puzzle and to_json(puzzle, settings),
        "centres": [list(centre) for centre in result.centres],
        "solution": result.solution and _solution(result, result.solution),
        "others": [_solution(result, other) for other in result.others],
        "differences": list(result.differences),
        "clash": list(result.clash),
        "mistakes": list(result.mistakes),
        "wrong_sides": list(map(place_to_json, result.wrong_sides)),
        "hint": result.hint and _hint(result.hint),
        "nudge": result.nudge and step_to_json(result.nudge),
    }
    return {
        "source": result.source,
        "page": result.page,
        "status": result.status,
        **{key: value for key, value in optional.items() if value},
        "doubts": [_doubt(doubt) for doubt in result.doubts],
        "seconds": {stage: round(seconds, 4) for stage, seconds in result.seconds._asdict().items()},
    }


def _solution(result: Record, solution: Solution) -> Json:
    if not (result.puzzle and result.puzzle.genre):
        return {}
    written = RULEBOOKS[result.puzzle.genre].style_on(result.puzzle).to_json(solution)
    for move, tap in zip(written.get("moves", ()), _taps(result, solution.moves), strict=False):
        move["tap"] = tap
    return written


def _taps(result: Record, moves: Sequence[Move]) -> list[list[float]]:
    if not (moves and result._sighting and result.puzzle):
        return []
    from gridsight_vision.drawing.moves.taps import tap_points

    taps = tap_points(result._sighting.grid, result.puzzle, moves, result._sighting.size)
    return [[round(float(x), 1), round(float(y), 1)] for x, y in taps]


def _hint(hint: Hint) -> Json:
    return {
        "cells": list(hint.cells),
        "value": hint.value,
        "because": list(hint.because),
        "technique": hint.technique,
        "message": hint.message,
        **({"sides": list(map(place_to_json, hint.sides))} if hint.sides else {}),
        **({"steps": list(map(step_to_json, hint.steps))} if hint.steps else {}),
        **({"unit": list(hint.unit)} if hint.unit else {}),
    }


def step_to_json(step: Step) -> Json:
    optional = {"rule": step.rule, "sides": list(map(place_to_json, step.sides)), "unit": list(step.unit)}
    return {"cells": list(step.cells), "message": step.message, **{k: v for k, v in optional.items() if v}}


def _doubt(doubt: Doubt) -> Json:
    repair = {"seen": doubt.seen, "used": doubt.used} if doubt.repair else {}
    return {"cells": list(doubt.cells), "message": doubt.message, **repair}
