"""Picks the tokens out of the patches: discs or tiles with a glyph, which no grid explains."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from gridsight_vision.arrays import Floats, Mask
from gridsight_vision.finders.lines.patches import Patches
from gridsight_vision.finders.numeric import as_points, quantile
from gridsight_vision.finders.overlaps import SCRAP, lie_on, on_guides
from gridsight_vision.finders.pyramid import Level, sample
from gridsight_vision.finders.tokens.rims import disc_widths
from gridsight_vision.grid import Grid

FEWEST = 6
"""A board has this many tokens."""

_MOST = 3000
"""Patches, over all masks. More are a pattern."""
_LEAST_WIDTH, _MOST_STRETCH = 9, 1.6
"""Of a token's inside: in working pixels, and its length over its width."""
_MIDDLE = as_points(np.outer([0.06, 0.15, 0.24], np.exp(2j * np.pi * np.arange(12) / 12)).ravel())
"""Where a glyph is sought, in widths."""
_GLYPH = 30
"""In grey levels."""
_CORE = 0.5
"""Most glyphs show within this share of that middle. Discs with nothing there are noughts."""
_BARE = 0.8
"""The share of the cells with no token that show nothing at all."""
_LEGIBLE = 15
"""A narrower token, in the picture's own pixels, has no room for a glyph. It is one."""
_LIKE_SIZE = 1.33
"""Tokens of one board are within this factor of the usual one, whichever mask showed them."""


@dataclass(frozen=True, eq=False)
class Tokens:
    """Of one shape and about one size, in the picture's pixels."""

    centres: Floats
    width: float
    are_round: bool
    widths: Floats
    """Each one's own, as it was first found."""


def find_tokens(patches: list[Patches], copy: Level, grids: list[Grid], are_round: bool) -> Iterator[Tokens]:
    """Size by size, the commonest first."""
    patches = [each for each in patches if (each.kind == "disc") == are_round]
    if not FEWEST <= sum(len(each.hulls) for each in patches) <= _MOST:
        return
    centres = np.concatenate([each.level.to_picture(each.centres) for each in patches])
    arms = np.concatenate([each.arms[:, :2] / each.level.zoom for each in patches])
    spans = 2 * np.linalg.norm(arms, axis=-1)
    widths = spans.mean(axis=1)
    kept = (widths * copy.zoom > _LEAST_WIDTH) & (spans.max(axis=1) < _MOST_STRETCH * spans.min(axis=1))
    for grid in (grid for grid in grids if len(grid.board) >= SCRAP):
        explained = kept & lie_on(centres, grid)
        if are_round:
            explained[explained] = ~on_guides(centres[explained], widths[explained], grid)
        kept &= ~explained
    kept[kept] = np.ptp(middles(centres[kept], widths[kept], copy), axis=1) > _GLYPH
    centres, widths = centres[kept], widths[kept]
    if are_round and len(centres) >= FEWEST:
        widths = disc_widths(centres, arms[kept], copy)
        centres, widths = centres[widths > 0], widths[widths > 0]
    while len(centres) >= FEWEST:
        alike = np.abs(np.log(widths / widths[:, None])) < np.log(_LIKE_SIZE)
        group = alike[alike.sum(axis=1).argmax()]
        if group.sum() < FEWEST:
            return
        width = quantile(widths[group], 0.5)
        distinct = _first_in_place(centres[group], width)
        cores = middles(centres[group], _CORE * widths[group], copy)
        are_noughts = are_round and quantile(np.ptp(cores, axis=1), 0.6) < _GLYPH
        if distinct.sum() >= FEWEST and width > _LEGIBLE and not are_noughts:
            yield Tokens(centres[group][distinct], width, are_round, widths[group][distinct])
        centres, widths = centres[~group], widths[~group]


def is_mostly_bare(views: Floats) -> bool:
    """Of [cell, ...] greys from the middles of the cells that have no token."""
    return bool((np.ptp(views.reshape(len(views), -1), axis=1) < _GLYPH).mean() > _BARE)


def middles(centres: Floats, widths: Floats, copy: Level) -> Floats:
    """[place, sample]: the greys where a token's glyph would be."""
    spots = copy.from_picture(centres[:, None] + widths[:, None, None] * _MIDDLE)
    return sample(copy.pixels, spots[..., 0], spots[..., 1]).astype(np.float32)


def _first_in_place(centres: Floats, width: float) -> Mask:
    """Several masks show each token, and the first is the finest."""
    together = np.abs(centres - centres[:, None]).max(axis=2) < width / 2
    return np.asarray(together.argmax(axis=1) == np.arange(len(centres)))
