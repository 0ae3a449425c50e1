"""Repaints a board in its own picture, keeping the grain of its colours."""

from collections.abc import Sequence

import cv2
import numpy as np

from gridsight_puzzles.marks.colour import colour_rgb, colours
from gridsight_puzzles.puzzle import Puzzle
from gridsight_vision.arrays import Floats, Ints, Pixels
from gridsight_vision.drawing.moves.cell_map import HALVED_ROWS, NO_CELL, cell_numbers, halved
from gridsight_vision.grid import Grid

GLOW = 50
"""Grey levels added before shades are compared, or a dark colour's grain would be garish in a light one."""
DEEPEST_SHADE = 0.14
"""What differs more from its region's colour is an old edge or a scribble, and is painted over."""
HATCHED = 0.25
"""Where more of the board than this differs so, its colours are patterns, and are copied whole."""


class Repainter:
    def __init__(self, pixels: Pixels, grid: Grid, puzzle: Puzzle) -> None:
        self._pixels, self._grid, self._puzzle = pixels, grid, puzzle
        hidden = [row for row in HALVED_ROWS if not _shows_whole(pixels, grid, row)]
        self._cells = cell_numbers(halved(grid, hidden), (pixels.shape[1], pixels.shape[0]))
        self._first = np.array(colours(puzzle))
        self._shades = self._measure_shades()
        on_board = self._cells != NO_CELL
        self._is_hatched = (np.abs(self._shades[on_board] - 1) > DEEPEST_SHADE).mean() > HATCHED

    def painted(self, state: Sequence[int]) -> Pixels:
        """The picture with each cell in the given colour."""
        now = np.array(state)
        # Changed cells spread by a pixel, over the blend at their old edges.
        changed = np.append(np.where(now != self._first, np.arange(len(now)), NO_CELL), NO_CELL)[self._cells]
        spread = cv2.dilate(changed.astype(np.float32), np.ones((3, 3))).astype(int)
        cells = np.where(changed != NO_CELL, changed, spread)
        y, x = np.nonzero(cells != NO_CELL)
        fresh = self._pixels.copy()
        fresh[y, x] = (self._copied if self._is_hatched else self._tinted)(x, y, cells[y, x], now)
        cover = cv2.blur((cells != NO_CELL).astype(np.float32), (2, 2))
        return cv2.blendLinear(fresh, self._pixels, cover, 1 - cover)

    def _measure_shades(self) -> Floats:
        """Each pixel's brightness beside the mean of its colour."""
        grey = cv2.cvtColor(self._pixels, cv2.COLOR_RGB2GRAY).astype(np.float32) + GLOW
        groups = np.append(self._first + 1, 0)[self._cells]
        means = np.bincount(groups.ravel(), grey.ravel()) / np.maximum(np.bincount(groups.ravel()), 1)
        return np.asarray(grey / means[groups])

    def _tinted(self, x: Ints, y: Ints, cells: Ints, now: Ints) -> Pixels:
        paints = np.array([colour_rgb(self._puzzle, colour) for colour in range(now.max() + 1)], np.float32)
        shades = self._shades[y, x]
        shades = np.where(
            np.abs(shades - 1) < 2 * DEEPEST_SHADE, shades.clip(1 - DEEPEST_SHADE, 1 + DEEPEST_SHADE), 1
        )
        return np.asarray((paints[now[cells]] * shades[:, None]).clip(0, 255))

    def _copied(self, x: Ints, y: Ints, cells: Ints, now: Ints) -> Pixels:
        """Takes each cell's pixels from the most central cell that had its colour and points its way."""
        centres, board = self._grid.centres, self._grid.board
        points = np.array([sum(position) % 2 * (board.tiling == "triangle") for position in board.cells])
        unlike = (self._first != now[:, None]) * 2 + (points != points[:, None])
        off_centre = np.linalg.norm(centres - centres.mean(axis=0), axis=1)
        sources = (unlike + off_centre / (off_centre.max() + 1)).argmin(axis=1)
        dx, dy = np.rint(centres[sources] - centres).astype(int)[cells].T
        height, width = self._cells.shape
        return np.asarray(self._pixels[(y + dy).clip(0, height - 1), (x + dx).clip(0, width - 1)])


def _shows_whole(pixels: Pixels, grid: Grid, row: int) -> bool:
    """Whether both halves of a row's cells look the same, as in a clean drawing but not on a screen."""
    polygons = grid.polygons[[position[0] == row for position in grid.board.cells]]
    halves = (polygons[:, :3:2] + polygons.mean(axis=1, keepdims=True)) / 2
    x, y = np.moveaxis(halves.clip(0, np.subtract(pixels.shape[1::-1], 1)).astype(int), -1, 0)
    return bool((pixels[y[:, 0], x[:, 0]] == pixels[y[:, 1], x[:, 1]]).all())
