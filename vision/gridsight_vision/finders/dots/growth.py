"""Grows a seed of dots: look for more where the lattice expects them, refit the warp, and go round again."""

import numpy as np

from gridsight_vision.arrays import Floats, Ints, Mask
from gridsight_vision.finders.dots.appearance import ROUND, Dot, usual_dot
from gridsight_vision.finders.dots.seeds import Seed
from gridsight_vision.finders.lattice import Window, components
from gridsight_vision.finders.pyramid import Pyramid
from gridsight_vision.finders.views import Viewer
from gridsight_vision.finders.warp import Anchors, Warp
from gridsight_vision.grid import Grid

_SURROUNDED = 0.7
"""A vertex with more than this share of its neighbours is there, though its dot is hidden."""

_MARGIN, _MOST_ROUNDS = 2.6, 60
"""How many pitches beyond the known dots a round looks. The warp's guess holds no further."""
_ALONG, _ACROSS = np.linspace(0.2, 0.8, 5), np.linspace(-0.2, 0.2, 17)
"""Where a side is searched for a player's line, as shares of its length."""
_LINE = 0.3
"""A line that can hide a dot has this share of the dot's depth."""
_MISSHAPEN, _NEARLY_ALL = 0.55, 0.8
"""A letter is less round than this. That tells only if this share of the dots stands clear of lines."""
_FEWEST_CELLS, _LEAST_DOTTED = 7, 0.25
"""A board has this many cells, and a round dot at this share of its vertices even under a loop."""
_GLYPH, _LEAST_CLUED = 0.4, 0.08
"""A glyph has this share of a dot's depth, and this share of cells has one. Patterned paper has none."""
_MIDDLE = 0.3
"""The width of the part of a cell that a glyph crosses and no side does, in pitches."""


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
        present = present | (self.neighbours(present) > _SURROUNDED * self.degree)
        cells = np.asarray(present[self.corners].all(axis=1))
        cells = self.window.cluster(cells, cells)
        return self.window.rectangle_of(cells) if self.window.lattice.tiling == "square" else cells


def grow(seed: Seed, dark: bool, pyramid: Pyramid) -> tuple[Grid | None, Floats]:
    """The board on a seed's lattice, if there is one, and the dots that were met, in the picture's pixels."""
    lattice, flat, seen = seed.lattice, seed.flat, seed.seen
    viewer = Viewer(pyramid, Warp.fit(Anchors.at_points(flat, seen)))
    dot = usual_dot(seed, viewer, dark)
    if dot is None:
        return None, seen
    reached, flat, seen = flat, flat[:0], seen[:0]
    for _ in range(_MOST_ROUNDS):
        mesh = Mesh(Window(lattice, lattice.locate(reached), _MARGIN))
        known = np.isin(mesh.keys, vertex_keys(flat))
        dots, places = known.copy(), mesh.flat.copy()
        dots[~known], places[~known] = dot.seek(mesh.flat[~known], viewer)
        present = dots | _under_lines(mesh, dots, viewer, dot)
        present &= mesh.joined(mesh.between(present), np.isin(mesh.keys, vertex_keys(seed.flat)))
        new = present & dots & ~known
        flat, seen = np.concatenate([flat, mesh.flat[new]]), np.concatenate([seen, viewer.warp(places)[new]])
        if len(flat) < len(seed.flat):
            return None, seed.seen
        if not new.any() and present.sum() <= len(reached):
            break
        reached, viewer = mesh.flat[present], Viewer(pyramid, Warp.fit(Anchors.at_points(flat, seen)))
    roundness = np.zeros(len(dots))
    roundness[dots] = dot.roundness(mesh.flat[dots], viewer)
    if (letters := _letters(mesh, dots & present, roundness)).any():
        present &= ~letters | _under_lines(mesh, dots & ~letters, viewer, dot)
    cells = mesh.cells(present)
    is_board = (
        cells.sum() >= _FEWEST_CELLS
        and (roundness[mesh.corners[cells]] > ROUND).mean() >= _LEAST_DOTTED
        and _has_clues(mesh.window.centres[cells], viewer, dot)
    )
    return mesh.window.grid(cells, viewer.warp) if is_board else None, seen


def _letters(mesh: Mesh, dots: Mask, roundness: Floats) -> Mask:
    """The few dots at the rim that are misshapen where the others are round. They are a caption's letters."""
    are_round = (roundness[dots] > ROUND).sum() > _NEARLY_ALL * dots.sum()
    at_rim = 2 * mesh.neighbours(dots) < mesh.degree + 2
    return np.asarray(dots & are_round & at_rim & (roundness < _MISSHAPEN))


def _under_lines(mesh: Mesh, dots: Mask, viewer: Viewer, dot: Dot) -> Mask:
    """The vertices of a player's lines or shading. Those turn among the dots, which a frame does not."""
    open_sides = ~mesh.between(dots)
    start, end = mesh.window.ends[open_sides].swapaxes(0, 1)
    along = end - start
    spots = start + _ALONG[:, None, None] * along + _ACROSS[:, None, None, None] * along[:, ::-1] * (1, -1)
    ink = dot.sign * viewer.greys(spots)
    lined = np.zeros_like(open_sides)
    # The edge of shading has paper on one flank only. So has the paper's edge, but that is beyond the dots.
    is_within = mesh.within(dots)[mesh.ends[open_sides]].all(axis=1, keepdims=True).T
    flank = np.where(is_within, np.minimum(ink[0], ink[-1]), np.maximum(ink[0], ink[-1]))
    lined[open_sides] = (ink.max(axis=0) - flank).min(axis=0) > _LINE * dot.depth
    strokes = np.bincount(mesh.ends[lined].ravel(), minlength=len(dots))
    # On a honeycomb a turn has one dot beside it. So has a rule's stretch over a notch, which does not turn.
    among_dots = 2 * mesh.neighbours(dots) + (strokes > 1) >= mesh.degree
    return np.asarray((strokes > 0) & mesh.joined(lined, dots | among_dots))


def _has_clues(centres: Floats, viewer: Viewer, dot: Dot) -> bool:
    greys = viewer.views(centres, _MIDDLE, 9).reshape(len(centres), -1)
    return bool((np.ptp(greys, axis=1) > _GLYPH * dot.depth).mean() >= _LEAST_CLUED)
