"""A number in every cell, of which a player has shaded some and ringed others."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from gridsight_puzzles.outcome import Doubt
from gridsight_puzzles.puzzle import BLACK, WHITE, edited, in_cell
from gridsight_vision.arrays import Floats, Mask, grey, median
from gridsight_vision.completeness.symptoms import CHECK, open_ends
from gridsight_vision.networks import CROP, EMPTY, SHADED
from gridsight_vision.observation import Observation
from gridsight_vision.readers.contents import Meaning, read_contents, with_contents
from gridsight_vision.readers.doubts import doubted_at
from gridsight_vision.readers.subject import Subject, is_worth_reading
from gridsight_vision.reading import Reading, doubted

_WRITTEN = 0.6
"""Of the cells. No more than about a third are ever black."""
_FILLED, _GREYED = 55, 0.55
"""A shaded cell stands out by so many grey levels, or its number has this share of the usual contrast."""
_BEYOND_THE_SIDE, _LOST = 0.1, 1e-3
"""The odds of a number above the side's length, or of a 0, and of no number in a cell that is not shaded."""
_LEGIBLE = 0.9
"""A number that is read as surely as this has nothing over it."""
_UNSHADED = 0.3
"""The odds of each cell that shows no number and no shading either."""
_WHOLE_RING = 0.9
"""The share of the bearings on which a ring must be met."""
_MIDDLE = slice(CROP // 4, 3 * CROP // 4)
"""The part of a crop that shows a number and its paper, and no ring."""
_RADII = np.arange(0.34, 0.48, 0.015)
"""Of a ring, in pitches."""
_BEARINGS = np.radians([angle + turn for angle in (30, 45, 60) for turn in range(0, 360, 90)])
"""Towards the corners, where a ring is clear of both the number and the lines."""


def read_numerals(subject: Subject, reading: Reading) -> Iterator[Reading]:
    observation, board = subject.observation, reading.puzzle.board
    glyphs = observation.glyphs
    if np.mean([glyph.text.isdigit() for glyph in glyphs]) < _WRITTEN:
        return
    meanings = {
        str(n): Meaning("clue", n, 1 if 0 < n <= max(board.span) else _BEYOND_THE_SIDE) for n in range(100)
    }
    meanings |= dict.fromkeys((EMPTY, SHADED), Meaning("clue", None, _LOST))
    reading = with_contents(reading, read_contents(glyphs, meanings))
    if not (subject.is_named or is_worth_reading(subject, reading)):
        return
    is_shaded, is_ringed = _are_shaded(observation), _are_ringed(observation)
    is_shaded |= [glyph.text == SHADED for glyph in glyphs]
    shades = (
        in_cell("shade", cell, BLACK if is_shaded[cell] else WHITE)
        for cell in np.flatnonzero(is_shaded | is_ringed).tolist()
    )
    reading = replace(reading, puzzle=edited(reading.puzzle, shades))
    hidden = [cell for cell, clue in enumerate(reading.puzzle.clues) if clue is None]
    message = "No number is seen in {}. The answer holds only if that shading is right."
    reading = doubted_at(reading, hidden, message, _UNSHADED ** int((~is_shaded[hidden]).sum()))
    if board.span[0] != board.span[1] and open_ends(observation):
        reading = doubted(reading, [Doubt((), f"The board may run on beyond what was read: {CHECK}")])
    yield reading


def _are_shaded(observation: Observation) -> Mask:
    """Each stands out from the cells beside it too, as a cell in a shadow does not."""

    def beside(values: Floats) -> Floats:
        return np.array([median(values[list(near)]) for near in observation.grid.board.neighbours])

    def stand_out(levels: Floats) -> Mask:
        return np.asarray(np.minimum(abs(levels - beside(levels)), abs(levels - median(levels))) > _FILLED)

    glyphs = observation.glyphs
    contrasts = np.ptp(grey(observation.crops[:, _MIDDLE, _MIDDLE]), axis=(1, 2))
    is_greyed = contrasts < _GREYED * np.minimum(beside(contrasts), median(contrasts))
    # A heavy number covers most of its cell's middle, so behind a number the corners must stand out too.
    is_filled = stand_out(observation.fills) & (
        stand_out(grey(observation.corner_colours)) | [glyph.legibility < _LEGIBLE for glyph in glyphs]
    )
    return np.asarray(is_filled | (is_greyed & [glyph.text != EMPTY for glyph in glyphs]))


def _are_ringed(observation: Observation) -> Mask:
    x, y = (
        np.rint(CROP * (0.5 + np.outer(way(_BEARINGS), _RADII)) - 0.5).astype(int) for way in (np.cos, np.sin)
    )
    depths = np.abs(observation.crops[:, y, x].mean(axis=3) - observation.fills[:, None, None])
    return np.asarray((np.ptp(depths, axis=2) > _FILLED / 2).mean(axis=1) > _WHOLE_RING)
