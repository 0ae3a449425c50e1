"""Which cells are holes? Where a board's shape is free, a wrong shape can still have one solution."""

import math
from collections.abc import Iterator

import numpy as np

from gridsight_vision.arrays import Floats, Mask, median
from gridsight_vision.detectors.borders import HEAVIER, belief_above, belief_in_heavier, outer_sides
from gridsight_vision.networks import EMPTY
from gridsight_vision.observation import Observation

_STEP = 90
"""Grey levels. Between fills that differ by more, as beside a black cell, a line cannot be seen."""
_UNSURE_HOLE, _MOST_UNSURE = 0.03, 4
_GLARE = 0.2
"""The share of a line's weight that the worst glare leaves."""
_SAME_FILL = 5
"""Grey levels."""
_BARE_HOLE = 0.8
"""A player's shading may happen to be the page's colour."""
_SIDES_FOR_A_HOLE = 2.5
"""With fewer of its sides to be seen, a heavy ring is only partly believed."""


def likely_boards(observation: Observation) -> Iterator[tuple[list[int], float]]:
    """The cells that are not holes: the likeliest set, then with each unsure one decided the other way."""
    cells = np.arange(len(observation.grid.board))
    # Among squares, a heavy ring is an app's cursor.
    is_hex = observation.grid.board.tiling == "hex"
    beliefs = np.maximum(_ringed(observation), _bare(observation)) if is_hex else np.zeros(len(cells))
    is_cell = beliefs < 0.5
    yield cells[is_cell].tolist(), 1.0
    odds = np.minimum(beliefs, 1 - beliefs) / np.maximum(beliefs, 1 - beliefs)
    for cell in np.argsort(-odds)[:_MOST_UNSURE]:
        if odds[cell] > _UNSURE_HOLE:
            yield cells[is_cell ^ (cells == cell)].tolist(), float(odds[cell])


def _ringed(observation: Observation) -> Floats:
    """For each cell, the belief that it is a hole because the board's heavy outline runs all round it."""
    beliefs, (outer, inner) = np.zeros(len(observation.grid.board)), _visible_weights(observation)
    if not (len(outer) and len(inner)):
        return beliefs
    heavy, light = float(median(outer)), float(median(inner))
    board, visible = observation.grid.board, _visible(observation)
    weights = np.where(visible, observation.borders.weights, light)
    halfway, sides = max(math.sqrt(heavy / max(light, 1e-3)), HEAVIER), np.arange(6)
    for cell in np.flatnonzero(visible.any(axis=1) & ~outer_sides(board).any(axis=1)):
        if observation.glyphs[cell].text == EMPTY:
            # Glare fades all the lines in one place, so a side is held against the two at its ends.
            beside = np.array(board.across[cell])
            thin = (weights[beside, (sides + 2) % 6] + weights[beside, (sides + 4) % 6]) / 2
            ratios = np.sort((weights[cell] / (np.clip(thin, light * _GLARE, light) + 1e-3))[visible[cell]])
            lightest = float(ratios[len(ratios) // 6])  # of six sides, one may be smudged
            beliefs[cell] = belief_above(lightest, halfway) * min(len(ratios) / _SIDES_FOR_A_HOLE, 1)
    return beliefs * belief_in_heavier(heavy, light)


def _bare(observation: Observation) -> Floats:
    """For each cell, the belief that it is a hole because it has the page's fill and not the cells'."""
    page = median(observation.borders.outside[outer_sides(observation.grid.board)])
    is_blank = np.array([glyph.text == EMPTY for glyph in observation.glyphs])
    is_bare = is_blank & (np.abs(observation.fills - page) < _SAME_FILL)
    paper = median(observation.fills)
    is_evenly_lit = np.mean(np.abs(observation.fills - paper) < _SAME_FILL / 2) > 0.5  # shade dims cells too
    stands_out = is_evenly_lit and abs(paper - page) > 3 * _SAME_FILL and is_bare.sum() <= _MOST_UNSURE
    return np.asarray(is_bare * _BARE_HOLE * stands_out)


def _visible_weights(observation: Observation) -> tuple[Floats, Floats]:
    """Of the lines on the outline, and of those within."""
    weights, visible, is_outer = (
        observation.borders.weights,
        _visible(observation),
        outer_sides(observation.grid.board),
    )
    return weights[visible & is_outer], weights[visible & ~is_outer]


def _visible(observation: Observation) -> Mask:
    _, inside, outside = observation.borders
    paper = median(inside)
    return np.asarray((np.abs(inside - paper) < _STEP) & (np.abs(outside - paper) < _STEP))
