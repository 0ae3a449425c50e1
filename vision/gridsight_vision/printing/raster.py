"""A scene as pixels."""

import numpy as np
from PIL import Image, ImageDraw

from gridsight_puzzles import geometry
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.rulebook import Rulebook
from gridsight_puzzles.scene.shapes import PAPER, Disc, Label, Path, Scene, moved
from gridsight_vision.drawing.fonts import CAP_HEIGHT, font
from gridsight_vision.files.guards import check_pixels
from gridsight_vision.grid import Grid
from gridsight_vision.printing.figure import Item, figure

_USUAL_SIDE = 2000
_LEAST_PITCH, _MOST_PITCH = 28, 100
_SMOOTHING_SIDE = 4200
"""Pillow's shapes have hard edges, so a picture is drawn at up to this side, and then reduced."""


def picture_of(
    rulebook: Rulebook, puzzle: Puzzle, solution: Solution | None = None
) -> tuple[Image.Image, Grid]:
    """A clean drawing of a settled puzzle, and where its cells are."""
    scene, shift = figure(Item(rulebook, puzzle, solution))
    # A grid's points count from the centre of the first pixel, and a scene's from its corner.
    polygons = (np.array(geometry.outlines(puzzle.board)) + shift) * _pitch(scene) - 0.5
    return to_image(scene), Grid(puzzle.board, polygons)


def to_image(scene: Scene) -> Image.Image:
    """`scene` is in pitches."""
    pitch = _pitch(scene)
    width, height = round(scene.width * pitch), round(scene.height * pitch)
    check_pixels(width, height)
    smoothing = min(max(_SMOOTHING_SIDE // max(width, height), 1), 3)
    image = Image.new("RGB", (width * smoothing, height * smoothing), PAPER)
    pen = ImageDraw.Draw(image, "RGBA")
    for shape in moved(scene.shapes, (0, 0), pitch * smoothing):
        if isinstance(shape, Label):
            pen.text(shape.baseline, shape.text, shape.fill, font(round(shape.size / CAP_HEIGHT)), "ms")
        elif isinstance(shape, Disc):
            pen.circle(shape.centre, shape.size, (*shape.fill, round(255 * shape.opacity)))
        else:
            _draw_path(pen, shape)
    return image.reduce(smoothing)


def _pitch(scene: Scene) -> int:
    return min(max(round(_USUAL_SIDE / max(scene.width, scene.height)), _LEAST_PITCH), _MOST_PITCH)


def _draw_path(pen: ImageDraw.ImageDraw, path: Path) -> None:
    # Pillow cuts off fractions, and a rounding error would then tilt a straight line.
    points = [(round(x, 3), round(y, 3)) for x, y in path.points]
    if path.fill:
        pen.polygon(points, (*path.fill, round(255 * path.opacity)))
    if path.size:
        width = max(round(path.size), 1)
        pen.line([*points, points[0]] if path.fill else points, path.stroke, width)
        for end in () if path.fill else points:
            pen.circle(end, (width - 1) / 2, path.stroke)
