"""A player's lines between cells' centres: thin ones, wide pipes, and bridges between islands."""

from collections.abc import Sequence

import numpy as np

from gridsight_puzzles.board import Edge
from gridsight_vision.arrays import Floats, Pixels, median, softly_above
from gridsight_vision.observation import Observation

_PIPE_SPANS = {"square": (0.9, 0.24), "hex": (0.5, 0.24)}
"""Pitches along and across a side: short of its corners, and to just beyond its line."""
_PIPE_CONTRAST = 40
"""In RGB levels, from the paper and from both ends of the side."""
_ROOMY = 0.37
"""In pitches. Discs with a smaller radius leave a clear strip along their cells' sides."""
_BRIDGE_BAND, _BRIDGE_SAMPLES = 0.32, 32
"""Pitches to each side of where a bridge would run, and the samples across that."""
_BEYOND_RIM = 0.22
"""In pitches: where bridges are counted beside a large island."""
_BRIDGE_STRETCH = 0.04
"""Pitches each way along a bridge."""
_STROKE_EDGE = 0.6
"""Of the strongest ink. The gap between two bridges is paler than this, even when blurred."""
_BRIDGE_CONTRAST = 0.38
"""Of the islands' own. A guide line is fainter."""


def line_odds(observation: Observation) -> Floats:
    """For each of the observation's sides, the probability that a line crosses it."""
    span = _PIPE_SPANS[observation.grid.board.tiling]
    views = observation.sampler.sides(observation.grid, list(observation.sides.values()), (3, 15), span)
    middles = median(views[:, :, 6:9], axis=2)
    paper = median(observation.discs.papers, axis=0)
    beside = (views[:, :, 0], views[:, :, -1], paper)
    before, on_line, after = np.min([np.abs(middles - each).max(axis=2) for each in beside], axis=0).T
    contrasts = np.minimum(before, after)
    if observation.discs.radius > _ROOMY:
        is_tight = [(observation.discs.odds[list(place.cells)] > 0.5).all() for place in observation.sides]
        contrasts = np.where(is_tight, np.minimum(contrasts, on_line), contrasts)
    pipes = softly_above(contrasts, _PIPE_CONTRAST)
    return np.asarray(np.maximum(pipes, 1 - observation.side_marks.links[:, 0]))


def bridge_counts(observation: Observation, pairs: Sequence[Edge]) -> list[int]:
    """For each two islands in line, how many strokes leave both of them towards the other."""
    board, radius = observation.grid.board, observation.discs.radius
    reach = 0.5 if radius < _ROOMY else radius + _BEYOND_RIM
    counts = []
    for pair in pairs:
        first, last = sorted(pair, key=board.cells.__getitem__)
        rows, cols = np.subtract(board.cells[last], board.cells[first])
        ends = (_strokes(observation, cell, way, rows > 0) for cell, way in ((first, reach), (last, -reach)))
        counts.append(min(ends) if rows + cols >= 2 * reach else 0)
    return counts


def _strokes(observation: Observation, cell: int, reach: float, is_upright: bool) -> int:
    box = np.array([[reach - _BRIDGE_STRETCH, -_BRIDGE_BAND], [reach + _BRIDGE_STRETCH, _BRIDGE_BAND]])
    size = (1, _BRIDGE_SAMPLES) if is_upright else (_BRIDGE_SAMPLES, 1)
    view: Pixels = observation.sampler.boxes(
        observation.grid, [cell], box[:, ::-1] if is_upright else box, size
    )
    profile = view.reshape(-1, 3).astype(int)
    ink = np.minimum(*(np.abs(profile - profile[end]).max(axis=1) for end in (0, -1)))
    is_inked = ink > max(_BRIDGE_CONTRAST * observation.discs.contrast, _STROKE_EDGE * ink.max())
    return int((is_inked[1:] & ~is_inked[:-1]).sum())
