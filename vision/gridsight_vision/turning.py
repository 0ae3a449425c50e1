"""Quarter turns of a picture, and of the points on it. Turns are clockwise."""

import math

import numpy as np

from gridsight_vision.arrays import Floats
from gridsight_vision.grid import Grid


def turned_size(size: tuple[int, int], quarters: int) -> tuple[int, int]:
    return size[::-1] if quarters % 2 else size


def turned_points(points: Floats, size: tuple[int, int], quarters: int) -> Floats:
    """Where [..., xy] of a picture of this width and height lie once it is turned."""
    for done in range(quarters % 4):
        _, height = turned_size(size, done)
        points = np.stack([height - 1 - points[..., 1], points[..., 0]], axis=-1)
    return points


def quarters_to_upright(grid: Grid) -> int:
    """The turn of its picture after which a grid's columns run most nearly downwards, mirrored or not."""
    x, y = grid.frames[:, 1].mean(axis=0)
    return round(math.atan2(x, y) / (math.pi / 2)) % 4
