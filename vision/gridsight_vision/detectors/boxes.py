"""Some puzzles draw each cell as a box of its own, with wide gaps between them."""

import cv2
import numpy as np

from gridsight_vision.arrays import grey, quantile
from gridsight_vision.grid import Grid
from gridsight_vision.sampling import Sampler

_SIZE, _SPAN = 44, 1.1
"""A view of a cell is this many samples, and pitches, wide."""
_WITNESSES = 12
_NARROWEST, _WIDEST = 0.42, 0.82
"""Of a box, in pitches. With narrower gaps, a cell's crop is good as it is."""
_ON_THE_SIDE = 0.92
"""What lies outside this width is a line that two cells share."""
_FAINTEST, _CLEARER = 3, 3
"""A box's edge is at least this many grey levels, and this many times as clear as any shared line."""


def box_width(sampler: Sampler, grid: Grid) -> float:
    """In pitches. It is 1 where the cells touch."""
    if grid.board.tiling != "square":
        return 1.0
    some = grid.only(range(0, len(grid.board), -(-len(grid.board) // _WITNESSES)))
    greys = grey(sampler.cells(some, _SIZE, _SPAN))
    middle, band = _SIZE // 2, round(_NARROWEST / 2 / _SPAN * _SIZE)
    rays = np.concatenate([np.rot90(greys, turn, (1, 2)) for turn in range(4)])
    rays = rays[:, middle - band : middle + band, middle - 1 :]
    # An edge runs all across a ray and is in nearly every cell, which no glyph does.
    edges = quantile(np.abs(rays[..., 2:] - rays[..., :-2]), 0.2, axis=1)
    profile = quantile(cv2.dilate(edges, np.ones((1, 3))), 0.25, axis=0)
    widths = (np.arange(len(profile)) + 0.5) * 2 * _SPAN / _SIZE
    inner = np.where((widths > _NARROWEST) & (widths < _WIDEST), profile, 0)
    if inner.max() < max(_FAINTEST, _CLEARER * profile[widths > _ON_THE_SIDE].min()):
        return 1.0
    return float(np.average(widths, weights=inner * (inner > inner.max() / 2)))
