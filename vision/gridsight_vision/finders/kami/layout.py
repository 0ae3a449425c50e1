"""A screen's layout is where its toolbar, its board and the board's cells lie, before any colour is read."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from gridsight_vision.arrays import Floats, Ints, Mask
from gridsight_vision.finders.kami.bounds import Bounds
from gridsight_vision.finders.kami.hatching import with_texture
from gridsight_vision.finders.kami.lattice import Lattice
from gridsight_vision.finders.kami.samples import (
    WHOLE,
    Samples,
    points_in_boxes,
    points_in_cells,
    shown_widths,
)
from gridsight_vision.finders.kami.toolbar import Toolbar
from gridsight_vision.finders.kami.view import View
from gridsight_vision.grid import Grid

SPECK, SLIVER = 0.3, 0.22
"""In pitches: the length of one, and the breadth of the other."""


@dataclass(frozen=True, eq=False)
class Layout:
    view: View
    toolbar: Toolbar | None
    lattice: Lattice
    bounds: Bounds
    is_hatched: bool

    @property
    def has_wash(self) -> bool:
        """Whether it may have KAMI 2's empty space."""
        return self.bounds.is_kami and self.lattice.tiling == "triangle"

    @cached_property
    def grid(self) -> Grid:
        """In the view. It has a cell for every place within the bounds, empty or not."""
        return self.lattice.cover(self.bounds.box)

    @cached_property
    def samples(self) -> Samples:
        points, shown = self._points
        return self._textured(Samples.at(self.view, points).at_points(shown))

    @cached_property
    def swatches(self) -> Floats:
        """[swatch, channel]: the palette's colours. Empty without one."""
        if not self.toolbar:
            return self.samples.colours[:0]
        points = points_in_boxes([self.view.find(box) for box in self.toolbar.swatches])
        return self._textured(Samples.at(self.view, points)).colours

    @cached_property
    def pairs(self) -> Ints:
        """[edge, 2]: the cells that touch."""
        return np.array(self.grid.board.edges)

    @cached_property
    def is_whole(self) -> Mask:
        shown = shown_widths(self.grid.polygons, self.bounds.shown)
        return np.asarray((shown > WHOLE * self.lattice.pitch).all(axis=1))

    @cached_property
    def is_speck(self) -> Mask:
        """The cells of which the screen's edge leaves only a tip."""
        return np.asarray(self.samples.extents.max(axis=0) < SPECK * self.lattice.pitch)

    @cached_property
    def is_shown(self) -> Mask:
        """A hatching takes more than a speck to tell."""
        return np.asarray(self._points[1].any(axis=1) & ~(self.is_speck & self.is_hatched))

    @cached_property
    def is_clear(self) -> Mask:
        """The cells that are plain, and more than a sliver."""
        spread = self.samples.extents.min(axis=0)
        return np.asarray(self.is_shown & self.samples.is_plain & (spread > SLIVER * self.lattice.pitch))

    @cached_property
    def _points(self) -> tuple[Floats, Mask]:
        return points_in_cells(self.grid.polygons, self.bounds.shown, self.lattice.pitch)

    def _textured(self, samples: Samples) -> Samples:
        return with_texture(samples, self.view) if self.is_hatched else samples
