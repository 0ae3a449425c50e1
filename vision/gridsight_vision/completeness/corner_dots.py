"""On a board that has a dot at each corner, finds the dots that are gone, and those that run on beyond it."""

from typing import NamedTuple

import cv2
import numpy as np

from gridsight_puzzles import geometry
from gridsight_vision.arrays import Floats, Ints, median
from gridsight_vision.detectors.vertices import BLURS, DOTTED, VIEW_SIZE, find_peaks, view_width
from gridsight_vision.grid import Grid
from gridsight_vision.observation import Observation, once

_RINGS = 3
"""How many rings of places round the board are searched. A banner hides about two rows."""
_PLAY = 0.07
"""In spans: how far from its vertex a dot is sought."""
_GONE = 0.3
_ALIKE = 0.65, 1.5
"""Shares of the usual dot's depth: what glare leaves, and the range of a dot like the others."""
_OWN = 0.6
"""The share of the usual dot's own ink that tells one from a stroke of a letter or a frame."""
_FEWEST = 2
"""One dot that is not next to the board may be a full stop."""


class CornerDots(NamedTuple):
    faded: list[int]
    """The cells that have lost a dot."""
    beyond: list[int]
    """The cells that are nearest to dots outside the board."""


@once
def measure_corner_dots(observation: Observation) -> CornerDots | None:
    """None if the board has no such dots."""
    grid, sampler = observation.grid, observation.sampler
    if observation.dotted_share < DOTTED:
        return None
    wide = grid
    for _ in range(_RINGS):
        wide = wide.with_rim
    places, points, vertex_of = _vertices(wide)
    axes = wide.frames[places] * view_width(grid.board.tiling)
    views = sampler.about(wide).patches(points, axes, VIEW_SIZE, VIEW_SIZE)
    greys = cv2.cvtColor(views.reshape(-1, VIEW_SIZE, 3), cv2.COLOR_RGB2GRAY).reshape(views.shape[:3])
    is_own = places < len(grid.board)
    some = greys[is_own][:: is_own.sum() // 20 + 1].astype(np.float32)
    sign, blur = max(
        ((sign, blur) for sign in (-1, 1) for blur in BLURS[:2]),
        key=lambda way: float(median(find_peaks(way[0] * some, way[1], _PLAY).own)),
    )
    peaks = find_peaks(sign * greys.astype(np.float32), blur, _PLAY)
    depths, owns = (values / max(float(median(values[is_own])), 1) for values in (peaks.depth, peaks.own))
    in_view = sampler.shows(points)
    is_stray = ~is_own & in_view & (depths > _ALIKE[0]) & (depths < _ALIKE[1]) & (owns > _OWN)
    is_close = places < len(grid.with_rim.board)
    strays = points[is_stray & (is_close | (is_stray.sum() >= _FEWEST))]
    is_faded = (in_view & (depths < _GONE))[vertex_of[: len(grid.board)]].any(axis=1)
    nearest = np.linalg.norm(strays[:, None] - grid.centres, axis=-1).argmin(axis=1)
    return CornerDots(np.flatnonzero(is_faded).tolist(), np.unique(nearest).tolist())


def _vertices(grid: Grid) -> tuple[Ints, Floats, Ints]:
    """Each vertex's first cell and its place in the picture, and the vertex at each [cell, corner]."""
    flat = np.array(geometry.outlines(grid.board))
    _, firsts, vertex_of = np.unique(
        np.rint(flat.reshape(-1, 2) * 100 + 0.1), axis=0, return_index=True, return_inverse=True
    )
    return firsts // flat.shape[1], grid.polygons.reshape(-1, 2)[firsts], vertex_of.reshape(flat.shape[:2])
