"""What can be seen of one grid, one way up. Each kind of evidence is gathered when a genre first asks."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, wraps
from typing import TypeVar, cast

import numpy as np

from gridsight_puzzles.outcome import Doubt
from gridsight_puzzles.places import CellSide, Place, side_places
from gridsight_vision.arrays import Floats, Mask, Pixels, grey, median, median_colour
from gridsight_vision.detectors.borders import Borders, measure_borders
from gridsight_vision.detectors.boxes import box_width
from gridsight_vision.detectors.discs import Discs, find_discs
from gridsight_vision.detectors.glyph_sizes import is_oblong, unsqueezed, with_tall_ones_shrunk
from gridsight_vision.detectors.ink import Ink, is_faint, measure_inks
from gridsight_vision.detectors.side_marks import MarkedSides
from gridsight_vision.detectors.vertices import dotted_share
from gridsight_vision.grid import Grid
from gridsight_vision.networks import (
    BLANK,
    CROP,
    EMPTY,
    LABEL_BOX,
    LABEL_CROP,
    SIGNS,
    TRAITS,
    Glyph,
    Label,
    Ocr,
    Shapes,
    read_glyphs,
    read_labels,
    read_shapes,
)
from gridsight_vision.sampling import Sampler

Found = TypeVar("Found")

_DARK = 110
"""The grey level below which paper counts as a dark theme."""
_SURE = 0.9
"""A glyph read at this probability gains nothing from a second opinion."""
_THUMBNAIL = 16
"""Pixels of pitch. Below this, shrinking may have dropped a whole stroke, and what is left looks sure."""
_INSIDE = slice(3 * CROP // 16, 13 * CROP // 16)
"""The part of a cell's crop that is clear of the lines."""
_CORNERS = np.array([9, 12, 15, 48, 51, 54]) * CROP // 64
"""The rows and columns of a crop that lie between its middle and its lines."""


@dataclass(frozen=True, eq=False)
class Observation:
    sampler: Sampler
    grid: Grid
    ocr: Ocr
    doubts: tuple[Doubt, ...] = ()
    """What the user must be told of any reading that is made this way up."""
    found: dict[object, object] = field(default_factory=dict, init=False, repr=False)
    """By detector. See `once`."""

    def only(self, cells: Sequence[int]) -> "Observation":
        return self if len(cells) == len(self.grid.board) else replace(self, grid=self.grid.only(cells))

    @cached_property
    def room(self) -> float:
        """The width of a cell's own box, in pitches."""
        return box_width(self.sampler, self.grid)

    @cached_property
    def crops(self) -> Pixels:
        if is_oblong(self.grid):
            return unsqueezed(self.sampler, self.grid)
        return self.sampler.cells(self.grid, CROP, self.room if self.room < 1 else None)

    @cached_property
    def _insides(self) -> Pixels:
        return np.ascontiguousarray(self.crops[:, _INSIDE, _INSIDE])

    @cached_property
    def is_faint(self) -> Mask:
        return is_faint(self._insides)

    @cached_property
    def first_glance(self) -> list[Glyph]:
        """The built-in reader's view alone, which is enough to tell which way is up."""
        marked = np.flatnonzero(~self.is_faint).tolist()
        found = dict(zip(marked, read_glyphs(self.crops[marked]), strict=True))
        return [found.get(cell, BLANK) for cell in range(len(self.crops))]

    @cached_property
    def glyphs(self) -> list[Glyph]:
        glyphs = list(with_tall_ones_shrunk(self.crops, self.first_glance))
        sure = {"builtin": 0.0, "auto": _SURE, "tesseract": np.inf}[self.ocr]
        as_first = (cell for cell, glyph in enumerate(glyphs) if glyph is self.first_glance[cell])
        if again := [cell for cell in as_first if glyphs[cell].probability < sure]:
            for cell, glyph in zip(again, read_glyphs(self.crops[again], self.ocr), strict=True):
                glyphs[cell] = glyph
        return list(map(_softened, glyphs)) if self.grid.pitch < _THUMBNAIL else glyphs

    @cached_property
    def fills(self) -> Floats:
        """Each cell's grey level behind whatever is written in it."""
        return median(grey(self._insides[:, ::4, ::4]).reshape(len(self.crops), -1), axis=1)

    @cached_property
    def colours(self) -> Pixels:
        """[cell, RGB], behind whatever is written in it."""
        return median_colour(self._insides[:, ::4, ::4]).astype(np.uint8)

    @cached_property
    def corner_colours(self) -> Pixels:
        """[cell, RGB], where even a large symbol leaves some of it in sight."""
        return median_colour(self.crops[:, _CORNERS[:, None], _CORNERS]).astype(np.uint8)

    @cached_property
    def inks(self) -> dict[int, Ink]:
        """For each cell with a mark in it."""
        marked = [cell for cell, glyph in enumerate(self.glyphs) if glyph.text != EMPTY]
        return dict(zip(marked, measure_inks(self._insides[marked], CROP), strict=True)) if marked else {}

    @cached_property
    def is_dark(self) -> bool:
        """Whether it is light on dark. The glyphs tell best: paper may be dim, and cells shaded."""
        written = [cell for cell, glyph in enumerate(self.glyphs) if glyph.upright > 0.5]
        if not written:
            return bool(median(self.fills) < _DARK)
        return bool(median(self._insides[written].mean(axis=(1, 2, 3)) - self.fills[written]) > 0)

    @cached_property
    def borders(self) -> Borders:
        return measure_borders(self.sampler, self.grid)

    @cached_property
    def sides(self) -> dict[Place, CellSide]:
        """Each side once, as the cell that it is looked at from."""
        return dict(side_places(self.grid.board))

    @cached_property
    def side_marks(self) -> MarkedSides:
        return MarkedSides(self.sampler, self.grid, self.sides)

    def signs(self, *names: str) -> Floats:
        """[side, name]: the probability that each of these stands at its middle."""
        return self.side_marks.signs[:, [SIGNS.index(name) for name in names]]

    @cached_property
    def shapes(self) -> Shapes:
        return read_shapes(self.crops)

    def trait(self, name: str) -> Floats:
        """The probability that each cell has it."""
        return self.shapes.traits[:, TRAITS.index(name)]

    @cached_property
    def dotted_share(self) -> float:
        """Of the vertices."""
        return dotted_share(self.sampler, self.grid)

    @cached_property
    def discs(self) -> Discs:
        return find_discs(self.sampler, self.grid)

    @cached_property
    def labels(self) -> list[Label]:
        """The small text at each cell's top left."""
        return self.labels_at(range(len(self.grid.board)), (0, 0))

    def labels_at(self, cells: Iterable[int], shift: tuple[float, float]) -> list[Label]:
        """The small text that lies so many pitches right of, and below, those cells' top left."""
        cells, known = list(cells), self._labels.setdefault(shift, {})
        unread = [cell for cell in cells if cell not in known]
        crops = self.sampler.boxes(self.grid, unread, np.reshape(LABEL_BOX, (2, 2)) + shift, LABEL_CROP)
        known.update(zip(unread, read_labels(crops), strict=True))
        return [known[cell] for cell in cells]

    @cached_property
    def _labels(self) -> dict[tuple[float, float], dict[int, Label]]:
        """Those that have been read, by their shift and cell."""
        return {}


def once(detect: Callable[[Observation], Found]) -> Callable[[Observation], Found]:
    """For a detector that several genres ask: the observation keeps what it found."""

    @wraps(detect)
    def remembering(observation: Observation) -> Found:
        if detect not in observation.found:
            observation.found[detect] = detect(observation)
        return cast(Found, observation.found[detect])

    return remembering


def _softened(glyph: Glyph) -> Glyph:
    total = sum(probability**0.5 for _, probability in glyph.candidates)
    return replace(glyph, candidates=tuple((text, p**0.5 / total) for text, p in glyph.candidates))
