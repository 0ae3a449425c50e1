"""The grid of squares whose four corners and size the user has given."""

from itertools import product

import cv2
import numpy as np

from gridsight_puzzles import geometry
from gridsight_puzzles.board import Board
from gridsight_puzzles.errors import BadInputError
from gridsight_vision.arrays import Floats, Pixels
from gridsight_vision.grid import Grid

_PITCH = 32
"""Pixels, in the straightened copy on which the corners are moved onto the lines."""
_LEAST_PITCH = 4
"""Pixels. Nothing can be read in a smaller cell."""
_SLIP = 0.3
"""How far a finger may miss a corner, in pitches. From half a pitch on, the next line would be nearer."""
_STEPS = (0.16, 0.08, 0.04, 0.02)
"""In pitches. At each step, the lines are blurred as widely, so that they pull from that far."""
_SAMPLES = 60
"""Along each line."""
_FAINTEST = 1.0
"""The gain in grey levels that is worth a move: on a bare page the corners stay where they were put."""


def grid_within(picture: Pixels, corners: Floats, rows: int, cols: int) -> Grid:
    """The corners may come in any order. The board's top is the side that faces the picture's top."""
    corners = _clockwise(corners)
    outline = corners.astype(np.float32)
    if not cv2.isContourConvex(outline) or cv2.contourArea(outline) < rows * cols * _LEAST_PITCH**2:
        raise BadInputError(f"the corners must make a four-sided shape with room for {rows}×{cols} cells")
    flat = np.array([(0, 0), (cols, 0), (cols, rows), (0, rows)], float)
    corners = _mapped(_on_the_lines(_lines(picture, flat, corners), flat), flat, corners)
    board = Board.rectangle(rows, cols)
    return Grid(board, _mapped(np.array(geometry.outlines(board)) + 0.5, flat, corners))


def _clockwise(corners: Floats) -> Floats:
    """From the top left one."""
    x, y = (corners - corners.mean(axis=0)).T
    ring = corners[np.argsort(np.arctan2(y, x))]
    return np.roll(ring, -int((ring + np.roll(ring, -1, axis=0))[:, 1].argmin()), axis=0)


def _homography(source: Floats, target: Floats) -> Floats:
    return np.asarray(cv2.getPerspectiveTransform(source.astype(np.float32), target.astype(np.float32)))


def _mapped(points: Floats, source: Floats, target: Floats) -> Floats:
    mapped = cv2.perspectiveTransform(points.reshape(1, -1, 2), _homography(source, target))
    return np.asarray(mapped, float).reshape(points.shape)


def _lines(picture: Pixels, flat: Floats, corners: Floats) -> Floats:
    """How far each pixel stands out from its surroundings, straightened, with one pitch of margin."""
    width, height = ((flat[2] + 2) * _PITCH).astype(int)
    grey, warp = cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY), _homography(corners, (flat + 1) * 2 * _PITCH)
    large = cv2.warpPerspective(grey, warp, (2 * width, 2 * height), borderMode=cv2.BORDER_REPLICATE)
    small = cv2.resize(large, (width, height), interpolation=cv2.INTER_AREA)
    return np.asarray(cv2.absdiff(small, cv2.medianBlur(small, _PITCH // 2 + 1)), float)


def _on_the_lines(lines: Floats, flat: Floats) -> Floats:
    """The corners near `flat` whose lattice covers most of the lines."""
    cols, rows = flat[2].astype(int)
    along = np.linspace(0, 1, _SAMPLES)
    lattice = np.array(
        [*product(range(cols + 1), along * rows), *product(along * cols, range(rows + 1))], float
    )

    def cover(blurred: Floats, corners: Floats) -> float:
        x, y = np.rint((_mapped(lattice, flat, corners) + 1) * _PITCH).astype(int).T
        return float(blurred[y, x].mean())

    best, nudges = flat, np.concatenate([np.eye(8), -np.eye(8)]).reshape(16, 4, 2)
    for step in _STEPS:
        blurred = np.asarray(cv2.GaussianBlur(lines, (0, 0), step * _PITCH), float)
        for _ in range(len(nudges)):
            near = [best, *(c for c in best + step * nudges if np.abs(c - flat).max() <= _SLIP)]
            best = near[int(np.argmax([cover(blurred, corners) for corners in near]))]
    return best if cover(blurred, best) > cover(blurred, flat) + _FAINTEST else flat
