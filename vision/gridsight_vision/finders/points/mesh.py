"""The vertices of a window, each once, and which cells they make."""

import numpy as np

from gridsight_vision.arrays import Floats, Ints, Mask
from gridsight_vision.finders.lattice import Window, components

_LEAST_ROW = 0.5
"""An outer row of squares is the board's if it has more than this share of its cells."""
_LEAST_FILL = 0.8
"""A board of squares that fills this share of its bounds is a rectangle, with some dots hidden."""


def vertex_keys(flat: Floats) -> Ints:
    """A number for each vertex, which is the same in every window."""
    return np.asarray(np.rint(flat * 8).astype(np.int64) @ (1, 1 << 20))


class Mesh:
    def __init__(self, window: Window) -> None:
        self.window = window
        corners = window.corners.reshape(-1, 2)
        self.keys, first, inverse = np.unique(vertex_keys(corners), return_index=True, return_inverse=True)
        self.flat: Floats = corners[first]
        self.corners: Ints = inverse.reshape(len(window), -1)
        """[position, k]: the vertex at corner k."""
        self.ends: Ints = np.searchsorted(self.keys, vertex_keys(window.ends))
        """[side, 2]: the vertices that a side joins."""
        self.degree = {3: 6, 4: 4, 6: 3}[self.corners.shape[1]]
        """How many sides meet at a vertex."""

    def neighbours(self, chosen: Mask) -> Ints:
        """How many chosen vertices each vertex is next to."""
        return np.bincount(self.ends[chosen[self.ends[:, ::-1]]], minlength=len(self.keys))

    def within(self, chosen: Mask) -> Mask:
        """The vertices within the bounding box of those chosen."""
        low, high = (
            self.flat[chosen].min(axis=0, initial=np.inf),
            self.flat[chosen].max(axis=0, initial=-np.inf),
        )
        return np.asarray(((self.flat > low - 0.01) & (self.flat < high + 0.01)).all(axis=1))

    def between(self, chosen: Mask) -> Mask:
        """The sides that join two chosen vertices."""
        return np.asarray(chosen[self.ends].all(axis=1))

    def joined(self, sides: Mask, to: Mask) -> Mask:
        """The vertices from which the given sides lead to a chosen vertex, and those themselves."""
        labels = components(len(self.keys), self.ends[sides])
        return np.asarray(np.bincount(labels, to)[labels] > 0)

    def cells(self, present: Mask) -> Mask:
        """The largest board with these vertices. One that the others nearly surround may be hidden."""
        present = present | (self.neighbours(present) > 0.7 * self.degree)
        cells = np.asarray(present[self.corners].all(axis=1))
        cells = self.window.cluster(cells, cells)
        return rectangle_of(self.window, cells) if self.window.lattice.tiling == "square" else cells


def rectangle_of(window: Window, cells: Mask) -> Mask:
    """The rectangle that some squares nearly are, without its sparse outer rows, or else the squares."""
    kept = cells
    while kept.any():
        sparsest = min(window.rims(kept), key=lambda rim: kept[rim].mean())
        if kept[sparsest].mean() > _LEAST_ROW:
            box = window.box(kept)
            return box if kept.sum() >= _LEAST_FILL * max(box.sum(), cells.sum()) else cells
        kept = kept & ~sparsest
    return cells
