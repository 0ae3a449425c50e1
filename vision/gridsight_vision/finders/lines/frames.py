"""A heavy frame shows where a board of squares ends, even where paint or glare hides the lines within it."""

import numpy as np

from gridsight_vision.arrays import Mask
from gridsight_vision.finders.lines.survey import Survey

_FRAMED = 0.85
"""The share of a line's sides that are heavy if it is part of a frame."""
_IN_PLACE = 0.12
"""In pitches. A frame's middle may lie this far from the lattice, as it is often drawn on the outside."""
_MOST_HEAVY = 0.4
"""If more of a board's outline within the frame is heavy too, it is a border, and the frame a page's."""


class Frame:
    """The heavy lines along the bounding box of some cells. Sides are numbered clockwise from the top."""

    def __init__(self, survey: Survey, cells: Mask) -> None:
        self._survey, self._window, self._cells = survey, survey.window, cells
        self._box = self._window.box(cells)
        self._heavy = survey.drawn & survey.heavy & (np.abs(survey.sides.offset) < _IN_PLACE)
        self._framed = [side for side in range(4) if self._runs_along(self._box, side, self._heavy)]

    @property
    def _is_partial(self) -> bool:
        return 2 <= len(self._framed) < 4

    def inside(self) -> Mask:
        """All the positions within the frame if it closes beyond the cells, or else none."""
        nothing = np.zeros_like(self._cells)
        if not self._is_partial:
            return nothing
        survey, window, box = self._survey, self._window, self._box
        closing = (survey.drawn & survey.heavy) | survey.cut  # so far out, the warp is only roughly right
        for side in range(4):
            while not self._runs_along(box, side, closing):
                row = window.beside(box)[:, (side + 2) % 4] & ~box
                if not (row.any() and survey.interiors.visible[row].all()):
                    return nothing
                box = box | row
        outline = survey.outline(self._cells) & window.between(box)
        is_closed = all(self._runs_along(box, side, closing) for side in range(4))
        is_bordered = (self._heavy & ~survey.repainted)[outline].sum() > _MOST_HEAVY * outline.sum()
        return box if is_closed and not is_bordered and (box != self._box).any() else nothing

    def leads(self) -> Mask:
        """The positions along which a partial frame runs on, so that the next survey looks further there."""
        window, found = self._window, np.zeros_like(self._cells)
        for side in self._framed if self._is_partial else ():
            rim, axis = self._rim(self._box, side), window.positions[:, side % 2]
            found |= window.cluster((axis == axis[rim][0]) & (self._heavy[window.sides[:, side]] | rim), rim)
        return found & ~self._box

    def _rim(self, box: Mask, side: int) -> Mask:
        return box & ~self._window.beside(box)[:, side]

    def _runs_along(self, box: Mask, side: int, lines: Mask) -> bool:
        along = lines[self._window.sides[self._rim(box, side), side]]
        return bool(along.sum() > _FRAMED * len(along))
