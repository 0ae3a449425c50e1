"""Finds the layout in a picture: first the toolbar, then the lattice above it, then its bounds."""

import numpy as np

from gridsight_vision.arrays import Pixels
from gridsight_vision.finders.kami.bounds import find_bounds
from gridsight_vision.finders.kami.first_look import inside_margins, vivid_hues
from gridsight_vision.finders.kami.hatching import shows_hatching
from gridsight_vision.finders.kami.lattice import Lattice, find_lattice
from gridsight_vision.finders.kami.layout import Layout
from gridsight_vision.finders.kami.lookalikes import is_menu
from gridsight_vision.finders.kami.toolbar import Toolbar, find_toolbar
from gridsight_vision.finders.kami.view import Box, View

FAINTEST_LATTICE = 1.4
"""The strength of a board of 3 by 3. Pictures with no lattice stay near 1."""
NARROWEST = 1.5
"""A board's least width and height, in pitches."""
TOOLBAR_DEPTH = 3
"""In pitches."""
SMALL_PART, SHRUNK = 0.6, 1.2
"""A second look pays for a board with less than this share of the view, in a picture shrunk by more."""
MOSTLY_VIVID = 0.4
"""A share of the picture. Hatchings are pale or dark, and never so colourful."""
FINE_PIXELS = 2_500_000
"""Leaves 15 pixels to a cell of a board that is 100 by 100."""


def find_layout(picture: Pixels, content: Box) -> Layout | None:
    layout = _layout_in(picture, content)
    if layout is None or is_menu(layout):
        return None
    view = layout.view
    near = layout.bounds.box.grown(TOOLBAR_DEPTH * layout.lattice.pitch).within(view.box)
    if near.area < SMALL_PART * view.box.area and np.abs(view.axes).max() > SHRUNK:
        return _layout_in(picture, Box.around(view.to_picture(near.corners).round()))
    return layout


def _layout_in(picture: Pixels, content: Box) -> Layout | None:
    view = View.of(picture, content)
    if toolbar := find_toolbar(view):
        view = toolbar.buttons.view
        return _layout(view, toolbar.room, toolbar, shows_hatching(view, toolbar.swatches))
    is_hatched = shows_hatching(view, [content])
    if is_hatched and vivid_hues(view.pixels).sum() > MOSTLY_VIVID:
        # Fine lines in vivid colours are the edges of tiny cells.
        return _layout(View.of(picture, content, FINE_PIXELS), content, None, is_hatched=False)
    return _layout(view, content, None, is_hatched)


def _layout(view: View, room: Box, toolbar: Toolbar | None, is_hatched: bool) -> Layout | None:
    room = Box.around(view.to_picture(view.find(room).within(inside_margins(view.pixels)).corners))
    lattice = find_lattice(view.grey, view.find(room), is_hatched, upright=toolbar is not None)
    if lattice and lattice.turned:
        view = view.turned(1)
        lattice = find_lattice(view.grey, view.find(room), is_hatched, upright=False)
    if lattice is None or lattice.turned or (lattice.strength < FAINTEST_LATTICE and not toolbar):
        return None
    bounds = find_bounds(view, view.find(room), lattice, view.from_picture(toolbar.edge) if toolbar else None)
    if bounds and _holds_a_board(bounds.shown, lattice) and (bounds.is_kami or not is_hatched):
        return Layout(view, toolbar, lattice, bounds, is_hatched)
    return None


def _holds_a_board(box: Box, lattice: Lattice) -> bool:
    return min(box.width, box.height) > NARROWEST * lattice.pitch
