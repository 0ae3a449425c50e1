"""The part of a picture that is still worth searching, once some boards have been found in it."""

import math

import cv2
import numpy as np

from gridsight_vision.arrays import Floats, Ints
from gridsight_vision.grid import Grid

_SMALLEST_COMPANION = 0.45
"""A further board is at least this share of the width of those that were found. Less is an icon."""
_STEPS = 7
"""How many pixels wide that further board is on the coarse map of the picture."""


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
