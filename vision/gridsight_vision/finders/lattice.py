"""A tiling's positions on the flat page, as arrays: the vectorised twin of `gridsight_puzzles.geometry`."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from gridsight_puzzles import geometry
from gridsight_puzzles.board import Board, Tiling, around
from gridsight_vision.arrays import Floats, Ints, Mask
from gridsight_vision.finders.warp import Warp
from gridsight_vision.grid import Grid

_KINDS = ((0, 0), (1, 0))
"""A position of each parity. Only triangles differ by it."""
_NEARLY_ALL = 0.8
"""Squares that fill this share of a rectangle are that rectangle. No board of another shape is so full."""


@dataclass(frozen=True)
class Lattice:
    tiling: Tiling
    turned: bool

    @cached_property
    def basis(self) -> Floats:
        """What a step along each axis of a position adds on the page."""
        first, *others = (self._outline(position)[0] for position in ((0, 0), (2, 0), (0, 2)))
        return np.asarray((np.array(others) - first) / 2)

    def _outline(self, position: tuple[int, int]) -> Floats:
        return np.array(geometry.outline(self.tiling, position, self.turned))

    @cached_property
    def _shapes(self) -> Floats:
        return np.array([self._outline(kind) - kind @ self.basis for kind in _KINDS])

    @cached_property
    def _steps(self) -> Ints:
        return np.array([np.subtract(around(self.tiling, kind), kind) for kind in _KINDS])

    def corners(self, positions: Ints) -> Floats:
        return np.asarray(self._shapes[positions.sum(axis=1) % 2] + (positions @ self.basis)[:, None])

    def across(self, positions: Ints) -> Ints:
        return np.asarray(self._steps[positions.sum(axis=1) % 2] + positions[:, None])

    def locate(self, centres: Floats) -> Ints:
        first = self._outline((0, 0)).mean(axis=0)
        return np.asarray(np.rint((centres - first) @ np.linalg.inv(self.basis)), int)


class Window:
    """The positions in and around a part of a lattice, and their sides, each side once."""

    def __init__(self, lattice: Lattice, inner: Ints, margin: float) -> None:
        self.lattice = lattice
        spots = inner @ lattice.basis
        low, high = spots.min(axis=0) - margin, spots.max(axis=0) + margin
        bounds = np.array([low, high, (low[0], high[1]), (high[0], low[1])]) @ np.linalg.inv(lattice.basis)
        self._first = np.floor(bounds.min(axis=0)).astype(int) - 1
        shape = np.ceil(bounds.max(axis=0)).astype(int) + 2 - self._first
        positions = np.indices(tuple(shape)).reshape(2, -1).T + self._first
        spots = positions @ lattice.basis
        inside = ((spots >= low) & (spots <= high)).all(axis=1)
        self._index = np.where(inside, np.cumsum(inside) - 1, -1).reshape(shape)

        self.positions: Ints = positions[inside]
        self.corners = lattice.corners(self.positions)
        self.centres: Floats = self.corners.mean(axis=1)
        self.across = self.index(lattice.across(self.positions))
        """[position, k]: the position across side k, or -1 beyond the window."""
        own = np.arange(len(self))[:, None]
        owner, k = np.nonzero(self.across < own)
        self.pairs: Ints = np.stack([owner, self.across[owner, k]], axis=1)
        """[side, 2]: the positions that a side parts. Only the second may be -1."""
        following = (k + 1) % self.corners.shape[1]
        self.ends: Floats = np.stack([self.corners[owner, k], self.corners[owner, following]], axis=1)
        self.sides: Ints = np.empty_like(self.across)
        """[position, k]: the index of side k."""
        self.sides[owner, k] = np.arange(len(owner))
        shared = np.flatnonzero(self.pairs[:, 1] >= 0)
        first, second = self.pairs[shared].T
        self.sides[second, (self.across[second] == first[:, None]).argmax(axis=1)] = shared

    def __len__(self) -> int:
        return len(self.positions)

    def index(self, positions: Ints) -> Ints:
        offsets = positions - self._first
        return np.asarray(self._index[offsets[..., 0], offsets[..., 1]])

    def mask(self, positions: Ints) -> Mask:
        return np.bincount(self.index(positions), minlength=len(self)) > 0

    def box(self, chosen: Mask) -> Mask:
        """The positions within the bounding box of those chosen."""
        centres = self.centres[chosen]
        low, high = centres.min(axis=0, initial=np.inf), centres.max(axis=0, initial=-np.inf)
        return np.asarray(((self.centres > low - 0.01) & (self.centres < high + 0.01)).all(axis=1))

    def rims(self, chosen: Mask) -> list[Mask]:
        """The four outer rows of the bounding box of some squares."""
        box, ends = self.box(chosen), (np.min, np.max)
        return [box & (axis == end(axis[box])) for axis in self.positions.T for end in ends]

    def nearest_rectangle(self, chosen: Mask, fill: float, share: float) -> Mask | None:
        """The rectangle that some squares nearly are, once outer rows that are half empty are dropped.

        They must `fill` so much of it, and it must hold that `share` of them.
        """
        kept = chosen
        while kept.any():
            sparsest = min(self.rims(kept), key=lambda rim: kept[rim].mean())
            if kept[sparsest].mean() > 0.5:
                box = self.box(kept)
                return box if kept.sum() >= max(fill * box.sum(), share * chosen.sum()) else None
            kept = kept & ~sparsest
        return None

    def rectangle_of(self, chosen: Mask) -> Mask:
        """The rectangle that some squares are if a few are hidden or astray, or else just those squares."""
        box = self.nearest_rectangle(chosen, _NEARLY_ALL, _NEARLY_ALL)
        return chosen if box is None else box

    def beside(self, chosen: Mask) -> Mask:
        """[position, k]: whether the position across side k is chosen."""
        return np.asarray(np.append(chosen, False)[self.across])

    def touching(self, chosen: Mask) -> Ints:
        """For each side, how many of its two positions are chosen."""
        first, second = np.append(chosen, False).view(np.int8)[self.pairs.T]
        return np.asarray(first + second)

    def between(self, chosen: Mask) -> Mask:
        """The sides that part two chosen positions."""
        return np.asarray(self.touching(chosen) == 2)

    def around(self, chosen: Mask) -> Mask:
        """All the sides of the chosen positions."""
        return self.touching(chosen) > 0

    def regions(self, joining: Mask) -> Ints:
        """A label for each position, shared by those that the given sides join."""
        return components(len(self), self.pairs[joining & (self.pairs[:, 1] >= 0)])

    def cluster(self, chosen: Mask, core: Mask) -> Mask:
        """The cluster of chosen positions that holds most of the core."""
        labels = self.regions(self.between(chosen))
        return np.asarray(chosen & (labels == np.bincount(labels, chosen & core).argmax()))

    def grid(self, cells: Mask, warp: Warp) -> Grid:
        """The chosen positions in reading order, as the warp shows them."""
        lattice = self.lattice
        x, y = self.centres[cells].round(3).T
        positions = self.positions[cells][np.lexsort((x, y))]
        origin = positions.min(axis=0)
        if lattice.tiling == "triangle":
            origin[0] -= origin.sum() % 2  # an odd shift would turn every triangle about
        board = Board(lattice.tiling, tuple(map(tuple, (positions - origin).tolist())), turned=lattice.turned)
        return Grid(board, warp(lattice.corners(positions)))


def components(count: int, links: Ints) -> Ints:
    """Labels each of `count` things with the lowest one that the [link, 2] pairs join it to."""
    labels = np.arange(count)
    while len(links := links[labels[links[:, 0]] != labels[links[:, 1]]]):
        ends = labels[links]
        labels[ends.max(axis=1)] = ends.min(axis=1)
        while not np.array_equal(labels, roots := labels[labels]):
            labels = roots
    return labels
