"""A scene as pixels."""

import numpy as np
from PIL import Image

from gridsight_puzzles import geometry
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.rulebook import Rulebook
from gridsight_puzzles.scene.shapes import Scene, moved
from gridsight_vision.files.guards import check_pixels
from gridsight_vision.grid import Grid
from gridsight_vision.printing.printout import Printable, printout
from gridsight_vision.printing.vector_pdf import to_pixels

_USUAL_SIDE = 2000
_LEAST_PITCH, _MOST_PITCH = 28, 100


def picture_of(
    rulebook: Rulebook, puzzle: Puzzle, solution: Solution | None = None
) -> tuple[Image.Image, Grid]:
    """A clean drawing of a settled puzzle, and where its cells are."""
    scene, shift = printout(Printable(rulebook, puzzle, solution))
    # A grid's points count from the centre of the first pixel, and a scene's from its corner.
    polygons = (np.array(geometry.outlines(puzzle.board)) + shift) * _pitch(scene) - 0.5
    return to_image(scene), Grid(puzzle.board, polygons)


def to_image(scene: Scene) -> Image.Image:
    """`scene` is in pitches."""
    pitch = _pitch(scene)
    width, height = round(scene.width * pitch), round(scene.height * pitch)
    check_pixels(width, height)
    return to_pixels(Scene(width, height, moved(scene.shapes, (0, 0), pitch)))


def _pitch(scene: Scene) -> int:
    return min(max(round(_USUAL_SIDE / max(scene.width, scene.height)), _LEAST_PITCH), _MOST_PITCH)
