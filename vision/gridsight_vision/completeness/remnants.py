"""Finds what is left of cells that were lost from a board whose cells have a colour apart from the page's."""

import cv2
import numpy as np

from gridsight_vision.arrays import Mask, median, strength
from gridsight_vision.completeness.blobs import disc
from gridsight_vision.grid import CELL_WIDTHS, Grid
from gridsight_vision.observation import Observation, once

_CELL = 24
"""Pixels."""
_INNER = 0.8
"""Cell widths: the part of a place that the cells beside it never reach."""
_FAR_EDGE = 0.25
"""Cell widths beyond the middle of a place."""
_SAME, _APART = 4, 12
"""In RGB levels: within one flat colour, and at least between a cell's and the page's."""
_FLAT_SHARE = 0.3
"""On a screen this share of the cells have the very same colour. In a photograph, shade parts them."""
_THINNEST = 0.15
"""Of a view. Lines, and writing in the cells' colour, are thinner."""
_MOST = 0.3
"""The share of the rim beyond which that colour is a card that the board lies on."""


@once
def remnants(observation: Observation) -> list[int]:
    """Places of the rim, as `with_rim` numbers them, that show a solid part in the cells' own colour."""
    rim, colours = observation.grid.rim, observation.colours.astype(np.int16)
    alike = strength(colours[:, None] - colours) == 0
    paper = colours[alike.sum(axis=1).argmax()]
    axes = rim.frames * CELL_WIDTHS[rim.board.tiling] * _INNER
    views = observation.sampler.patches(rim.centres, axes, _CELL, _CELL)
    page = median(views[:, ::4, ::4].reshape(-1, 3), axis=0)
    if alike.mean(axis=1).max() < _FLAT_SHARE or strength(page - paper) < _APART:
        return []
    is_paper = (strength(views - paper) <= _SAME) & (disc(_CELL)[:_CELL, :_CELL] > 0)
    is_paper &= _is_near(observation.grid)
    solid = cv2.erode(is_paper.reshape(-1, _CELL).astype(np.uint8), disc(_THINNEST * _CELL))
    has_some = solid.reshape(len(views), -1).any(axis=1) & observation.sampler.shows(rim.centres)
    found = np.flatnonzero(has_some) + len(observation.grid.board)
    return list(found.tolist()) if has_some.mean() < _MOST else []


def _is_near(grid: Grid) -> Mask:
    """[place of the rim, y, x]: without the far edge of each view, where an app's buttons may begin."""
    whole, count = grid.with_rim, len(grid.board)
    centres = whole.outlines.mean(axis=1)
    beside = [[cell for cell in cells if cell < count] for cells in whole.board.neighbours[count:]]
    outwards = centres[count:] - [centres[cells].mean(axis=0) for cells in beside]
    outwards /= np.linalg.norm(outwards, axis=1, keepdims=True) + 1e-6
    offsets = ((np.arange(_CELL) + 0.5) / _CELL - 0.5) * _INNER
    return np.asarray(np.einsum("pk,kyx->pyx", outwards, np.meshgrid(offsets, offsets)) < _FAR_EDGE)
