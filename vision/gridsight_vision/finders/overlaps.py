"""Which things lie on a grid, and which of several grids in one place is the board."""

import numpy as np

from gridsight_vision.arrays import Floats, Mask
from gridsight_vision.finders.plane import as_complex
from gridsight_vision.grid import Grid

OVERLAP, _ON_CELL = 0.4, 0.75
"""Things overlap if this share of one's centres lies within this many pitches of the other's."""
SCRAP = 16
"""A lined grid of fewer cells may be only a few tiles that touch, or a scrap of guide lines."""
_AT_VERTEX, _ON_GUIDES = 0.2, 0.45
"""A token that guide lines run through is this near a vertex and this wide, in pitches. A dot is smaller."""


def on_guides(centres: Floats, widths: Floats | float, grid: Grid) -> Mask:
    """Which tokens stand where a grid's lines cross, so that its vertices are the true cells."""
    vertices = as_complex(grid.polygons[:, ::2]).astype(np.complex64).ravel()
    misses = np.abs(as_complex(centres).astype(np.complex64)[:, None] - vertices).min(axis=1)
    return np.asarray((misses < _AT_VERTEX * grid.pitch) & (widths > _ON_GUIDES * grid.pitch))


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
