"""What the page draws over its picture, as SVG elements in the picture's pixels."""

from collections.abc import Iterable
from itertools import groupby

import numpy as np

from gridsight.web.page.answering import Answer
from gridsight_puzzles.formats.json_format import Json
from gridsight_puzzles.rulebook import Rulebook
from gridsight_puzzles.scene.hints import one_step, whole_hint
from gridsight_puzzles.scene.shapes import Disc, Label, Path, Shape
from gridsight_solvers.hints.nudges import nudge_for
from gridsight_vision.drawing.canvas import paint_of
from gridsight_vision.drawing.fonts import CAP_HEIGHT, fitted
from gridsight_vision.drawing.inks import inks_for
from gridsight_vision.grid import Grid
from gridsight_vision.printing.svg import svg_colour


def scene_to_json(shapes: Iterable[Shape], grid: Grid) -> list[Json]:
    """Each element is its `tag`, its `text` if it has any, and its attributes."""
    elements = []
    for _, run in groupby(fitted(shapes), paint_of):
        alike = list(run)
        if paths := [shape for shape in alike if isinstance(shape, Path)]:
            elements.append(_path(paths, grid))
        elements += [_spot(shape, grid) for shape in alike if not isinstance(shape, Path)]
    return elements


def _pixels(points: Iterable[tuple[float, float]], grid: Grid) -> list[list[float]]:
    """In SVG, the middle of the first pixel is at 0.5."""
    return list((grid.project(np.array(list(points))) + 0.5).round(1).tolist())


def _path(paths: list[Path], grid: Grid) -> Json:
    like, points = paths[0], iter(_pixels((point for path in paths for point in path.points), grid))
    outline = "".join("M" + "L".join("{},{}".format(*next(points)) for _ in path.points) for path in paths)
    stroke = {"stroke": svg_colour(like.stroke), "stroke-width": like.size * grid.pitch} if like.size else {}
    return {"tag": "path", "d": outline, "fill": svg_colour(like.fill), "opacity": like.opacity, **stroke}


def _spot(shape: Disc | Label, grid: Grid) -> Json:
    ((x, y),), size = _pixels([shape.centre], grid), round(shape.size * grid.pitch, 1)
    fill = {"fill": svg_colour(shape.fill)}
    if isinstance(shape, Disc):
        return {"tag": "circle", "cx": x, "cy": y, "r": size, "opacity": shape.opacity, **fill}
    return {
        "tag": "text",
        "text": shape.text,
        "x": x,
        "y": y,
        "font-size": round(size / CAP_HEIGHT, 1),
        **fill,
    }


def staged_scenes(rulebook: Rulebook, found: Answer) -> dict[str, list[Shape]]:
    """Those that the page shows one at a time: the stages of a hint, or one of several solutions."""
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
