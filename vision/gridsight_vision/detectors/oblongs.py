"""Wide cells, as in a spreadsheet. A view of a whole one would squeeze its glyph, which may be tiny too."""

import numpy as np

from gridsight_vision.arrays import Floats, Pixels, median
from gridsight_vision.detectors.ink import is_faint, measure_inks
from gridsight_vision.grid import Grid
from gridsight_vision.networks import CROP
from gridsight_vision.sampling import Sampler

_OBLONG = 1.7
"""A cell's longer side over its shorter. A slanted photograph of squares has less."""
_TINY, _CLOSER = 0.22, 0.55
"""Glyphs lower than this share of a view are looked at through that share of it."""
_INSIDE = slice(CROP // 4, -CROP // 4)


def is_oblong(grid: Grid) -> bool:
    return grid.board.tiling == "square" and bool(_sides(grid).max() > _OBLONG * _sides(grid).min())


def unsqueezed(sampler: Sampler, grid: Grid) -> Pixels:
    """[cell, CROP, CROP, RGB]: a square from the middle of each cell."""
    box = np.outer((-0.5, 0.5), _sides(grid).min() / _sides(grid))
    cells = list(range(len(grid.board)))
    crops = sampler.boxes(grid, cells, box, (CROP, CROP))
    insides = np.ascontiguousarray(crops[:, _INSIDE, _INSIDE])
    marked = insides[~is_faint(insides)]
    is_tiny = len(marked) > 0 and median([ink.height for ink in measure_inks(marked, CROP)]) < _TINY
    return sampler.boxes(grid, cells, box * _CLOSER, (CROP, CROP)) if is_tiny else crops


def _sides(grid: Grid) -> Floats:
    """A cell's usual width and height, in pixels."""
    return np.asarray(median(np.linalg.norm(grid.frames, axis=2), axis=0))
