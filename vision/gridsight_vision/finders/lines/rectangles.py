"""Judges a board of squares by whole rows, and by its frame.

A row is better evidence than a cell: print closes one by chance, and blur opens one. A heavy frame shows
where the board ends even where paint or glare hides the lines within it.
"""

from typing import NamedTuple

import numpy as np

from gridsight_vision.arrays import Mask
from gridsight_vision.finders.lattice import Window
from gridsight_vision.finders.lines.evidence import Evidence

_KEEP, _ADD, _CROSS_BORDER = 0.6, 0.7, 0.85
"""The share of the sides within an outer row that must be ruled: to keep the row, to add one in which no
cell closed, and to take one from beyond a heavy line, which is most likely the board's border."""
_GUTTER = 0.4
"""A row with a smaller share ruled, if it is blank or beyond a heavy line, is the space around the board."""
_FEWEST_CLEAR = 2
"""One line may run on past a board by chance."""
_FENCE = 0.7
"""The share of a line's sides that must be heavy for the line to be."""
_LEAST_FILL, _LEAST_SHARE = 0.7, 0.87
"""A board is a rectangle if one is this full and holds this share of its cells. A net's flaps hold more."""

_FRAMED = 0.85
"""The share of a line's sides that are heavy if it is part of a frame."""
_IN_PLACE = 0.12
"""In pitches. A frame's middle may lie this far from the lattice, as it is often drawn on the outside."""
_MOST_HEAVY = 0.4
"""If more of a board's outline within the frame is heavy too, it is a border, and the frame a page's."""


class Rows(NamedTuple):
    """Judges a square board's rows and columns, which are both called rows here."""

    window: Window
    visible: Mask
    blank: Mask
    marked: Mask
    ruled: Mask
    """The sides that look like the board's lines."""
    excused: Mask
    """The sides that count as ruled in keeping a row, though not in adding one."""
    heavy: Mask

    def squared_up(self, board: Mask, seeded: Mask) -> Mask:
        """Drops the rows that are only print or space, and mends a board that is nearly a rectangle."""
        board = self._trimmed(self.window.cluster(board & ~self._gutters(board, seeded), seeded))
        box = self.window.nearest_rectangle(board, _LEAST_FILL, _LEAST_SHARE)
        return board if box is None else self._extended(box)

    def _gutters(self, board: Mask, seeded: Mask) -> Mask:
        gutters = np.zeros_like(board)
        for axis in self.window.positions.T:
            for number in set(axis[board].tolist()) - set(axis[seeded].tolist()):
                row = board & (axis == number)
                if self._share(row, self.ruled | self.excused) < _GUTTER:
                    on_seeds_side = board & ((axis < number) == (axis[seeded][0] < number))
                    gutters |= row & (self.blank[row].all() or self._is_fenced(row, on_seeds_side))
        return gutters

    def _trimmed(self, board: Mask) -> Mask:
        """Drops outer rows, the worst first, until all are ruled."""
        ruled = self.ruled | self.excused
        while board.any():
            rows = [rim & board for rim in self.window.rims(board)]
            spare = [self._share(row, ruled) - self._needed(row, board, _KEEP) for row in rows]
            if min(spare) >= 0:
                break
            board = board & ~rows[np.argmin(spare)]
        return board

    def _extended(self, box: Mask) -> Mask:
        """Adds each next row into which the board's lines run on."""
        for side in range(4):
            row = self.window.beside(box)[:, side] & ~box
            if row.sum() > 1 and self.visible[row].all():
                box = box | (row & (self._share(row, self.ruled) >= self._needed(row, box, _ADD)))
        return box

    def _share(self, row: Mask, sides: Mask) -> float:
        """Of the sides between a row's cells or, if no two touch, around them."""
        touching = self.window.touching(row)
        within = touching == touching.max()
        # A bold disc drowns a faint line beside it, so the sides between empty cells may speak for the row.
        in_the_clear = within & self.window.between(row & ~self.marked)
        clear_share = sides[in_the_clear].mean() if in_the_clear.sum() >= _FEWEST_CLEAR else 0
        return float(max(sides[within].mean(), clear_share))

    def _needed(self, row: Mask, board: Mask, usually: float) -> float:
        return _CROSS_BORDER if self._is_fenced(row, board) else usually

    def _is_fenced(self, row: Mask, board: Mask) -> bool:
        fence = self.heavy[self.window.sides[row][self.window.beside(board & ~row)[row]]]
        return bool(fence.sum() > _FENCE * len(fence))


class Frame:
    """The heavy lines along the bounding box of some cells. Sides are numbered clockwise from the top."""

    def __init__(self, evidence: Evidence, cells: Mask) -> None:
        self._evidence, self._window, self._cells = evidence, evidence.window, cells
        self._box = self._window.box(cells)
        self._heavy = evidence.drawn & evidence.heavy & (np.abs(evidence.sides.offset) < _IN_PLACE)
        self._framed = [side for side in range(4) if self._runs_along(self._box, side, self._heavy)]

    @property
    def _is_partial(self) -> bool:
        return 2 <= len(self._framed) < 4

    def inside(self) -> Mask:
        """All the positions within the frame if it closes beyond the cells, or else none."""
        nothing = np.zeros_like(self._cells)
        if not self._is_partial:
            return nothing
        evidence, window, box = self._evidence, self._window, self._box
        # So far out, the warp is only roughly right, and a line need not be in place.
        closing = (evidence.drawn & evidence.heavy) | evidence.cut
        for side in range(4):
            while not self._runs_along(box, side, closing):
                row = window.beside(box)[:, (side + 2) % 4] & ~box
                if not (row.any() and evidence.interiors.visible[row].all()):
                    return nothing
                box = box | row
        outline = evidence.outline(self._cells) & window.between(box)
        is_closed = all(self._runs_along(box, side, closing) for side in range(4))
        # The picture's edge closes any margin of one pitch, so the frame must run on into the new rows.
        added = [closing[window.sides[self._rim(box, side) & ~self._box, side]] for side in self._framed]
        is_closed &= bool(np.concatenate(added).any())
        is_bordered = (self._heavy & ~evidence.repainted)[outline].sum() > _MOST_HEAVY * outline.sum()
        return box if is_closed and not is_bordered and (box != self._box).any() else nothing

    def leads(self) -> Mask:
        """The positions along which a partial frame runs on, so that the next round looks further there."""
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
