"""A player's shading on a board whose clues are stacks outside it: cells filled in, or crossed out."""

from collections.abc import Iterator

import numpy as np

from gridsight_puzzles.board import Board
from gridsight_puzzles.marks.outside import lengths_of
from gridsight_puzzles.places import LEFT, TOP, line_from
from gridsight_puzzles.puzzle import BLACK, WHITE, Puzzle, in_cell, marks_of
from gridsight_vision.arrays import Floats, Mask, median, quantile
from gridsight_vision.detectors.ink import linked_groups
from gridsight_vision.networks import CROP, DOT, FIGURES, SHADED
from gridsight_vision.observation import Observation
from gridsight_vision.reading import Choice, ranked

_MIDDLE = slice(CROP // 4, 3 * CROP // 4, 4)
"""A sample of the part of a crop that is clear of the lines."""
_ALIKE, _DISTINCT = 14, 70
"""Distances in RGB: between cells of one look, and from a filled cell to a bare one. Highlights are less."""
_SOLID = 0.8
"""The share of a filled cell's middle that has its colour. A cross or an icon leaves more."""
_LEVEL = 0.05
"""How much a plain cell's colour varies within it, as a share of the step to a filled one."""
_OVERFULL = 0.15
"""The share of the lines in which a player may have filled too many cells."""
_MOST_SIDES, _SOME_SIDES = 0.25, 0.3
"""Quantiles over the sides of a filled patch: most must have a step, and some a level cell at each hand."""
_BESIDE_MEDIAN = (30, 50, 70)
"""Percentiles of a cell's pixels that leave out a cross or a dot."""
_SLIP = 1e-4
"""The odds that a plainly filled cell is not."""


def played_cells(observation: Observation, puzzle: Puzzle) -> Iterator[Choice]:
    crosses = observation.shapes.figures[:, FIGURES.index("cross")]
    crosses = np.maximum(crosses, np.minimum(observation.trait("falling"), observation.trait("rising")))
    is_filled = _filled(observation, puzzle)
    for cell, glyph in enumerate(observation.glyphs):
        odds = dict(glyph.candidates)
        black = 1 - _SLIP if is_filled[cell] else odds.get(SHADED, 0)
        white = 0 if is_filled[cell] else max(odds.get(DOT, 0) + odds.get("X", 0), crosses[cell])
        if max(black, white) > 0.5:
            weights = {BLACK: black, WHITE: white, None: max(1 - black - white, 0)}
            yield ranked((in_cell("entry", cell, value), weight) for value, weight in weights.items())


def _filled(observation: Observation, puzzle: Puzzle) -> Mask:
    """The look that is furthest from the paper's, or the next if the clues allow no such black cells."""
    middles = observation.crops[:, _MIDDLE, _MIDDLE].reshape(len(puzzle.board), -1, 3).astype(float)
    colours = median(middles, axis=1)
    is_solid = (np.linalg.norm(middles - colours[:, None], axis=2) < _DISTINCT / 2).mean(axis=1) > _SOLID
    shades, which = np.unique(colours // 4 * 4, axis=0, return_inverse=True)
    looks = [group[which.ravel()] & is_solid for group in linked_groups(shades, _ALIKE)]
    looks, paper = [look for look in looks if look.any()], _paper(observation)
    for look in sorted(looks, key=lambda look: -np.linalg.norm(colours[look].mean(axis=0) - paper))[:2]:
        is_alike = look | (np.linalg.norm(colours - colours[look].mean(axis=0), axis=1) < _DISTINCT)
        if _is_sharp(is_alike, middles, puzzle.board) and _fits(is_alike & is_solid, puzzle):
            return np.asarray(is_alike & is_solid)
    return np.zeros(len(colours), bool)


def _paper(observation: Observation) -> list[float]:
    """The colour behind the clues of the first row and column."""
    board, window = observation.grid.board, np.array([(-0.4, -0.4), (0.4, 0.4)])
    patches = [
        observation.sampler.boxes(
            observation.grid,
            [c for c, others in enumerate(board.across) if others[side] is None],
            window + way,
            (6, 6),
        )
        for side, way in ((TOP, (0, -1)), (LEFT, (-1, 0)))
    ]
    return list(np.median(np.concatenate(patches), axis=(0, 1, 2)))


def _is_sharp(is_alike: Mask, middles: Floats, board: Board) -> bool:
    """Whether it ends at once, at the sides of cells. A shadow fades."""
    pairs = [pair for pair in board.edges if is_alike[pair[0]] != is_alike[pair[1]]]
    if not pairs:
        return False
    low, usual, high = np.percentile(middles[np.array(pairs)], _BESIDE_MEDIAN, axis=2)
    steps = np.linalg.norm(usual[:, 0] - usual[:, 1], axis=1)
    slopes = np.linalg.norm(high - low, axis=2).max(axis=1)
    return bool(
        quantile(steps, _MOST_SIDES) > _DISTINCT and quantile(slopes / (steps + 1), _SOME_SIDES) < _LEVEL
    )


def _fits(is_filled: Mask, puzzle: Puzzle) -> bool:
    overfull = [
        is_filled[list(line_from(puzzle.board, place))].sum() > sum(lengths_of(value))
        for _, place, value in marks_of(puzzle, "runs")
    ]
    return bool(np.mean(overfull) <= _OVERFULL)
