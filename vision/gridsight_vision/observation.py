"""What can be seen of one grid, one way up. Each kind of evidence is gathered when a genre first asks."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from gridsight_puzzles.outcome import Doubt
from gridsight_vision.arrays import Floats, Pixels
from gridsight_vision.detectors.borders import Borders, measure_borders
from gridsight_vision.detectors.ink import is_faint, measure_inks
from gridsight_vision.grid import Grid
from gridsight_vision.networks import BLANK, CROP, DOT_CROP, EMPTY, Glyph, Ocr, read_dots, read_glyphs
from gridsight_vision.sampling import Sampler

Side = tuple[int, int]
"""A cell, and which of its sides."""

_DOT_SPAN = 0.7
"""Pitches, as the dot reader was trained."""
_DARK = 110
"""The grey level below which paper counts as a dark theme."""
_SURE = 0.9
"""A glyph read at this probability gains nothing from a second opinion."""
_THUMBNAIL = 16
"""Pixels of pitch. Below this, shrinking may have dropped a whole stroke, and what is left looks sure."""
_INSIDE = slice(3 * CROP // 16, 13 * CROP // 16)
"""The part of a cell's crop that is clear of the lines."""


@dataclass(frozen=True, eq=False)
class Observation:
    sampler: Sampler
    grid: Grid
    ocr: Ocr
    doubts: tuple[Doubt, ...] = ()
    """What the user must be told of any reading that is made this way up."""

    @cached_property
    def crops(self) -> Pixels:
        return self.sampler.cells(self.grid, CROP)

    @cached_property
    def _insides(self) -> Pixels:
        return np.ascontiguousarray(self.crops[:, _INSIDE, _INSIDE])

    @cached_property
    def first_glance(self) -> list[Glyph]:
        """The built-in reader's view alone, which is enough to tell which way is up."""
        marked = np.flatnonzero(~is_faint(self._insides)).tolist()
        found = dict(zip(marked, read_glyphs(self.crops[marked]), strict=True))
        return [found.get(cell, BLANK) for cell in range(len(self.crops))]

    @cached_property
    def glyphs(self) -> list[Glyph]:
        glyphs = list(self.first_glance)
        sure = {"builtin": 0.0, "auto": _SURE, "tesseract": np.inf}[self.ocr]
        if again := [cell for cell, glyph in enumerate(glyphs) if glyph.probability < sure]:
            for cell, glyph in zip(again, read_glyphs(self.crops[again], self.ocr), strict=True):
                glyphs[cell] = glyph
        return list(map(_softened, glyphs)) if self.grid.pitch < _THUMBNAIL else glyphs

    @cached_property
    def fills(self) -> Floats:
        """Each cell's grey level behind whatever is written in it."""
        sparse = self._insides[:, ::4, ::4]
        return np.asarray(np.median(sparse.mean(axis=3), axis=(1, 2)))

    @cached_property
    def inks(self) -> dict[int, Floats]:
        """For each cell with a mark in it, as `measure_inks` gives."""
        marked = [cell for cell, glyph in enumerate(self.glyphs) if glyph.text != EMPTY]
        return dict(zip(marked, measure_inks(self._insides[marked]), strict=True)) if marked else {}

    @cached_property
    def is_dark(self) -> bool:
        """Whether it is light on dark. The glyphs tell best: paper may be dim, and cells shaded."""
        written = [cell for cell, glyph in enumerate(self.glyphs) if glyph.upright > 0.5]
        if not written:
            return bool(np.median(self.fills) < _DARK)
        return bool(np.median(self._insides[written].mean(axis=(1, 2, 3)) - self.fills[written]) > 0)

    @cached_property
    def borders(self) -> Borders:
        return measure_borders(self.sampler, self.grid)

    @cached_property
    def dots(self) -> dict[Side, list[float]]:
        """The probabilities of no dot, a light one and a dark one, for one side of each line."""
        sides = [
            (cell, side)
            for cell, others in enumerate(self.grid.board.across)
            for side, other in enumerate(others)
            if other is None or cell < other
        ]
        crops = self.sampler.sides(self.grid, sides, (DOT_CROP, DOT_CROP), _DOT_SPAN)
        return dict(zip(sides, read_dots(crops).tolist(), strict=True))


def _softened(glyph: Glyph) -> Glyph:
    total = sum(probability**0.5 for _, probability in glyph.candidates)
    return replace(glyph, candidates=tuple((text, p**0.5 / total) for text, p in glyph.candidates))
