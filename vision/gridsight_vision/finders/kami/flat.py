"""Finds a board of flat colours, such as Flood-It's, against its app's background. It may be of any size."""

import numpy as np

from gridsight_vision.arrays import Floats, Mask
from gridsight_vision.finders.kami.lattice import Lattice
from gridsight_vision.finders.kami.samples import WHOLE, Samples, points_in_cells, shown_widths
from gridsight_vision.finders.kami.tiles import Tiles, best_block
from gridsight_vision.finders.kami.view import Box, View
from gridsight_vision.lab import chroma, to_lab

GREY = 12
"""The chroma below which a colour may be an app's background."""
SAME = 6
"""In L*a*b*: how little a flat colour varies."""


def find_flat_board(view: View, tiles: Tiles, lattice: Lattice) -> tuple[Box, Floats] | None:
    """The board's box in the view, and the background's colours."""
    grid = lattice.cover(tiles.in_view(tiles.all))
    samples = Samples.at(view, points_in_cells(grid.polygons, tiles.room, lattice.pitch)[0])
    is_cut = shown_widths(grid.polygons, tiles.room).min(axis=1) < WHOLE * lattice.pitch
    rim = np.ones(grid.board.span, bool)
    rim[1:-1, 1:-1] = False
    may_be_background = rim.ravel() & (
        (is_cut & (lattice.tiling == "square")) | (chroma(samples.colours) < GREY)
    )
    background = _background(samples.colours, rim.ravel(), may_be_background)
    if min(tiles.room.left, tiles.room.top) > 0.5:
        background = np.vstack([background, to_lab(view.pixels[0, 0])])
    is_ground = is_among(samples.colours, background)
    is_cell = samples.is_plain & ~is_cut & ~is_ground
    if not is_cell.any():
        return None
    if lattice.tiling == "triangle":
        return Box.around(grid.polygons[is_cell]), background
    # Holes cost a board little, and writing or buttons much.
    gains = np.select([is_cell, is_ground & samples.is_plain], [1, -0.6], -2).reshape(rim.shape)
    return tiles.in_view(best_block(gains)), background


def is_among(colours: Floats, others: Floats) -> Mask:
    return np.asarray((np.linalg.norm(colours[:, None] - others, axis=-1) < SAME).any(axis=1))


def _background(colours: Floats, rim: Mask, suspects: Mask) -> Floats:
    """The suspects' colours that fill much of the rim, or are far commoner there than elsewhere."""
    found, untried = [], suspects.copy()
    while untried.any():
        cell = untried.argmax()
        alike = is_among(colours, colours[[cell]])
        untried &= ~alike
        if alike[rim].mean() > min(2 * alike.mean(), 0.45):
            found.append(cell)
    return colours[found]
