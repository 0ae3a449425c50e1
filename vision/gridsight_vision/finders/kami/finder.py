"""Finds the sheet in a picture: first the toolbar, then the lattice above it, then the window on that."""

import numpy as np

from gridsight_vision.arrays import Pixels
from gridsight_vision.finders.kami import hatching
from gridsight_vision.finders.kami.glance import inside_margins, vivid_hues
from gridsight_vision.finders.kami.lattice import Lattice, find_lattice
from gridsight_vision.finders.kami.menus import is_menu
from gridsight_vision.finders.kami.sheet import Sheet
from gridsight_vision.finders.kami.toolbar import Toolbar, find_toolbar
from gridsight_vision.finders.kami.view import Box, View
from gridsight_vision.finders.kami.window import find_window

FAINTEST_LATTICE = 1.4
"""The strength of a board of 3 by 3. Pictures with no lattice stay near 1."""
NARROWEST = 1.5
"""A board's least width and height, in pitches."""
TOOLBAR_DEPTH = 3
"""In pitches."""
SMALL_PART, SHRUNK = 0.6, 1.2
"""A second look pays for a board with less than this share of the view, in a picture shrunk by more."""
MOSTLY_VIVID = 0.4
FINE_PIXELS = 2_500_000
"""Leaves 15 pixels to a cell of a board that is 100 by 100."""


def find_sheet(picture: Pixels, content: Box) -> Sheet | None:
    sheet = _sheet_in(picture, content)
    if sheet is None or is_menu(sheet):
        return None
    view = sheet.view
    near = sheet.window.box.grown(TOOLBAR_DEPTH * sheet.lattice.pitch).within(view.box)
    if near.area < SMALL_PART * view.box.area and np.abs(view.axes).max() > SHRUNK:
        return _sheet_in(picture, Box.around(view.to_picture(near.corners).round()))
    return sheet


def _sheet_in(picture: Pixels, content: Box) -> Sheet | None:
    view = View.of(picture, content)
    if toolbar := find_toolbar(view):
        view = toolbar.buttons.view
        return _sheet(view, toolbar.room, toolbar, hatching.is_hatched(view, toolbar.swatches))
    is_hatched = hatching.is_hatched(view, [content])
    if is_hatched and vivid_hues(view.pixels).sum() > MOSTLY_VIVID:
        # Fine lines in vivid colours are the edges of tiny cells.
        return _sheet(View.of(picture, content, FINE_PIXELS), content, None, is_hatched=False)
    return _sheet(view, content, None, is_hatched)


def _sheet(view: View, room: Box, toolbar: Toolbar | None, is_hatched: bool) -> Sheet | None:
    room = Box.around(view.to_picture(view.find(room).within(inside_margins(view.pixels)).corners))
    lattice = find_lattice(view.grey, view.find(room), is_hatched, upright=toolbar is not None)
    if lattice and lattice.turned:
        view = view.turned(1)
        lattice = find_lattice(view.grey, view.find(room), is_hatched, upright=False)
    if lattice is None or lattice.turned or (lattice.strength < FAINTEST_LATTICE and not toolbar):
        return None
    window = find_window(view, view.find(room), lattice, view.from_picture(toolbar.edge) if toolbar else None)
    if window and _holds_a_board(window.shown, lattice) and (window.is_kami or not is_hatched):
        return Sheet(view, toolbar, lattice, window, is_hatched)
    return None


def _holds_a_board(box: Box, lattice: Lattice) -> bool:
    return min(box.width, box.height) > NARROWEST * lattice.pitch
