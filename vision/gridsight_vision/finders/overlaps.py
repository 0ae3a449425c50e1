"""Which things lie on a grid, and which of several grids in one place is the board."""

import numpy as np

from gridsight_vision.arrays import Floats, Mask
from gridsight_vision.grid import Grid

OVERLAP, _ON_CELL = 0.4, 0.75
"""Things overlap if this share of one's centres lies within this many pitches of the other's."""


def lie_on(points: Floats, grid: Grid) -> Mask:
    """Which points lie on one of a grid's cells."""
    across, down = points.T[..., None] - grid.centres.T[:, None]
    return np.asarray((across**2 + down**2).min(axis=1) < (_ON_CELL * grid.pitch) ** 2)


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
