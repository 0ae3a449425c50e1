"""The scenes that the page shows one at a time: the stages of a hint, or one of several solutions."""

from gridsight.web.page.answering import Answer
from gridsight_puzzles.rulebook import Rulebook
from gridsight_puzzles.scene.hints import one_step, whole_hint
from gridsight_puzzles.scene.shapes import Shape
from gridsight_solvers.hints.nudges import nudge_for
from gridsight_vision.drawing.inks import inks_for


def scenes(rulebook: Rulebook, found: Answer) -> dict[str, list[Shape]]:
    result, puzzle = found.result, found.result.puzzle
    if not (puzzle and (result.hint or result.others)):
        return {}
    inks = inks_for(found.picture, found.sighting.grid, puzzle, rulebook.room)
    if hint := result.hint:
        steps = {f"step-{number}": step for number, step in enumerate(hint.steps, 1)}
        steps["nudge"] = nudge_for(puzzle.board, hint)
        parts = {name: list(one_step(rulebook, puzzle, step)) for name, step in steps.items()}
        return parts | {"hint": list(whole_hint(rulebook, puzzle, hint, inks))}
    style = rulebook.style_on(puzzle)
    return {"solution": list(style.printed(result.solution, inks))} if result.solution else {}
