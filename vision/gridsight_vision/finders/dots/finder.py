"""Seeks boards of dots in the parts of a picture that no lined grid explains."""

from functools import cache, partial

import cv2
import numpy as np

from gridsight_vision.arrays import Floats, Pixels
from gridsight_vision.detectors.vertices import dotted_share
from gridsight_vision.finders.dots.growth import grow
from gridsight_vision.finders.dots.seeds import find_seeds, find_specks
from gridsight_vision.finders.overlaps import hull_of, lie_on
from gridsight_vision.finders.pyramid import Level, Pyramid
from gridsight_vision.grid import Grid
from gridsight_vision.sampling import Sampler

_NEAR_VERTEX = 0.1
"""In pitches. Specks further from a lined grid's vertices are its glyphs, or the dots of its lines."""
_DOTTED = 0.3
"""A share of the vertices. Crossings pass for dots at fewer, and a player's line hides no more."""
_MOST_FAILURES = 6
"""A picture with more chance seeds of one size is a pattern."""


def find_dotted(pyramid: Pyramid, copy: Level, lined: list[Grid]) -> list[Grid]:
    free = np.full_like(copy.pixels, 255)
    for grid in lined:
        _cover(free, copy.from_picture(grid.polygons))
        _uncover(free, copy.from_picture(grid.polygons), round(_NEAR_VERTEX * grid.pitch * copy.zoom))
    may_be_guides = cache(partial(_may_be_guides, colour=pyramid.colour))
    grids = []
    for specks in find_specks(copy, free):
        failures = 0
        for seed in find_seeds(specks):
            x, y = np.rint(copy.from_picture(seed.seen[0])).astype(int)
            if not free[y, x] or any(
                lie_on(seed.seen[:1], grid)[0] and not may_be_guides(grid) for grid in lined
            ):
                continue
            found, dots = grow(seed, specks.dark, pyramid)
            # The margin takes in the dots on the rim, each of which would seed the board again.
            margin = _NEAR_VERTEX * copy.zoom * float(np.linalg.norm(seed.seen[1] - seed.seen[0]))
            if found:
                grids.append(found)
                _cover(free, copy.from_picture(found.polygons), margin)
            elif (failures := failures + 1) == _MOST_FAILURES:
                break
            else:
                _cover(free, copy.from_picture(dots), margin)
    return grids


def _may_be_guides(grid: Grid, colour: Level) -> bool:
    """Whether dots stand at the vertices. They may reach past lines that a player has erased."""
    shown = Grid(grid.board, colour.from_picture(grid.polygons))
    return dotted_share(Sampler(colour.pixels, shown), shown) > _DOTTED


def _uncover(free: Pixels, points: Floats, radius: int) -> None:
    spots = np.rint(points).astype(int).reshape(-1, 2)
    steps = np.arange(-radius, radius + 1)
    x, y = ((spots[:, axis, None] + steps).clip(0, free.shape[1 - axis] - 1) for axis in (0, 1))
    free[y[:, :, None], x[:, None]] = 255


def _cover(free: Pixels, points: Floats, margin: float = 0) -> None:
    hull = hull_of(points)
    cv2.fillConvexPoly(free, hull, (0,))
    cv2.polylines(free, [hull], True, (0,), 1 + round(2 * margin))
