"""Finds flat patches in a colour of the palette, such as an editor's brush leaves. They are not paper."""

import numpy as np

from gridsight_vision.arrays import Floats, Mask
from gridsight_vision.finders.kami.empty import GLARE, SEAMLESS
from gridsight_vision.finders.kami.papers import distances
from gridsight_vision.finders.kami.sheet import Sheet

SWATCH_COLOUR = 1.5
"""A distance from a swatch. The game's wash stays more than twice as far from its palest paper."""
WELL_GRAINED, FLAT = 0.6, 0.12
"""Grey levels of grain. Where three quarters of the paper keep the first, JPEG leaves no cell the second."""


def flat_patches(sheet: Sheet, emptiness: Floats) -> Mask:
    """Which cells lie under one. `emptiness` is each cell's log odds of being empty space."""
    if not len(sheet.swatches) or sheet.is_hatched:
        return np.zeros(len(emptiness), bool)
    is_listed = distances(sheet.samples.colours, sheet.swatches).min(axis=1) < SWATCH_COLOUR
    is_listed &= sheet.is_shown & ~sheet.is_speck
    is_flat_paper = is_listed & _is_flat(sheet, emptiness < 0)
    return np.asarray(is_flat_paper | _passing_for_wash(sheet, is_listed, emptiness > 0))


def _passing_for_wash(sheet: Sheet, is_listed: Mask, is_empty: Mask) -> Mask:
    """The wash may drift towards a swatch's colour, but then it shows every shade on the way."""
    colours = sheet.samples.colours
    wash = colours[is_empty & ~is_listed & sheet.is_clear]
    found = np.zeros_like(is_listed)
    for part in map(list, sheet.grid.board.clusters(np.flatnonzero(is_listed & is_empty).tolist())):
        found[part] = not (np.linalg.norm(colours[part, None] - wash, axis=-1) < SEAMLESS).any()
    return found


def _is_flat(sheet: Sheet, is_paper: Mask) -> Mask:
    is_judged = is_paper & sheet.is_clear & (sheet.samples.colours[:, 0] < GLARE[0])
    grain = sheet.samples.grain
    if not is_judged.any() or np.percentile(grain[is_judged], 25) < WELL_GRAINED:
        return np.zeros_like(is_paper)
    return np.asarray(is_judged & (grain < FLAT))
