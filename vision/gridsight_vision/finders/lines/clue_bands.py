"""Parts a board from the stacks of clues that are ruled like it, above and beside it."""

from itertools import product

import numpy as np

from gridsight_vision.arrays import Mask
from gridsight_vision.finders.lines.survey import Survey

_FEWEST_ROWS = 5
"""Of the board within the bands."""
_FULL = 0.85
"""The share of a band's innermost row that shows a glyph. A few clues are dimmed, or are a blank for 0."""
_MOST_GAPS = 0.05
"""A stack has no gaps, so few of a band's glyphs have none on their inner side."""
_UNPLAYED = 0.02
"""A board with more glyphs, and one row of clues, may be one of blocks and sums."""
_PLAYED, _RAGGED = 0.75, 0.6
"""The most of a board that crosses mark, and of a band's outermost row that stacks reach. A Sudoku that is
done but for one corner has more."""
_MOST_IN_CORNER = 0.3
"""The share of the corner between the bands that a title or a preview may mark."""
_GLYPH = 40
"""In grey levels."""


def clue_bands(survey: Survey, board: Mask) -> Mask:
    """The positions of the bands and of their corner, if the board has such, whichever way up it lies."""
    window = survey.window
    box = window.box(board)
    shape = np.ptp(window.positions[box], axis=0) + 1
    places = np.flatnonzero(box).reshape(shape)
    glyphs = board & survey.marked & (survey.interiors.figures > _GLYPH)
    for turns in range(4):
        turned = np.rot90(places, turns)
        if depths := _depths(glyphs[turned]):
            bands = box.copy()
            bands[turned[depths[0] :, depths[1] :]] = False
            return bands
    return np.zeros_like(board)


def _depths(glyphs: Mask) -> tuple[int, int] | None:
    """How many rows at the top and columns at the left are clues."""
    flaws = {}
    for top, left in product(_possible_depths(glyphs), _possible_depths(glyphs.T)):
        bands = [band for band in (glyphs[:top, left:], glyphs[top:, :left].T) if band.size]
        corner = glyphs[:top, :left]
        if not bands or corner.sum() > _MOST_IN_CORNER * corner.size or not all(map(_is_stacked, bands)):
            continue
        are_deep = min(top, left) > 1 and all(band[0].mean() <= _RAGGED for band in bands)
        if top + left > 1 and glyphs[top:, left:].mean() < (_PLAYED if are_deep else _UNPLAYED):
            # A player's crosses can pass for one more row of clues, but then a clue stands in the corner.
            flaws[top, left] = sum((~band[-1]).sum() for band in bands) + corner[-1:, -1:].sum()
    return min(flaws, key=flaws.__getitem__, default=None)


def _possible_depths(glyphs: Mask) -> list[int]:
    """Deepest first. A band's innermost row is full in its far half, which no other band takes."""
    far = glyphs[: max(len(glyphs) - _FEWEST_ROWS, 0), glyphs.shape[1] // 2 :]
    return [*(np.flatnonzero(far.mean(axis=1) >= _FULL)[::-1] + 1).tolist(), 0]


def _is_stacked(band: Mask) -> bool:
    """Of [outer to inner, stack] glyphs."""
    gaps = band[:-1] & ~band[1:]
    return bool(band[-1].mean() >= _FULL and gaps.sum() <= _MOST_GAPS * band.sum())
