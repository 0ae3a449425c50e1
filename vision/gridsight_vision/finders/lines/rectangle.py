"""On squares a whole row is better evidence than a cell: print closes one by chance, and blur opens one."""

from dataclasses import dataclass

import numpy as np

from gridsight_vision.arrays import Mask
from gridsight_vision.finders.lattice import Window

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


@dataclass(frozen=True, eq=False)
class Rows:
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
        kept = board
        while kept.any():
            sparsest = min(self.window.rims(kept), key=lambda rim: kept[rim].mean())
            if kept[sparsest].mean() > 0.5:
                box = self.window.box(kept)
                is_rectangle = kept.sum() >= max(_LEAST_FILL * box.sum(), _LEAST_SHARE * board.sum())
                return self._extended(box) if is_rectangle else board
            kept = kept & ~sparsest
        return board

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
