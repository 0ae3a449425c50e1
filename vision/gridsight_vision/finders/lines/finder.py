"""Seeks seeds all over a picture, grows the best first, and puts the distinct grids in reading order."""

import math
from collections.abc import Iterator
from functools import cache

import numpy as np

from gridsight_vision.arrays import Floats, Pixels
from gridsight_vision.finders.lines.growth import grow
from gridsight_vision.finders.lines.patches import find_patches
from gridsight_vision.finders.lines.pyramid import Level, Pyramid
from gridsight_vision.finders.lines.seeds import Seed, find_seeds
from gridsight_vision.finders.lines.walls import Walls
from gridsight_vision.grid import Grid

_WORKING_AREA = 500_000
"""In pixels. At this size a whole A4 page still shows cells of 3 mm."""
_SMALL_PRINT, _MOST_BOXES = 12, 12
"""Unless some grid has a larger pitch on that copy, and more cells, a closer look may find finer ones."""
_SHORTEST_SIDE = 24
"""Of a picture that can hold a board."""
_PAIR_PITCH = 25
"""In working pixels. Two like patches that are smaller are most often letters."""
_MOST_BLOCKS = 36
"""A seed with no more patches may be the blocks of five by five that bold lines mark on a large board."""
_MOST = 0.9
"""A seed with this share of a grid's cells pins it down as well as any other could."""
_FINER = 0.7
"""A seed with less than this share of a grid's pitch may be the cells, and the grid only their boxes."""
_OVERLAP, _ON_CELL = 0.4, 0.75
"""Things overlap if this share of one's centres lies within this many pitches of the other's."""


def find_grids(picture: Pixels) -> list[Grid]:
    """Every grid in an RGB picture, in reading order."""
    height, width = picture.shape[:2]
    if min(height, width) < _SHORTEST_SIDE:
        return []
    pyramid = Pyramid(picture)
    zoom = math.sqrt(_WORKING_AREA / (height * width))
    zoom = 2 if zoom > 2 else min(zoom, 1)  # only a thumbnail is enlarged
    grids: list[Grid] = []
    for closeness in (1, 2):
        grids = _search(pyramid, closeness * zoom, grids)
        if any(grid.pitch * zoom > _SMALL_PRINT and len(grid.board) > _MOST_BOXES for grid in grids):
            break
    return _in_reading_order(_distinct(grids))


def _search(pyramid: Pyramid, zoom: float, known: list[Grid]) -> list[Grid]:
    """The known grids, and those that one copy adds.

    Seeds wait for every mask, so that the largest can grow first. But one that turns out to be most of
    its grid needs no rival, and spares the remaining masks its cells.
    """
    walls = Walls(pyramid.exactly(zoom))
    grown = cache(lambda seed: list(grow(seed, pyramid)))
    grids, tried, waiting = list(known), list(known), []
    for mask in walls:
        for seed in _seeds(mask, zoom):
            if len(seed.members) > _MOST_BLOCKS and _is_new(seed, tried):
                tried += grown(seed)
                if _is_most_of(seed, grown(seed)):
                    grids += grown(seed)
                    walls.fill_in(grids[-1])
                    continue
            waiting.append(seed)
    for seed in sorted(waiting, key=lambda seed: -len(seed.members)):
        if _is_new(seed, grids):
            grids += grown(seed)
    return grids


def _seeds(mask: Level, zoom: float) -> Iterator[Seed]:
    for patches in find_patches(mask):
        for seed in find_seeds(patches):
            if len(seed.members) > 2 or seed.pitch * zoom > _PAIR_PITCH:
                yield seed


def _is_most_of(seed: Seed, grids: list[Grid]) -> bool:
    return len(grids) == 1 and _MOST <= len(seed.members) / len(grids[0].board) <= 1


def _is_new(seed: Seed, grids: list[Grid]) -> bool:
    return not any(
        seed.pitch > _FINER * grid.pitch and _share_within(seed.centres, grid) > 1 - _OVERLAP
        for grid in grids
    )


def _share_within(points: Floats, grid: Grid) -> float:
    """Of a sample of the points, the share that lies on one of a grid's cells."""
    some = points[:: 1 + len(points) // 16]
    across, down = some.T[..., None] - grid.centres.T[:, None]
    distances = np.sqrt((across**2 + down**2).min(axis=1))
    return float((distances < _ON_CELL * grid.pitch).mean())


def _distinct(grids: list[Grid]) -> list[Grid]:
    """Of grids that overlap, the one with most cells."""
    kept: list[Grid] = []
    for grid in sorted(grids, key=lambda grid: -len(grid.board)):
        if not any(_overlap(grid, other) for other in kept):
            kept.append(grid)
    return kept


def _overlap(one: Grid, other: Grid) -> bool:
    return max(_share_within(one.centres, other), _share_within(other.centres, one)) > _OVERLAP


def _in_reading_order(grids: list[Grid]) -> list[Grid]:
    """Row by row. A row is the topmost grid and those that begin above its middle."""
    left, ordered = sorted(grids, key=lambda grid: grid.polygons[..., 1].min()), []
    while left:
        middle = left[0].centres[:, 1].mean()
        count = sum(grid.polygons[..., 1].min() <= middle for grid in left)
        ordered += sorted(left[:count], key=lambda grid: grid.centres[:, 0].mean())
        left = left[count:]
    return ordered
