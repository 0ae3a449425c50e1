"""Views for glyphs that the cell network would misread: those in wide cells, and those that fill theirs."""

from dataclasses import replace

import cv2
import numpy as np

from gridsight_vision.arrays import Floats, Pixels, median, median_colour
from gridsight_vision.detectors.ink import is_faint, measure_inks
from gridsight_vision.grid import Grid
from gridsight_vision.networks import CROP, Glyph, pooled, read_glyphs
from gridsight_vision.sampling import Sampler

_OBLONG = 1.7
"""A cell's longer side over its shorter. A slanted photograph of squares has less."""
_TINY, _CLOSER = 0.22, 0.55
"""Glyphs lower than this share of a view are looked at through that share of it."""
_INSIDE = slice(CROP // 4, -CROP // 4)
_FACE, _SHRUNK = slice(CROP // 16, -CROP // 16), 9 * CROP // 16
"""The part of a crop that is clear of thin lines, and the size at which a tall glyph is best read."""
_TALL = 0.65
"""Of a cell. The network has seen few glyphs that are taller, and small flaws in their outline mislead it."""
_SURE, _FEWEST = 0.9, 3
"""With so many tall glyphs in print that are less sure than this, the typeface is to blame."""
_AFAR = 4.0
"""The weight of the second reading, beside the first."""


def is_oblong(grid: Grid) -> bool:
    return grid.board.tiling == "square" and bool(_sides(grid).max() > _OBLONG * _sides(grid).min())


def unsqueezed(sampler: Sampler, grid: Grid) -> Pixels:
    """[cell, CROP, CROP, RGB]: a square from the middle of each cell, as in a spreadsheet."""
    box = np.outer((-0.5, 0.5), _sides(grid).min() / _sides(grid))
    cells = list(range(len(grid.board)))
    crops = sampler.boxes(grid, cells, box, (CROP, CROP))
    insides = np.ascontiguousarray(crops[:, _INSIDE, _INSIDE])
    marked = insides[~is_faint(insides)]
    is_tiny = len(marked) > 0 and median([ink.height for ink in measure_inks(marked, CROP)]) < _TINY
    return sampler.boxes(grid, cells, box * _CLOSER, (CROP, CROP)) if is_tiny else crops


def with_tall_ones_shrunk(crops: Pixels, glyphs: list[Glyph]) -> list[Glyph]:
    """Unsure glyphs that fill their cells are read again from afar, where a pixel font looks smooth."""
    unsure = [
        cell
        for cell, glyph in enumerate(glyphs)
        if glyph.text.isalnum() and glyph.probability < _SURE and glyph.handwritten < 0.5 < glyph.upright
    ]
    faces = crops[unsure, _FACE, _FACE]
    if len(unsure) < _FEWEST or median([ink.height for ink in measure_inks(faces, CROP)]) < _TALL:
        return glyphs
    views = np.tile(median_colour(faces).astype(np.uint8)[:, None, None], (1, CROP, CROP, 1))
    middle = slice((CROP - _SHRUNK) // 2, (CROP + _SHRUNK) // 2)
    views[:, middle, middle] = [
        cv2.resize(face, (_SHRUNK, _SHRUNK), interpolation=cv2.INTER_AREA) for face in faces
    ]
    read = list(glyphs)
    for cell, again in zip(unsure, read_glyphs(views), strict=True):
        read[cell] = replace(glyphs[cell], candidates=pooled((glyphs[cell], 1.0), (again, _AFAR)))
    return read


def _sides(grid: Grid) -> Floats:
    """A cell's usual width and height, in pixels."""
    return np.asarray(median(np.linalg.norm(grid.frames, axis=2), axis=0))
