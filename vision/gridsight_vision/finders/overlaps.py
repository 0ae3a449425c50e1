"""What lies on a grid, which of several grids in one place is kept, and what room they leave."""

import math

import cv2
import numpy as np

from gridsight_vision.arrays import Floats, Ints, Mask
from gridsight_vision.finders.numeric import EXACT_TREE, as_complex
from gridsight_vision.grid import Grid

OVERLAP, _ON_CELL = 0.4, 0.75
"""Things overlap if this share of one's centres lies within this many pitches of the other's."""
_WORTH_A_TREE = 20_000
"""With more pairs of points than this, a search tree is quicker than trying them all."""
SCRAP = 16
"""A lined grid of fewer cells may be only a few tiles that touch, or a scrap of guide lines."""
_AT_VERTEX, _ON_GUIDES = 0.2, 0.45
"""A token that guide lines run through is this near a vertex and this wide, in pitches. A dot is smaller."""

_SMALLEST_COMPANION = 0.45
"""A further board is at least this share of the width of those that were found. Less is an icon."""
_STEPS = 7
"""How many pixels wide that further board is on the coarse map of the picture."""


def on_guides(centres: Floats, widths: Floats | float, grid: Grid) -> Mask:
    """Which tokens stand where a grid's lines cross, so that its vertices are the true cells."""
    misses = _distances(centres, grid.polygons[:, ::2].reshape(-1, 2))
    return np.asarray((misses < _AT_VERTEX * grid.pitch) & (widths > _ON_GUIDES * grid.pitch))


def lie_on(points: Floats, grid: Grid) -> Mask:
    """Which points lie on one of a grid's cells."""
    return _distances(points, grid.centres) < _ON_CELL * grid.pitch


def _distances(points: Floats, targets: Floats) -> Floats:
    """From each point to the nearest target."""
    if len(points) * len(targets) < _WORTH_A_TREE:
        return np.asarray(np.abs(as_complex(points)[:, None] - as_complex(targets)).min(axis=1))
    tree = cv2.flann.Index(targets.astype(np.float32), EXACT_TREE)  # type: ignore[arg-type]
    return np.asarray(np.sqrt(tree.knnSearch(points.astype(np.float32), 1, params={})[1][:, 0]))


def share_within(points: Floats, grid: Grid) -> float:
    """Of a sample of the points, the share that lies on one of a grid's cells."""
    return float(lie_on(points[:: 1 + len(points) // 16], grid).mean())


def distinct(grids: list[Grid]) -> list[Grid]:
    """Of grids that overlap, the one with most cells."""
    kept: list[Grid] = []
    for grid in sorted(grids, key=lambda grid: -len(grid.board)):
        if not any(overlap(grid, other) for other in kept):
            kept.append(grid)
    return kept


def overlap(one: Grid, other: Grid) -> bool:
    return max(share_within(one.centres, other), share_within(other.centres, one)) > OVERLAP


def room_beside(grids: list[Grid], size: tuple[int, int]) -> Floats | None:
    """[[left, top], [right, bottom]] round all the places where a further board would fit, if any would."""
    step = _SMALLEST_COMPANION * math.sqrt(min(grid.area for grid in grids)) / _STEPS
    free = np.ones(np.ceil(np.divide(size[::-1], step)).astype(int), np.uint8)
    for grid in grids:
        cv2.fillConvexPoly(free, hull_of(grid.polygons / step - 0.5), (0,))
    board = np.ones((_STEPS, _STEPS), np.uint8)
    fits = cv2.morphologyEx(free, cv2.MORPH_OPEN, board, borderType=cv2.BORDER_CONSTANT, borderValue=(0,))
    left, top, width, height = cv2.boundingRect(fits)
    return np.array([(left - 1, top - 1), (left + width + 1, top + height + 1)]) * step if width else None


def hull_of(points: Floats) -> Ints:
    """The convex hull, as OpenCV draws it."""
    return np.asarray(cv2.convexHull(np.rint(points).astype(np.int32).reshape(-1, 2)), np.int32)
