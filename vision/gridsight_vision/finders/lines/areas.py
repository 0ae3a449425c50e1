"""The areas that no line divides, what fills them, and which are only the page: holes, gaps and notches."""

from functools import cached_property

import numpy as np

from gridsight_vision.arrays import Floats, Ints, Mask
from gridsight_vision.finders.lines.evidence import Evidence
from gridsight_vision.finders.numeric import median, quantile

_SAME, _TINT, _SOLID = 5, 10, 80
"""Differences in levels: within one paint, to a highlight, and to a cell that is filled in."""
_PAGE_IN_GAPS = 0.35
"""Between tiles, the grey is the page's to within this share of the gaps' contrast."""

_ONE_BANK = 0.7
"""A side narrower than this share of the usual gap has a tile on one bank only."""
_PAGE_COLOURED, _WIDE_GAP = 0.3, 0.15
"""If this share of the tiles has the page's colour, a missing one shows only by gaps of this many pitches."""
_LIKE_OUTLINE, _OUTLINED, _BARE = 0.6, 0.85, 0.7
"""Shares: of the outline's contrast that a hole's edge has, of the edge that has it, and of bare page."""


class Areas:
    """Each mask is over the window's positions."""

    def __init__(self, evidence: Evidence) -> None:
        self.evidence = evidence

    def throughout(self, true: Mask) -> Mask:
        """The areas in which something is true everywhere."""
        return np.asarray(np.bincount(self._labels, ~true)[self._labels] == 0)

    @cached_property
    def enclosed(self) -> Mask:
        """The areas with a line all around, or filled in up to the picture's edge."""
        evidence, window, interiors = self.evidence, self.evidence.window, self.evidence.interiors
        stopped = evidence.parted[window.sides] | (evidence.cut[window.sides] & self.solid[:, None])
        walled = (stopped | window.beside(interiors.visible)).all(axis=1) & interiors.visible
        return self.throughout(walled) & ~self.throughout(~interiors.well_inside)

    @cached_property
    def tinted(self) -> Mask:
        """All paint, and of another grey than the usual cell."""
        return (self._departure > _TINT) & self.evidence.interiors.visible & ~self.evidence.marked

    @cached_property
    def solid(self) -> Mask:
        return (self._departure > _SOLID) & self.evidence.interiors.visible

    @cached_property
    def painted(self) -> Mask:
        """Black areas, as in a printed solution."""
        tone = self.evidence.interiors.tone
        unlike_page = np.abs(tone - quantile(tone[self._page], 0.5)) > _SOLID / 2
        return self.enclosed & self.throughout(self.solid & unlike_page & ~self.evidence.marked)

    @cached_property
    def bare(self) -> Mask:
        """Of the page's colour, in any light that falls around the board, and with no glyph of its own."""
        colour = self.evidence.interiors.colour
        low, high = np.array(
            [[quantile(each, share) for each in colour[self._page].T] for share in (0.1, 0.9)]
        )
        same = ((colour > low - _SAME) & (colour < high + _SAME)).all(axis=1)
        return np.asarray(same & ~(self.evidence.marked & self.evidence.interiors.centred))

    @cached_property
    def blank(self) -> Mask:
        """Like the page, or like an empty cell."""
        return self.bare | ((self._departure < _TINT) & ~self.evidence.marked)

    @cached_property
    def is_tiled(self) -> bool:
        """Whether the cells are separate tiles: the page shows between them, where lines would be."""
        evidence = self.evidence
        usual = median(evidence.profiles.greys[1, evidence.inner], axis=0)
        misses = np.abs(evidence.interiors.tone[self._page] - usual[len(usual) // 2])
        return quantile(misses, 0.6) < _PAGE_IN_GAPS * evidence.thin

    @cached_property
    def _labels(self) -> Ints:
        window = self.evidence.window
        return window.regions(~self.evidence.parted & window.between(self.evidence.interiors.visible))

    @cached_property
    def _departure(self) -> Floats:
        """Of each position's grey from the usual cell's."""
        tone = self.evidence.interiors.tone
        return np.asarray(np.abs(tone - quantile(tone[self.evidence.sure], 0.5)))

    @cached_property
    def _page(self) -> Mask:
        """The positions just outside the board."""
        evidence, window = self.evidence, self.evidence.window
        in_full_view = self.throughout(evidence.cut[window.sides].sum(axis=1) == 0)
        within = self.enclosed & (in_full_view | window.box(evidence.known))
        outside = ~evidence.closed & ~within & ~evidence.known & evidence.interiors.visible
        return np.asarray(outside & window.beside(evidence.known).any(axis=1))


def missing_tiles(areas: Areas) -> Mask:
    evidence, sides = areas.evidence, areas.evidence.sides
    one_bank = ~evidence.drawn | (sides.width < _ONE_BANK * sides.usual_width)
    would_show = areas.bare[evidence.sure].mean() < _PAGE_COLOURED or sides.usual_width > _WIDE_GAP
    return np.asarray(would_show & areas.bare & (one_bank[evidence.window.sides].mean(axis=1) > 0.5))


def holes(areas: Areas, board: Mask, unsure: Mask) -> Mask:
    """Among a board's unsure cells, the bare areas with no trace of a line, and an outline around them."""
    evidence, window = areas.evidence, areas.evidence.window
    labels = window.regions(~evidence.traced & window.between(unsure))
    edges = window.beside(board) & (labels[window.across] != labels[:, None])
    outline = max(quantile(evidence.sides.contrast[evidence.outline(board)], 0.3), evidence.thin)
    bold = (evidence.sides.contrast > _LIKE_OUTLINE * outline)[window.sides]
    outlined = edges & bold & window.beside(evidence.closed)
    walled = np.bincount(labels, outlined.sum(axis=1)) >= _OUTLINED * np.bincount(labels, edges.sum(axis=1))
    bare = np.bincount(labels, areas.bare) > _BARE * np.bincount(labels)
    # A frame's round corner leaves its cell unsure, but still runs along part of it.
    outer = evidence.outline(board)[window.sides]
    is_corner = (outer.sum(axis=1) == 2) & (np.bincount(labels) == 1)[labels] & (outer.shape[1] == 4)
    framed = is_corner & (outer & evidence.drawn[window.sides]).any(axis=1)
    return np.asarray(unsure & (walled & bare)[labels] & ~framed)


def notches(areas: Areas, board: Mask) -> Mask:
    """Bare nooks in a board's outline that a shadow or the paper's edge closes, rather than a line."""
    evidence, sides = areas.evidence, areas.evidence.window.sides
    outer = evidence.outline(board)[sides]
    lined = evidence.alike | (evidence.drawn & (evidence.sides.width > evidence.sides.usual_width))
    return np.asarray(areas.bare & ~evidence.seeded & outer.any(axis=1) & ~(outer & lined[sides]).any(axis=1))


def beyond_border(areas: Areas, board: Mask) -> Mask:
    """What clutter or the paper's edge closes outside a heavy border, which true regions share."""
    evidence, window = areas.evidence, areas.evidence.window
    labels = window.regions(window.between(board) & ~evidence.heavy)
    outer = evidence.outline(board)[window.sides] & board[:, None]
    length = np.bincount(labels, outer.sum(axis=1))
    bordered = np.bincount(labels, (outer & evidence.heavy[window.sides]).sum(axis=1))
    seeded = np.bincount(labels, evidence.seeded) > 0
    has_border = bordered[seeded].sum() > _OUTLINED * length[seeded].sum()
    return np.asarray(has_border & (~seeded & (2 * bordered < length))[labels] & ~areas.solid)
