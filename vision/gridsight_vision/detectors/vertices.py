"""Dots at a grid's vertices, told from the lines that meet there."""

import math
from functools import cache
from typing import NamedTuple

import numpy as np

from gridsight_puzzles.board import Tiling
from gridsight_vision.arrays import Floats, Ints, Mask, grey, median
from gridsight_vision.grid import Grid
from gridsight_vision.sampling import Sampler

VIEW_SIZE, _STEP = 41, 1 / 48
"""A view of a vertex is this many samples wide, this many spans apart."""
SPAN: dict[Tiling, float] = {"square": 1, "triangle": 1, "hex": 0.75}
"""The unit of this module's lengths, in pitches. A hexagon's vertices are closer together than its cells."""
DOTTED = 0.6
"""A board of dots shows one at this share of its vertices, though a player's lines hide some."""
BLURS = (0.02, 0.04, 0.07)
"""One of these suits any dot, from a speck to a disc a third of a span wide."""

_RING_RADIUS = 0.27
"""Beyond the fattest dot, and short of the glyphs in the cells and the crosses on the sides."""
_RAYS = 72
_RINGS = np.outer([1, 0.5], _RING_RADIUS / _STEP * np.exp(2j * np.pi * np.arange(_RAYS) / _RAYS))
_BARE = dict(zip(BLURS, (0.33, 0.25, 0.08), strict=True))
"""The share of the ring that is surely paper. A wider blur spreads the lines over more of it."""
_PLAY = 0.06
"""How far a dot may lie from the vertex of a found grid."""
_OWN_SHARE, _FAINTEST = 0.3, 5
"""This share of a dot's depth is not the lines', and it is at least this many grey levels."""
_ABOVE_GRAIN = 6
_WIDE_GAP = 0.85
"""Lines that all have this share of a vertex's depth are gaps between tiles, which widen at round corners."""
_AT_VERTEX = slice(VIEW_SIZE // 2 - 3, VIEW_SIZE // 2 + 4)
_GOLDEN = 0.618
_SOME = 10
"""This many vertices of the rim are looked at, and as many inner ones."""


class Peaks(NamedTuple):
    """The inkiest spot near the middle of each view. Ink is in grey levels above the paper around it."""

    offset: Floats
    """[view, xy], in spans."""
    depth: Floats
    own: Floats
    """What is left of the depth without the lines that run into the spot."""
    boldest_line: Floats
    grain: float


def view_width(tiling: Tiling) -> float:
    """In pitches."""
    return VIEW_SIZE * _STEP * SPAN[tiling]


def find_peaks(ink: Floats, blur: float, play: float) -> Peaks:
    """`ink` is [view, y, x], higher where there is more. Peaks are sought within `play` of the middle.

    Under a blur, ink adds up: each line that ends at a spot gives it half of the line's own depth. So the ink
    that crosses a ring around the spot says how deep the spot would be with no dot.
    """
    blurring = _blurring(blur)
    smooth = blurring @ ink @ blurring.T
    views, middle, reach = np.arange(len(ink)), VIEW_SIZE // 2, round(play / _STEP)
    near = np.s_[middle - reach : middle + reach + 1]
    best = smooth[:, near, near].reshape(len(ink), -1).argmax(axis=1)
    y, x = np.array(np.divmod(best, 2 * reach + 1)) + middle - reach
    down, across = np.rint([_RINGS.imag, _RINGS.real]).astype(int)
    around = smooth[views[:, None, None], y[:, None, None] + down, x[:, None, None] + across]
    # A line that runs into the spot crosses both rings in one direction. A frame that passes by does not.
    ring = np.sort(around.min(axis=1), axis=1)
    bare = round(_RAYS * _BARE[blur])
    paper = ring[:, bare]
    depth = smooth[views, y, x] - paper
    grain = float(median(paper - ring[:, bare // 4]))
    lines = (ring - paper[:, None] - 2 * grain).clip(0).mean(axis=1)
    lines *= math.sqrt(math.pi / 2) * _RING_RADIUS / blur
    offset = [
        x + _summit(*(smooth[views, y, x + step] for step in (-1, 0, 1))),
        y + _summit(*(smooth[views, y + step, x] for step in (-1, 0, 1))),
    ]
    return Peaks((np.transpose(offset) - middle) * _STEP, depth, depth - lines, ring[:, -1] - paper, grain)


def dotted_share(sampler: Sampler, grid: Grid) -> float:
    """The share of a grid's vertices at which a dot stands out, dark or light, judged from a sample.

    It is the lower of the shares on the rim and within, as round tiles leave a blot only between them.
    """
    on_rim = np.array([[other is None for other in across] for across in grid.board.across])
    within = ~on_rim & ~np.roll(on_rim, 1, axis=1)
    rim, inner = (_spread(np.argwhere(each)) for each in (on_rim, within))
    cells, corners = np.concatenate([rim, inner]).T
    axes = grid.frames[cells] * view_width(grid.board.tiling)
    greys = grey(sampler.patches(grid.polygons[cells, corners], axes, VIEW_SIZE, VIEW_SIZE))
    are_light = greys[:, _AT_VERTEX, _AT_VERTEX].mean() > median(greys[:, ::4, ::4])
    are_dots = _are_dots(greys if are_light else -greys)
    return min(float(part.mean()) for part in np.split(are_dots, [len(rim)]) if len(part))


def _spread(rows: Ints) -> Ints:
    """A few rows from all over. Golden steps never keep to one corner of each cell."""
    if len(rows) <= _SOME:
        return rows
    return np.asarray(rows[sorted({int(step * _GOLDEN % 1 * len(rows)) for step in range(_SOME)})])


def _are_dots(ink: Floats) -> Mask:
    looks = [find_peaks(ink, blur, _PLAY) for blur in BLURS]
    stands_out = [
        peaks.own > np.maximum(_OWN_SHARE * peaks.depth, max(_FAINTEST, _ABOVE_GRAIN * peaks.grain))
        for peaks in looks
    ]
    in_gaps = looks[0].boldest_line > _WIDE_GAP * looks[0].depth
    return np.asarray(np.any(stands_out, axis=0) & ~in_gaps.all())


def _summit(before: Floats, at: Floats, after: Floats) -> Floats:
    """Where a parabola through three samples peaks."""
    return np.asarray(((after - before) / np.maximum(4 * at - 2 * (before + after), 1e-3)).clip(-1, 1))


@cache
def _blurring(blur: float) -> Floats:
    places = np.arange(VIEW_SIZE) * _STEP
    weights = np.exp(-((places[:, None] - places) ** 2) / (2 * blur**2))
    weights[weights < 1e-4] = 0  # tiny numbers are slow to multiply
    return np.asarray(weights / weights.sum(axis=1, keepdims=True), np.float32)
