"""A board of tiles may have outer rows with no clue. Only the edge of the panel behind it shows them."""

import numpy as np

from gridsight_vision.arrays import Mask
from gridsight_vision.finders.lattice import Window
from gridsight_vision.finders.views import Viewer

_MOST_EMPTY_ROWS = 2
_ACROSS = np.linspace(-0.2, 0.2, 9)
"""Where an edge is sought, in pitches from a side."""
_EDGE, _ALONG = 6, 0.8
"""A panel's edge has this many grey levels, along this share of a row."""


def out_to_panel(window: Window, cells: Mask, viewer: Viewer) -> Mask:
    """The rectangle of cells, widened on each side up to an edge that runs where a side would."""
    for side in range(4):
        wider = cells
        for _ in range(_MOST_EMPTY_ROWS + 1):
            if _ends_at_edge(window, wider, side, viewer):
                cells = wider
                break
            wider = wider | window.beside(wider)[:, (side + 2) % 4]
    return cells


def _ends_at_edge(window: Window, cells: Mask, side: int, viewer: Viewer) -> bool:
    rim = cells & ~window.beside(cells)[:, side]
    middles = window.ends[window.sides[rim, side]].mean(axis=1)
    spots = middles + _ACROSS[:, None, None] * 2 * (middles - window.centres[rim])
    return bool((np.ptp(viewer.greys(spots), axis=0) > _EDGE).mean() > _ALONG)
