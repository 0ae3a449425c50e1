"""The positions that lines surround but that are only the bare page: holes, missing tiles and notches."""

import numpy as np

from gridsight_vision.arrays import Mask
from gridsight_vision.finders.lines.areas import Areas
from gridsight_vision.finders.ranks import quantile

_ONE_BANK = 0.7
"""A side narrower than this share of the usual gap has a tile on one bank only."""
_PAGE_COLOURED, _WIDE_GAP = 0.3, 0.15
"""If this share of the tiles has the page's colour, a missing one shows only by gaps of this many pitches."""
_LIKE_OUTLINE, _WALLED, _BARE = 0.6, 0.85, 0.7
"""Shares: of the outline's contrast that a hole's wall has, of the wall that has it, and of bare page."""


def missing_tiles(areas: Areas) -> Mask:
    survey, sides = areas.survey, areas.survey.sides
    one_bank = ~survey.drawn | (sides.width < _ONE_BANK * sides.usual_width)
    would_show = areas.bare[survey.sure].mean() < _PAGE_COLOURED or sides.usual_width > _WIDE_GAP
    return np.asarray(would_show & areas.bare & (one_bank[survey.window.sides].mean(axis=1) > 0.5))


def holes(areas: Areas, board: Mask, unsure: Mask) -> Mask:
    """Among a board's unsure cells, the bare areas with no trace of a line, and an outline around them."""
    survey, window = areas.survey, areas.survey.window
    labels = window.regions(~survey.traced & window.between(unsure))
    walls = window.beside(board) & (labels[window.across] != labels[:, None])
    outline = max(quantile(survey.sides.contrast[survey.outline(board)], 0.3), survey.thin)
    bold = (survey.sides.contrast > _LIKE_OUTLINE * outline)[window.sides]
    outlined = walls & bold & window.beside(survey.closed)
    walled = np.bincount(labels, outlined.sum(axis=1)) >= _WALLED * np.bincount(labels, walls.sum(axis=1))
    bare = np.bincount(labels, areas.bare) > _BARE * np.bincount(labels)
    # A frame's round corner leaves its cell unsure, but still runs along part of it.
    outer = survey.outline(board)[window.sides]
    is_corner = (outer.sum(axis=1) == 2) & (np.bincount(labels) == 1)[labels] & (outer.shape[1] == 4)
    framed = is_corner & (outer & survey.drawn[window.sides]).any(axis=1)
    return np.asarray(unsure & (walled & bare)[labels] & ~framed)


def notches(areas: Areas, board: Mask) -> Mask:
    """Bare nooks in a board's outline that a shadow or the paper's edge closes, rather than a line."""
    survey, sides = areas.survey, areas.survey.window.sides
    outer = survey.outline(board)[sides]
    lined = survey.alike | (survey.drawn & (survey.sides.width > survey.sides.usual_width))
    return np.asarray(areas.bare & ~survey.seeded & outer.any(axis=1) & ~(outer & lined[sides]).any(axis=1))


def beyond_border(areas: Areas, board: Mask) -> Mask:
    """What clutter or the paper's edge closes outside a heavy border, which true regions share."""
    survey, window = areas.survey, areas.survey.window
    labels = window.regions(window.between(board) & ~survey.heavy)
    outer = survey.outline(board)[window.sides] & board[:, None]
    length = np.bincount(labels, outer.sum(axis=1))
    bordered = np.bincount(labels, (outer & survey.heavy[window.sides]).sum(axis=1))
    seeded = np.bincount(labels, survey.seeded) > 0
    has_border = bordered[seeded].sum() > _WALLED * length[seeded].sum()
    return np.asarray(has_border & (~seeded & (2 * bordered < length))[labels] & ~areas.solid)
