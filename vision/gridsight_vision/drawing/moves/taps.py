"""Draws moves: a numbered marker in the colour to paint, tagged with that colour's name."""

from collections.abc import Sequence

import cv2
import numpy as np
from PIL import Image

from gridsight_puzzles.answers.moves import region
from gridsight_puzzles.marks.colour import colour_name, colour_rgb, colours
from gridsight_puzzles.outcome import Move
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.scene.shapes import PAPER
from gridsight_vision.arrays import Floats
from gridsight_vision.drawing.moves import badges
from gridsight_vision.drawing.moves.cell_map import cell_numbers, halved
from gridsight_vision.drawing.moves.markers import Marker, place_markers
from gridsight_vision.grid import Grid

DIMMED = 0.7
TAG_HEIGHT = 0.78
"""In marker radii."""
_TAG_SIDES = np.array([(0, 1), (0, -1), (1, 0), (-1, 0), (0.6, 0.9), (-0.6, 0.9), (0.6, -0.9), (-0.6, -0.9)])
"""Where a tag may go round its marker, best first."""


def tap_points(
    grid: Grid, puzzle: Puzzle, moves: Sequence[Move], picture_size: tuple[int, int]
) -> list[tuple[float, float]]:
    """Where to tap for each move: on screen, and well inside the region as it is by then."""
    markers, _ = place_markers(grid, puzzle, moves, picture_size)
    return [(float(marker.tap[0]), float(marker.tap[1])) for marker in markers]


def draw_moves(image: Image.Image, grid: Grid, puzzle: Puzzle, moves: Sequence[Move]) -> Image.Image:
    markers, radius = place_markers(grid, puzzle, moves, image.size)
    if len(moves) == 1:
        image = _with_spotlight(image, grid, region(puzzle.board, colours(puzzle), moves[0].cell), radius)
    return draw_markers(image, puzzle, moves, markers, radius)


def draw_markers(
    image: Image.Image,
    puzzle: Puzzle,
    moves: Sequence[Move],
    markers: list[Marker],
    radius: float,
    first: int = 1,
) -> Image.Image:
    """On a copy of the image, numbered from `first`."""
    image = _with_pointers(image, markers, radius)
    taken = [np.array([m.centre - 0.8 * radius, m.centre + 0.8 * radius]) for m in markers]
    taken += [np.array([m.tap - 0.3 * radius, m.tap + 0.3 * radius]) for m in markers]
    for move, marker in zip(moves, markers, strict=True):
        tag = badges.tag(colour_name(puzzle, move.colour), max(11, TAG_HEIGHT * radius))
        taken.append(_tag_box(np.array(tag.size), marker.centre, radius, np.array(taken), image.size))
        badges.stick(image, tag, *taken[-1].mean(axis=0))
    for number, (move, marker) in enumerate(zip(moves, markers, strict=True), first):
        disc = badges.disc(str(number), colour_rgb(puzzle, move.colour), radius)
        badges.stick(image, disc, *marker.centre)
    return image


def _with_spotlight(image: Image.Image, grid: Grid, cells: set[int], radius: float) -> Image.Image:
    """Dims all but one region, and outlines that."""
    inside = np.isin(cell_numbers(halved(grid), image.size), list(cells)).astype(np.uint8)
    pixels = np.array(image.convert("RGB"))
    lit = cv2.copyTo(pixels, inside, cv2.convertScaleAbs(pixels, alpha=DIMMED))
    outlines, _ = cv2.findContours(inside, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    straightened = [cv2.approxPolyDP(outline, 1.5, closed=True) for outline in outlines]
    cv2.polylines(lit, straightened, True, PAPER, max(1, round(radius / 8)), cv2.LINE_AA)
    return Image.fromarray(lit)


def _with_pointers(image: Image.Image, markers: list[Marker], radius: float) -> Image.Image:
    """A copy, with a line from each marker that stands aside to a dot where the tap is."""
    pixels = np.array(image.convert("RGB"))
    for colour, width in ((badges.INK, 0.2), (PAPER, 0.11)):
        for tap, centre in markers:
            if (tap != centre).any():
                start, end = np.rint([tap, centre]).astype(int).tolist()
                cv2.line(pixels, start, end, colour, max(1, round(width * radius)), cv2.LINE_AA)
                dot = round((0.1 + width / 2) * radius + 1)
                cv2.circle(pixels, start, dot, colour, cv2.FILLED, cv2.LINE_AA)
    return Image.fromarray(pixels)


def _tag_box(
    size: Floats, centre: Floats, radius: float, taken: Floats, picture_size: tuple[int, int]
) -> Floats:
    """The corners of the place beside a marker where its tag covers least."""
    middles = centre + _TAG_SIDES * (size / 2 + 0.9 * radius)
    middles = middles.clip(size / 2, np.subtract(picture_size, size / 2))
    boxes = np.stack([middles - size / 2, middles + size / 2], axis=1)
    shared = np.minimum(boxes[:, None, 1], taken[:, 1]) - np.maximum(boxes[:, None, 0], taken[:, 0])
    return np.asarray(boxes[shared.clip(0).prod(axis=-1).sum(axis=1).argmin()])
