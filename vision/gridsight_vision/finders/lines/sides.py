"""Measures the line along each side, and how like the board's usual line it is.

Any edge counts as a line: ink, a gap, a bevel, a change of paint. Likeness tells it from shadows and print.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from gridsight_vision.arrays import Floats, Mask
from gridsight_vision.finders.lines.profiles import ACROSS, STEP, Profiles
from gridsight_vision.finders.numeric import median, quantile, second_lowest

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

LEAST_LIKENESS = 0.1
"""A lower likeness is no line at all."""

_BESIDE_LINE = 0.08
"""How much of the page is matched on either side of a line, in pitches."""
_PLAY = 2
"""How many samples a line may lie from where it is expected."""
_CLEAN = 0.85
"""The share of a profile's variance that the usual line explains, where nothing else is near."""
_DOT = 20
"""The least contrast that a dot adds to a side, in grey levels."""
_ROOTED = 0.2
"""If the usual line is fainter than this at one end, it is dashed there, and its ends tell nothing."""
_ROOT_ALLOWANCE = 1.3
"""The weaker of a line's two ends is often this much fainter than the rest."""


class Sides(NamedTuple):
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


def match_sides(profiles: Profiles, inner: Mask, usual_width: float) -> tuple[Floats, Mask]:
    """Each side's likeness, which is 1 for the usual line, and whether a dot hides all but its ends."""
    greys = profiles.greys
    amounts, clean = _amounts(greys, inner, int((usual_width / 2 + _BESIDE_LINE) / STEP) + 1)
    at_ends = np.minimum(amounts[0], amounts[-1])
    has_dot = np.ptp(greys[2], axis=1) > np.ptp(greys[0], axis=1) + _DOT
    around_dot = (at_ends * (clean[0] & clean[-1])).max(axis=1) * has_dot
    likeness = np.maximum(second_lowest(amounts).max(axis=1), around_dot)
    # A board's lines reach their corners as nearly as each other. Those of a keypad below it stop short.
    roots = at_ends.max(axis=1)
    if (usual := quantile(roots[inner], 0.5)) > _ROOTED:
        likeness = np.minimum(likeness, roots * _ROOT_ALLOWANCE / usual)
    return likeness * ~profiles.cut, around_dot > 0


def _amounts(greys: Floats, inner: Mask, reach: int) -> tuple[Floats, Mask]:
    """[stretch, side, play]: how much of the usual line a profile holds, and whether it holds nothing else.

    The usual line is that of the `inner` sides, `reach` samples each way, less the light and its slope.
    """
    middle = greys.shape[-1] // 2
    reach = min(reach, middle - _PLAY)
    length = 2 * reach + 1
    near = greys.swapaxes(1, 2)[:, middle - reach - _PLAY : middle + reach + _PLAY + 1]
    views = np.stack([near[:, play : play + length] for play in range(2 * _PLAY + 1)], axis=1)
    unlit = _unlighting(length) @ views  # [stretch, play, offset, side]
    line = median(np.hstack(list(unlit[:, _PLAY][..., inner])), axis=1)
    energy = line @ line + 1
    amounts = line @ unlit / energy
    clean = amounts**2 * energy > _CLEAN * (unlit**2).sum(axis=2)
    return amounts.swapaxes(1, 2), clean.swapaxes(1, 2)


@cache
def _unlighting(length: int) -> Floats:
    """The matrix that takes a profile's mean and slope out of it."""
    lighting = np.linalg.qr(np.vander(np.arange(length), 2))[0]
    return np.asarray(np.eye(length) - lighting @ lighting.T, np.float32)
