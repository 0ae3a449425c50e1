"""The places round a board, and views of places at any magnification."""

from functools import lru_cache

import numpy as np

from gridsight_puzzles import geometry
from gridsight_puzzles.board import Board, around
from gridsight_vision.arrays import Floats, Pixels
from gridsight_vision.grid import Grid
from gridsight_vision.sampling import Sampler

CELL_WIDTHS = {"square": 1.0, "hex": 1.0, "triangle": 3**-0.5}
"""In pitches: the width of the largest disc that a cell holds."""


@lru_cache(maxsize=1)  # Several detectors ask in turn.
def with_rim(grid: Grid) -> Grid:
    """The grid's cells, and after them its rim: the places next to it, where its lattice would go on."""
    return widened(grid)


def widened(grid: Grid) -> Grid:
    """With one more ring of places."""
    board, centres = grid.board, geometry.centres(grid.board)
    beside = {
        position: cell
        for cell, own in enumerate(board.cells)
        for position in around(board.tiling, own)
        if position not in board.index
    }
    rim, cells = Board(board.tiling, tuple(beside), turned=board.turned), list(beside.values())
    offsets = np.array(geometry.outlines(rim)) - np.array(centres)[cells, None]
    polygons = grid.centres[cells, None] + offsets @ grid.frames[cells]
    whole = Board(board.tiling, board.cells + rim.cells, turned=board.turned)
    return Grid(whole, np.concatenate([grid.polygons, polygons]))


def rim_of(grid: Grid) -> Grid:
    whole = with_rim(grid)
    return whole.only(range(len(grid.board), len(whole.board)))


def square_views(sampler: Sampler, middles: Floats, axes: Floats, size: int) -> Pixels:
    """[view, size, size, RGB]. Each spans its two `axes` (x, then y), in the picture's pixels."""
    corners = np.array(geometry.outline("square", (0, 0)))
    return sampler.cells(Grid(Board.rectangle(1, len(middles)), middles[:, None] + corners @ axes), size)
