"""Finds the cells of a board of which only the boxes are drawn, by where its glyphs stand."""

import cv2
import numpy as np

from gridsight_puzzles.board import Board
from gridsight_vision.arrays import Floats
from gridsight_vision.finders.lattice import Lattice
from gridsight_vision.finders.numeric import quantile
from gridsight_vision.finders.pyramid import Pyramid
from gridsight_vision.finders.views import Viewer
from gridsight_vision.finders.warp import Warp
from gridsight_vision.grid import Grid

_SHAPES = {(2, 3), (3, 2), (3, 3), (3, 4), (4, 3), (4, 4)}
"""Rows and columns of boxes. Each box has as many rows of cells as the board has columns of boxes."""
_WIDEST_LINE = 0.13
"""As a share of a box. A wider one would reach the middle of a cell."""
_SIZE = 16
"""Samples across a cell."""
_MIDDLE = np.s_[_SIZE // 4 : -_SIZE // 4]
_FAINTEST, _GLYPH = 30, 0.4
"""A glyph has this many grey levels, and this share of the boldest ones' contrast."""
_LEAST_FILLED = 0.18
"""Such a board has clues in more than this share of its cells."""
_CENTRED = 0.13
"""In cells: how far from the middle the usual glyph's ink is balanced. That of a dot on a line is further."""
_MOST_CROSSED = 0.25
"""Of the sides beside a glyph, the share that ink as bold may lie on, as a player's notes do."""


def may_be_boxes(centres: Floats, line_width: float) -> bool:
    """Whether the squares at these centres of the flat page may be boxes that each hold a row's cells."""
    rows, cols = _shape(centres)
    return (rows, cols) in _SHAPES and len(centres) == rows * cols and line_width < _WIDEST_LINE


def _shape(centres: Floats) -> tuple[int, int]:
    cols, rows = np.ptp(centres, axis=0)
    return round(rows) + 1, round(cols) + 1


def subdivided(centres: Floats, warp: Warp, pyramid: Pyramid) -> Grid | None:
    """The cells within some boxes, if glyphs show them."""
    rows, cols = _shape(centres)
    side, corner, steps = rows * cols, centres.min(axis=0) - 0.5, np.array([rows, cols])
    samples = (np.indices((side * _SIZE,) * 2)[::-1].transpose(1, 2, 0) + 0.5) / _SIZE
    greys = Viewer(pyramid, warp, magnification=max(rows, cols)).greys(corner + samples / steps)
    if not _has_glyphs_in_cells(greys, rows, cols):
        return None
    board = Board.rectangle(side, side)
    corners = Lattice("square", turned=False).corners(np.array(board.cells))
    return Grid(board, warp(corner + (corners - corners.min(axis=(0, 1))) / steps))


def _has_glyphs_in_cells(greys: Floats, rows: int, cols: int) -> bool:
    """Whether glyphs stand at every place of a box, and keep off the lines that would part those places."""
    side, pixels = rows * cols, greys.astype(np.uint8)
    ink = cv2.absdiff(pixels, cv2.medianBlur(pixels, _SIZE + 1)).reshape(side, _SIZE, side, _SIZE)
    contrast = ink[:, _MIDDLE, :, _MIDDLE].max(axis=(1, 3))
    bold = max(_FAINTEST, _GLYPH * quantile(contrast.ravel(), 0.9))
    filled = contrast > bold
    if filled.mean() < _LEAST_FILLED or not filled.reshape(rows, cols, cols, rows).any(axis=(0, 2)).all():
        return False
    inside = ink[:, 2:-2, :, 2:-2].transpose(0, 2, 1, 3)[filled].astype(np.float32) ** 2
    places = (np.arange(2, _SIZE - 2) + 0.5) / _SIZE - 0.5
    off_centre = np.hypot(inside.sum(axis=1) @ places, inside.sum(axis=2) @ places) / inside.sum(axis=(1, 2))
    if quantile(off_centre, 0.5) > _CENTRED:
        return False
    for cells, glyphs, per_box in ((ink, filled, cols), (ink.transpose(2, 3, 0, 1), filled.T, rows)):
        crossed = np.minimum(cells[:-1, -1, :, _MIDDLE], cells[1:, 0, :, _MIDDLE]).max(axis=2) > bold
        beside_glyph = (glyphs[:-1] | glyphs[1:]) & (np.arange(1, side) % per_box > 0)[:, None]
        if crossed[beside_glyph].mean() > _MOST_CROSSED:
            return False
    return True
