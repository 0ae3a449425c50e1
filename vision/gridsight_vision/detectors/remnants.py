"""Finds what is left of cells that were lost from a board whose cells have a colour apart from the page's."""

import cv2
import numpy as np

from gridsight_vision.arrays import median, strength
from gridsight_vision.detectors.blobs import disc
from gridsight_vision.grid import CELL_WIDTHS
from gridsight_vision.observation import Observation, once

_CELL = 24
"""Pixels."""
_INNER = 0.8
"""Cell widths: the part of a place that the cells beside it never reach."""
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
    solid = cv2.erode(is_paper.reshape(-1, _CELL).astype(np.uint8), disc(_THINNEST * _CELL))
    has_some = solid.reshape(len(views), -1).any(axis=1) & observation.sampler.shows(rim.centres)
    found = np.flatnonzero(has_some) + len(observation.grid.board)
    return list(found.tolist()) if has_some.mean() < _MOST else []
