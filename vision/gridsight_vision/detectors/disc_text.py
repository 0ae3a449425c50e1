"""Reads the text in discs, and tells discs from round digits."""

from dataclasses import replace

import numpy as np

from gridsight_vision.networks import BLANK, CROP, DOT, EMPTY, OTHER, SHADED, Glyph, pooled, read_glyphs
from gridsight_vision.observation import Observation, once

_SPAN = 2.2
"""In radii. A digit then fills as much of its view as it would of a cell."""
_INSIDE = 0.82
"""In radii: clear of the rim."""
_FLAT = 40
"""Levels. A disc that varies less holds no text."""
_LEGIBLE = 0.8
_SURE = 0.98
"""A cell that is read at this probability needs no closer look at its disc."""
_IN_DISCS = 0.7
"""A board with discs has this share of its numbers in them. The rim of a 0 or an 8 is no disc."""
_ROOM_FOR_TEXT = 0.26
"""In pitches. A smaller disc has no number in it, though a hollow one looks like a 0."""
BLANK_DISC = replace(BLANK, candidates=((OTHER, 1.0),))


def is_legible(glyph: Glyph) -> bool:
    return glyph.text.isalnum() and glyph.legibility > _LEGIBLE


@once
def disc_cells(observation: Observation) -> list[int]:
    """The cells that hold a disc. There are none if those that seem to are some of the board's digits."""
    cells = observation.discs.cells
    written = {cell for cell, glyph in enumerate(observation.glyphs) if is_legible(glyph)}
    bare = written.difference(cells)
    if observation.discs.radius < _ROOM_FOR_TEXT:
        bare |= {cell for cell in written if observation.glyphs[cell].text != "0"}
    return cells if len(bare) <= (1 - _IN_DISCS) * len(bare.union(cells)) else []


@once
def glyphs_among_discs(observation: Observation) -> list[Glyph]:
    """For each cell. A disc is never read as empty, and any other cell only as empty or as plain text."""
    cells = disc_cells(observation)
    glyphs = [g if is_legible(g) else BLANK if cells else _text_or_nothing(g) for g in observation.glyphs]
    if cells and {glyph.text for cell, glyph in enumerate(glyphs) if cell not in cells} <= {EMPTY, "1"}:
        # Where all else is in discs, a bare 1 is the end of a player's line.
        glyphs = [BLANK if glyph.text == "1" else glyph for glyph in glyphs]
    for cell, within in zip(cells, _within(observation, cells), strict=True):
        glyphs[cell] = _blended(within, observation.glyphs[cell])
    return glyphs


def show_no_turn(observation: Observation) -> bool:
    """Whether its marks are discs that read well as shown, or are blank and alike any way up."""
    cells = disc_cells(observation)
    marked = {cell for cell, glyph in enumerate(observation.glyphs) if glyph.text not in (EMPTY, SHADED, DOT)}
    if not cells or len(cells) < _IN_DISCS * len(marked.union(cells)):
        return False
    glyphs = [glyphs_among_discs(observation)[cell] for cell in cells]
    is_read = all(map(is_legible, glyphs))
    return is_read or sum(glyph is BLANK_DISC for glyph in glyphs) >= _IN_DISCS * len(cells)


def _text_or_nothing(glyph: Glyph) -> Glyph:
    """A player's line may make a bare number look like any mark, and an empty cell look like a 1."""
    candidates = tuple(
        (text if text.isalnum() and text != "1" else EMPTY, odds) for text, odds in glyph.candidates
    )
    return replace(glyph, candidates=candidates)


def _within(observation: Observation, cells: list[int]) -> list[Glyph]:
    """Each disc alone, as if its colour filled the cell."""
    if not cells:
        return []
    crops = observation.sampler.cells(observation.grid.only(cells), CROP, _SPAN * observation.discs.radius)
    offsets = (np.arange(CROP) + 0.5 - CROP / 2) * _SPAN / CROP
    is_inside = np.hypot(*np.meshgrid(offsets, offsets)) < _INSIDE
    crops[:, ~is_inside] = observation.discs.collars[cells, None]
    marked = np.flatnonzero(np.ptp(crops, axis=(1, 2)).max(axis=1) > _FLAT).tolist()
    found = dict(zip(marked, read_glyphs(crops[marked]), strict=True))
    return [found.get(number, BLANK) for number in range(len(cells))]


def _blended(within: Glyph, whole: Glyph) -> Glyph:
    """A view counts for as much as it is sure. A disc that is blank within is not a 0."""
    if is_legible(whole) and whole.text != "0" and whole.probability > _SURE:
        return whole
    if within.text == EMPTY:
        return BLANK_DISC
    candidates = pooled(*((_as_inked(view), _trust(view)) for view in (within, whole)))
    return Glyph(candidates, whole.handwritten, max(within.upright, whole.upright))


def _as_inked(glyph: Glyph) -> Glyph:
    return replace(glyph, candidates=tuple((text or OTHER, odds) for text, odds in glyph.candidates))


def _trust(glyph: Glyph) -> float:
    """From 1 to 100, as the odds of its text."""
    return 1 / (1.01 - glyph.probability) if glyph.text.isalnum() else 1
