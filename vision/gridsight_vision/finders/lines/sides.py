"""Measures the line along each side. Any edge counts: ink, a gap, a bevel, a change of paint."""

from dataclasses import dataclass

import numpy as np

from gridsight_vision.arrays import Floats, Mask
from gridsight_vision.finders.lines.profiles import ACROSS, STEP, Profiles
from gridsight_vision.finders.ranks import median, quantile, second_lowest

_OFFSETS = ACROSS[1:-1]
_FAR, _NEAR = 0.2, 0.05
"""How far from its place a line is sought, in pitches: widely, and again closely for crowded cells."""
_NEAR_HANDICAP = 0.25
"""The close look must be this much purer to win, as it has less chance to meet clutter."""
_SLANT_HANDICAP = 0.85
"""A slanted edge counts for less, as trying more angles finds more in print."""
_EDGE_SHARE = 0.4
"""An edge belongs to a side's line if it has this share of the strongest one's contrast."""
_FLANK = (0.08, 0.16)
"""The band beside a line that a cell's glyph leaves clear near the corners, in pitches."""


@dataclass(frozen=True, eq=False)
class Sides:
    """What was seen along each side. Contrasts are in grey levels, and distances in pitches."""

    contrast: Floats
    """Of the strongest edge that runs along the side."""
    purity: Floats
    """That edge's share of the strongest change nearby: about 1 on a line, and low in print or grain."""
    clutter: Floats
    """The contrast beside the line, at the clearer of its ends."""
    offset: Floats
    """From where the line was expected to its middle."""
    width: Floats
    """Between the line's outermost edges."""
    usual_width: float
    """Of the board's lines, or of the gaps between its tiles."""
    grain: float
    """The usual contrast where there is no line."""


def measure_sides(profiles: Profiles, inner: Mask) -> Sides:
    """The `inner` sides are known to part two cells, and show how wide this board's lines are."""
    slopes = profiles.greys[..., 2:] - profiles.greys[..., :-2]
    slanted = np.maximum(*(_edges(_slanted(slopes, way)) for way in (-1, 1)))
    edges = np.maximum(_edges(slopes), _SLANT_HANDICAP * slanted)
    _, low, high = _outermost(median(edges[inner], axis=0)[None])
    usual_width = float(high[0] - low[0])

    changes, from_line = np.abs(slopes), np.abs(_OFFSETS) - usual_width / 2
    far, near = (_look(changes, edges, from_line <= reach) for reach in (_FAR, _NEAR))
    contrast, purity, low, high = np.where(near[1] > far[1] + _NEAR_HANDICAP, near, far)
    middle, width = (low + high) / 2, high - low
    # Where a tile faces empty space only one bank of the gap shows, and the middle lies beyond it.
    beyond = np.where(width < usual_width / 2, (usual_width - width) / 2, 0)
    offset = middle - np.clip(middle, -beyond, beyond)

    flanks = changes[[0, -1]][..., (from_line > _FLANK[0]) & (from_line < _FLANK[1])]
    clutter = flanks.max(axis=2, initial=0).min(axis=0)
    grain = quantile(changes[1, :, ::4].ravel(), 0.5)
    return Sides(contrast * ~profiles.cut, purity, clutter, offset, width, usual_width, grain)


def _edges(slopes: Floats) -> Floats:
    """[side, offset]: the change of grey that all stretches but one share. Digits and dots are too short."""
    return np.asarray(np.maximum(np.maximum(second_lowest(slopes), second_lowest(-slopes)), 0))


def _slanted(slopes: Floats, way: int) -> Floats:
    """Straightens a line that a curl turns by some 7° from where it was expected."""
    return np.concatenate([np.roll(slopes[:2], way, axis=2), slopes[2:3], np.roll(slopes[3:], -way, axis=2)])


def _look(changes: Floats, edges: Floats, within: Mask) -> Floats:
    """The contrast, purity, and first and last edge of each side's best line within some offsets."""
    contrast, low, high = _outermost(edges * within)
    strongest = second_lowest(changes[..., within].max(axis=2))
    return np.array([contrast, contrast / (strongest + 0.5), low, high])


def _outermost(edges: Floats) -> tuple[Floats, Floats, Floats]:
    """The strongest edge of each row, and the offsets of the first and the last that count beside it."""
    strongest = edges.max(axis=1)
    before, after = np.zeros_like(edges), np.zeros_like(edges)
    before[:, 1:], after[:, :-1] = edges[:, :-1], edges[:, 1:]
    peaks = (edges >= before) & (edges >= after) & (edges >= _EDGE_SHARE * strongest[:, None])
    places = _OFFSETS + STEP * (after - before) / (before + edges + after + 1e-6)
    rows = np.arange(len(edges))
    return strongest, places[rows, peaks.argmax(axis=1)], places[rows, -1 - peaks[:, ::-1].argmax(axis=1)]
