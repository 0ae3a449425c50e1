"""Measures the lines between cells: how heavy each is, and how the paper changes across it."""

import math
from typing import NamedTuple

import numpy as np

from gridsight_puzzles.board import Board
from gridsight_vision.arrays import Floats, Mask, Pixels, grey, median, quantile
from gridsight_vision.grid import Grid
from gridsight_vision.sampling import Sampler

HEAVIER = 1.25
"""A line meant to look heavier has at least this much more ink; rounding to pixels seldom adds as much."""
_ACROSS, _ALONG = 0.44, {"square": 0.8, "hex": 0.36, "triangle": 0.4}
"""Pitches: wide enough for the thickest border, and clear of the corners, where other lines cross."""
_SAMPLES = (44, 7)
_NO_LINE = 0.1
"""Half the weight of the faintest hairline. Lesser weights are noise, and their ratios mean nothing."""
_MOST_LINES = 0.7
"""A box's lines outweigh this share of the others. A highlight or a crease may add to the rest."""
_BARE = 0.15
"""At least this share of the cells show bare paper beside their lines."""
DIMMEST = 60
"""Shade dims paper and ink alike, down to about this grey level. Darker paper is a dark theme."""


class Borders(NamedTuple):
    """Each is [cell, side]."""

    weights: Floats
    """The line's thickness times its contrast. Only ratios mean anything."""
    inside: Floats
    """The grey level just inside the cell."""
    outside: Floats


def measure_borders(sampler: Sampler, grid: Grid) -> Borders:
    views, numbers, is_twin = sampler.all_sides(grid, _SAMPLES, (_ALONG[grid.board.tiling], _ACROSS))
    # [across, side, RGB]. The median along a side ignores its dots.
    profiles = _median(list(np.ascontiguousarray(views.transpose(2, 1, 0, 3)))).astype(np.float32)
    before, after = profiles[1:4].mean(axis=0), profiles[-4:-1].mean(axis=0)
    darker, lighter = np.minimum(before, after), np.maximum(before, after)
    # Between two discs lies paper, which is beyond them both, but not the way that most lines are.
    flanks = np.concatenate([before, after])
    if median(grey(darker - profiles.min(axis=0)) - grey(profiles.max(axis=0) - lighter)) > 0:
        lowest, highest = darker, np.maximum(lighter, quantile(flanks, 1 - _BARE, axis=0))
    else:
        lowest, highest = np.minimum(darker, quantile(flanks, _BARE, axis=0)), lighter
    # A step between two fills is no ink: only what lies beyond both of them counts.
    ink = (np.maximum(lowest - profiles, 0) + np.maximum(profiles - highest, 0)).sum(axis=0).sum(axis=1)
    weights = ink / np.maximum(grey(darker), DIMMEST)
    outside, inside = grey(before)[numbers], grey(after)[numbers]
    return Borders(weights[numbers], np.where(is_twin, outside, inside), np.where(is_twin, inside, outside))


def _median(layers: list[Pixels]) -> Pixels:
    """Of a few arrays, element by element. A bubble sort of whole arrays beats sorting each short row."""
    middle = len(layers) // 2
    for last in range(len(layers) - 1, middle - 1, -1):
        for at in range(last):
            layers[at : at + 2] = (
                np.minimum(layers[at], layers[at + 1]),
                np.maximum(layers[at], layers[at + 1]),
            )
    return layers[middle]


def outer_sides(board: Board) -> Mask:
    """[cell, side]: which are on the board's outline."""
    return np.array([[other is None for other in others] for others in board.across])


def belief_in_heavier(heavy: float, light: float) -> float:
    """The probability that lines of weight `heavy` were drawn to stand out from those of weight `light`."""
    return belief_above(heavy, HEAVIER * max(light, _NO_LINE))


def belief_above(weight: float, threshold: float) -> float:
    """Even at the threshold, and 9 in 10 a fifth above it."""
    return 1 / (1 + math.pow((threshold + 1e-3) / (weight + 1e-3), 12))


def box_beliefs(board: Board, weights: Floats) -> dict[tuple[int, int], float]:
    """For each shape of box that fits a full square board, the probability that it is drawn."""
    side = board.span[0]
    by_place = weights[np.lexsort(np.array(board.cells).T[::-1])].reshape(side, side, 4)
    under_rows, after_cols = median(by_place[:-1, :, 2], axis=1), median(by_place[:, :-1, 1], axis=0)
    beliefs = {}
    for height in (h for h in range(2, side // 2 + 1) if side % h == 0):
        shape = height, side // height
        each_way = []
        for lines, step in zip((under_rows, after_cols), shape, strict=True):
            heavy = np.arange(1, side) % step == 0
            each_way.append(
                belief_in_heavier(lines[heavy].min(), float(quantile(lines[~heavy], _MOST_LINES)))
            )
        beliefs[shape] = math.sqrt(math.prod(each_way))
    return beliefs
