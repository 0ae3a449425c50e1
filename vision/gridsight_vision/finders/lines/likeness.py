"""Matches each side with the board's usual line, which tells its lines from shadows, print and grain."""

from functools import cache

import numpy as np

from gridsight_vision.arrays import Floats, Mask
from gridsight_vision.finders.lines.profiles import STEP, Profiles
from gridsight_vision.finders.ranks import median, quantile, second_lowest

FAINTEST = 0.1
"""A lower likeness is no line at all."""

_PAPER = 0.08
"""How much paper is matched on either side of a line, in pitches."""
_PLAY = 2
"""How many samples a line may lie from where it is expected."""
_CLEAN = 0.85
"""The share of a profile's variance that the usual line explains, where nothing else is near."""
_DOT = 20
"""The least contrast that a dot adds to a side, in grey levels."""
_ROOT_ALLOWANCE = 1.3
"""The weaker of a line's two ends is often this much fainter than the rest."""


def match_sides(profiles: Profiles, inner: Mask, usual_width: float) -> tuple[Floats, Mask]:
    """Each side's likeness, which is 1 for the usual line, and whether a dot hides all but its ends."""
    greys = profiles.greys
    amounts, clean = _amounts(greys, inner, int((usual_width / 2 + _PAPER) / STEP) + 1)
    at_ends = np.minimum(amounts[0], amounts[-1])
    has_dot = np.ptp(greys[2], axis=1) > np.ptp(greys[0], axis=1) + _DOT
    around_dot = (at_ends * (clean[0] & clean[-1])).max(axis=1) * has_dot
    likeness = np.maximum(second_lowest(amounts).max(axis=1), around_dot)
    # A board's lines reach their corners as nearly as each other. Those of a keypad below it stop short.
    roots = at_ends.max(axis=1)
    roots *= _ROOT_ALLOWANCE / max(quantile(roots[inner], 0.5), FAINTEST)
    return np.minimum(likeness, roots) * ~profiles.cut, around_dot > 0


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
