"""Which cells are the board? Where its shape is free, a wrong outline can still have one solution."""

import math
from collections.abc import Iterator

import numpy as np

from gridsight_puzzles import geometry
from gridsight_puzzles.board import Board, around
from gridsight_puzzles.outcome import Doubt
from gridsight_vision.arrays import Floats, Mask
from gridsight_vision.detectors.borders import (
    HEAVIER,
    belief_above,
    belief_in_heavier,
    measure_borders,
    outer_sides,
)
from gridsight_vision.grid import Grid
from gridsight_vision.networks import CROP, EMPTY, read_glyphs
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
_PLAINLY_HEAVY = 2.0
_GAP = 0.08
"""This share of a heavy outline may be lost to smudges and glare. One side of a rectangle is far more."""
_FLUSH, _ROOMY = 0.25, 0.5
"""Pitches of margin."""
_SPOKES = 2
"""So many lines may lead away from the outline by chance: a caption's strokes, or the paper's edge."""
_LEGIBLE = 0.9
CHECK = "check that all of it was found."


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


def hidden_parts(observation: Observation, cells: list[int]) -> list[Doubt]:
    """Doubts that the board of these cells is all in sight. They name cells by their index in `cells`."""
    reason = _why_incomplete(observation)
    return [Doubt((), reason)] if reason else []


def _why_incomplete(observation: Observation) -> str:
    """A reason to think that the board goes on beyond the grid that was found, or nothing."""
    outer, inner = _visible_weights(observation)
    light = float(np.median(inner)) if len(inner) else math.inf
    if len(outer) and (heavy := np.percentile(outer, 60)) > _PLAINLY_HEAVY * light:
        is_open = np.mean(outer < math.sqrt(heavy * light)) > _GAP
        return f"Part of the board's heavy outline is missing: {CHECK}" if is_open else ""
    rim = _rim(observation.grid)
    if _is_cut_off(observation.sampler.margins) or _has_spokes(observation, rim, light):
        return f"The board may run on beyond its outline or the picture: {CHECK}"
    beyond = read_glyphs(observation.sampler.cells(rim, CROP))
    if any(glyph.text.isdecimal() and glyph.probability * glyph.upright > _LEGIBLE for glyph in beyond):
        return f"Numbers stand just outside the board: {CHECK}"
    return ""


def _is_cut_off(margins: Floats) -> bool:
    """A deliberate crop is tight on opposite sides alike, and leaves the outline in."""
    lopsided = (margins.min(axis=0) < _FLUSH) & (margins.max(axis=0) > _ROOMY)
    return bool(lopsided.any() or margins.min() < -_FLUSH)


def _has_spokes(observation: Observation, rim: Grid, weight: float) -> bool:
    """Whether the board's lines carry on into its rim. Each is measured twice, once from either side."""
    starts, ends = rim.polygons, np.roll(rim.polygons, -1, axis=1)
    in_view = observation.sampler.shows((3 * starts + ends) / 4) | observation.sampler.shows(
        (starts + 3 * ends) / 4
    )
    spokes = measure_borders(observation.sampler, rim).weights[~outer_sides(rim.board) & in_view]
    return bool(np.sum((weight / 2 < spokes) & (spokes < 2 * weight)) > max(_GAP * len(spokes), 2 * _SPOKES))


def _ringed(observation: Observation) -> Floats:
    """For each cell, the belief that it is a hole because the board's heavy outline runs all round it."""
    beliefs, (outer, inner) = np.zeros(len(observation.grid.board)), _visible_weights(observation)
    if not (len(outer) and len(inner)):
        return beliefs
    heavy, light = float(np.median(outer)), float(np.median(inner))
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
    page = np.median(observation.borders.outside[outer_sides(observation.grid.board)])
    is_blank = np.array([glyph.text == EMPTY for glyph in observation.glyphs])
    is_bare = is_blank & (np.abs(observation.fills - page) < _SAME_FILL)
    paper = np.median(observation.fills)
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
    paper = np.median(inside)
    return np.asarray((np.abs(inside - paper) < _STEP) & (np.abs(outside - paper) < _STEP))


def _rim(grid: Grid) -> Grid:
    """The places next to the board, where its lattice would go on."""
    board, centres = grid.board, geometry.centres(grid.board)
    beside = {
        position: cell
        for cell, own in enumerate(board.cells)
        for position in around(board.tiling, own)
        if position not in board.index
    }
    rim, cells = Board(board.tiling, tuple(beside), turned=board.turned), list(beside.values())
    offsets = np.array(geometry.outlines(rim)) - np.array(centres)[cells, None]
    return Grid(rim, grid.centres[cells, None] + offsets @ grid.frames[cells])
