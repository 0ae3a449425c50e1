"""Decides which positions of a window are cells, and which of its lines the warp should follow."""

from functools import cached_property

import numpy as np

from gridsight_vision.arrays import Mask
from gridsight_vision.finders.lines.areas import Areas, beyond_border, holes, missing_tiles, notches
from gridsight_vision.finders.lines.evidence import Evidence
from gridsight_vision.finders.lines.margins import panels
from gridsight_vision.finders.lines.rectangles import Frame, Rows

_CRISP = 0.25
"""A faint line is still no print if the clutter beside it has less than this share of its contrast."""
_WIDEST_BORDER = 0.15
"""An outline this many pitches wider than the usual line takes in a frame or a key, and misleads."""


class Extent:
    def __init__(self, evidence: Evidence) -> None:
        self.evidence, self.window, self.areas = evidence, evidence.window, Areas(evidence)

    @cached_property
    def cells(self) -> Mask:
        evidence, areas = self.evidence, self.areas
        if self.window.lattice.tiling == "square":
            board = self._ruled | self.framed_in
            board = board & ~panels(areas, board)
        else:
            board = self._ruled & ~beyond_border(areas, self._ruled)
        if not evidence.has_border(board):
            return board
        if areas.is_tiled:
            return board & ~missing_tiles(areas)
        return board & ~holes(areas, board, unsure=board & ~(evidence.closed | self._fringe | self.framed_in))

    @cached_property
    def promising(self) -> Mask:
        """The cells, and what may join them when the window is wider: painted areas, and the cells beyond."""
        evidence, window = self.evidence, self.window
        # Black ends at a cell on some side. A mere tint could be a shadow, unless it does so on two.
        edged = self.areas.tinted & (evidence.repainted[window.sides].sum(axis=1) + self.areas.solid >= 2)
        beyond = evidence.closed & window.beside(edged).any(axis=1)
        found = window.cluster(self.cells | edged | beyond, evidence.known) | self.cells
        return found | Frame(evidence, self.cells).leads() if window.lattice.tiling == "square" else found

    @cached_property
    def lines(self) -> Mask:
        """The sides whose lines are the board's own. What lies around a board with no border is not."""
        evidence, sides = self.evidence, self.evidence.sides
        border = evidence.outline(self.cells) & evidence.has_border(self.cells)
        border &= sides.width < sides.usual_width + _WIDEST_BORDER
        return evidence.drawn & ~evidence.misplaced & (self.window.between(self.cells) | border)

    @cached_property
    def leads(self) -> Mask:
        """Lines past the cells that may be the board's too. Once the warp follows them, a round tells."""
        evidence, window = self.evidence, self.window
        next_door = (window.beside(self.cells) & ~evidence.heavy[window.sides]).any(axis=1) & ~evidence.marked
        return evidence.drawn & window.around(evidence.closed & ~self.cells & (next_door | self.promising))

    @cached_property
    def framed_in(self) -> Mask:
        """The squares that are cells only because the board's frame runs round them."""
        if self.window.lattice.tiling != "square":
            return np.zeros_like(self._ruled)
        within = self._ruled if self._ruled.any() else self.evidence.seeded
        return Frame(self.evidence, within).inside() & ~self._ruled

    @cached_property
    def _ruled(self) -> Mask:
        """The cells that the lines show. On squares, whole rows are judged too."""
        evidence, areas = self.evidence, self.areas
        board = (self._core & ~notches(areas, self._core | self._fringe)) | self._fringe
        if self.window.lattice.tiling != "square":
            return board
        visible, ruled = evidence.interiors.visible, evidence.alike
        rows = Rows(self.window, visible, areas.blank, evidence.marked, ruled, self._excused, evidence.heavy)
        return rows.squared_up(board, evidence.seeded)

    @cached_property
    def _core(self) -> Mask:
        """Closed positions, and the areas among them in which paint or wear hides the lines."""
        evidence, window, areas = self.evidence, self.window, self.areas
        closed = window.cluster(evidence.closed | areas.enclosed, evidence.known) & evidence.closed
        among = areas.enclosed & areas.throughout(window.box(closed))
        return window.cluster(evidence.closed | among | areas.painted, evidence.known)

    @cached_property
    def _fringe(self) -> Mask:
        """The outer cells of a board with no border: its lines run out from the core on both their flanks."""
        evidence, window = self.evidence, self.window
        lined, inwards = (evidence.traced & evidence.alike)[window.sides], window.beside(self._core)
        free = ~self._core & evidence.interiors.visible
        attached = (lined & inwards & ~evidence.heavy[window.sides]).any(axis=1)
        flanks, open_sides = (lined & ~inwards).sum(axis=1), (~lined).sum(axis=1)
        flanked = free & attached & ((flanks >= 2) | ((flanks == 1) & (open_sides <= 1)))
        towards = lined & window.beside(flanked)
        corners = free & towards.any(axis=1) & ((towards | (lined & inwards)).sum(axis=1) >= 2)
        return np.asarray(flanked | corners)

    @cached_property
    def _excused(self) -> Mask:
        """The sides that may part two cells without looking like the board's lines."""
        evidence, window, areas = self.evidence, self.window, self.areas
        highlighted = self._core & areas.throughout(areas.tinted)
        hidden = (
            window.between(areas.painted | highlighted | evidence.seeded) | evidence.repainted | evidence.cut
        )
        crowded = evidence.traced & evidence.drawn & window.around(evidence.closed & ~evidence.marked)
        faint = (
            evidence.traced
            & window.between(evidence.closed)
            & (evidence.sides.clutter < _CRISP * evidence.sides.contrast)
        )
        return hidden | crowded | faint
