"""Tiles cut the lattice into rectangles: a square, or half a triangle's height in its column."""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from gridsight_vision.arrays import Floats, Mask
from gridsight_vision.finders.kami.lattice import Lattice
from gridsight_vision.finders.kami.view import Box

LATTICE_ERROR = 0.09
"""In pitches. A column or row that shows less of itself is not there."""


@dataclass(frozen=True, eq=False)
class Tiles:
    room: Box
    xs: Floats
    ys: Floats
    """The lines between the tiles that show in the room."""

    @classmethod
    def over(cls, room: Box, lattice: Lattice) -> Self:
        places = (room.grown(-LATTICE_ERROR * lattice.pitch).corners - lattice.corner) / lattice.steps
        first, last = np.floor(places[0]), np.ceil(places[1])
        xs, ys = (lattice.corner[i] + np.arange(first[i], last[i] + 1) * lattice.steps[i] for i in (0, 1))
        return cls(room, xs, ys)

    @property
    def all(self) -> Box:
        return Box(0, 0, len(self.xs) - 1, len(self.ys) - 1)

    def in_view(self, block: Box) -> Box:
        """`block` counts in tiles."""
        left, top, right, bottom = map(int, block)
        return Box(self.xs[left], self.ys[top], self.xs[right], self.ys[bottom])

    def shares(self, mask: Mask) -> Floats:
        """[row, column]: how much of each tile the mask covers within the room."""
        x = self.xs.clip(self.room.left, self.room.right).round().astype(int)
        y = self.ys.clip(self.room.top, self.room.bottom).round().astype(int)
        sums = cv2.integral(mask.view(np.uint8))[np.ix_(y, x)]
        return np.asarray(np.diff(np.diff(sums, axis=0), axis=1) / self.in_view(Box(0, 0, 1, 1)).area)


def best_block(gains: Floats) -> Box:
    """The block of tiles with the greatest sum. It is empty if none gains."""
    sums = cv2.integral(gains)
    best, block = 0, Box(0, 0, 0, 0)
    for top in range(len(gains)):
        bands = sums[top + 1 :] - sums[top]
        totals = bands - np.minimum.accumulate(bands, axis=1)
        if totals.max() > best:
            depth, right = map(int, np.unravel_index(totals.argmax(), totals.shape))
            left = int(bands[depth, : right + 1].argmin())
            best, block = totals.max(), Box(left, top, right, top + depth + 1)
    return block


def best_block_of_size(gains: Floats, size: tuple[int, int], side: int | None) -> Box:
    """Smaller where the tiles run out. With a side, numbered as a Box's are, it must touch that side."""
    sums, (cols, rows) = cv2.integral(gains), np.minimum(size, gains.shape[::-1]).tolist()
    totals = sums[rows:, cols:] - sums[:-rows, cols:] - sums[rows:, :-cols] + sums[:-rows, :-cols]
    if side is not None:
        axis, end = 1 - side % 2, side // 2
        totals = np.where(np.indices(totals.shape)[axis] == end * (totals.shape[axis] - 1), totals, -np.inf)
    top, left = map(int, np.unravel_index(totals.argmax(), totals.shape))
    return Box(left, top, left + cols, top + rows)
