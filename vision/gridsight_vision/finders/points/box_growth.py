"""Grows a seed of boxes: look for an outline where the lattice expects one, refit the warp, and repeat."""

from dataclasses import dataclass

import numpy as np

from gridsight_vision.arrays import Floats, Mask
from gridsight_vision.finders.lattice import Lattice, Window
from gridsight_vision.finders.points.box_shape import Box, usual_box
from gridsight_vision.finders.points.mesh import rectangle_of
from gridsight_vision.finders.pyramid import Pyramid
from gridsight_vision.finders.ranks import quantile
from gridsight_vision.finders.views import Viewer
from gridsight_vision.finders.warp import Anchors, Warp
from gridsight_vision.grid import Grid

_LATTICE = Lattice("square", turned=False)
_MARGIN, _MOST_ROUNDS = 1.1, 12
"""A round looks at the next ring of positions."""
_WIDEST = 0.8
"""In pitches. Wider boxes leave no room for a sign: they are tiles or keys."""
_FEWEST_ROWS = 4
"""Three rows of boxes are a keypad."""
_BARE = 0.5
"""Where four gaps meet, the page has less than this share of an edge's contrast. Lines would cross there."""


@dataclass(frozen=True, eq=False)
class BoxSeed:
    flat: Floats
    seen: Floats
    """The boxes' centres, in the picture's pixels."""
    widths: Floats
    """Of a box's inside, across and down, in pitches."""


def grow(seed: BoxSeed, pyramid: Pyramid) -> Grid | None:
    viewer = Viewer(pyramid, Warp.fit(Anchors.at_points(seed.flat, seed.seen)))
    box = usual_box(seed.flat, seed.widths, viewer)
    if box.width > _WIDEST:
        return None
    seeded = known = _LATTICE.locate(seed.flat)
    for _ in range(_MOST_ROUNDS):
        window = Window(_LATTICE, np.concatenate([seeded, known]), _MARGIN)
        found, places = box.seek(window.centres, viewer)
        boxes = window.cluster(found, window.mask(seeded))
        if boxes.sum() < len(seeded):
            return None
        seen = viewer.warp(places[boxes])
        viewer = Viewer(pyramid, Warp.fit(Anchors.at_points(window.centres[boxes], seen)))
        if np.array_equal(known, known := window.positions[boxes]):
            break
    cells = rectangle_of(window, boxes)
    return window.grid(cells, viewer.warp) if _is_board(window, cells, viewer, box) else None


def _is_board(window: Window, cells: Mask, viewer: Viewer, box: Box) -> bool:
    """Whether the boxes are a full rectangle with bare page between them."""
    rows = np.ptp(window.positions[cells], axis=0).min() + 1
    if rows < _FEWEST_ROWS or not cells[window.box(cells)].all():
        return False
    crossings = viewer.views(window.centres[cells] + 0.5, (1 - box.width) / 2, 9)
    return quantile(np.ptp(crossings, axis=(1, 2)), 0.5) < _BARE * box.contrast
