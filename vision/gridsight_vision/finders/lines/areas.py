"""The areas of a survey that no line divides, and what fills them: cell, paint or the bare page."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from gridsight_vision.arrays import Floats, Ints, Mask
from gridsight_vision.finders.lines.survey import Survey
from gridsight_vision.finders.ranks import median, quantile

_SAME, _TINT, _SOLID = 5, 10, 80
"""Differences in levels: within one paint, to a highlight, and to a cell that is filled in."""
_PAGE_IN_GAPS = 0.35
"""Between tiles, the grey is the page's to within this share of the gaps' contrast."""


@dataclass(frozen=True, eq=False)
class Areas:
    """Each mask is over the survey's positions."""

    survey: Survey

    def throughout(self, true: Mask) -> Mask:
        """The areas in which something is true everywhere."""
        return np.asarray(np.bincount(self._labels, ~true)[self._labels] == 0)

    @cached_property
    def enclosed(self) -> Mask:
        """The areas with a line all around, or filled in up to the picture's edge."""
        survey, window, interiors = self.survey, self.survey.window, self.survey.interiors
        stopped = survey.parted[window.sides] | (survey.cut[window.sides] & self.solid[:, None])
        walled = (stopped | window.beside(interiors.visible)).all(axis=1) & interiors.visible
        return self.throughout(walled) & ~self.throughout(~interiors.well_inside)

    @cached_property
    def tinted(self) -> Mask:
        """All paint, and of another grey than the usual cell."""
        return (self._departure > _TINT) & self.survey.interiors.visible & ~self.survey.marked

    @cached_property
    def solid(self) -> Mask:
        return (self._departure > _SOLID) & self.survey.interiors.visible

    @cached_property
    def painted(self) -> Mask:
        """Black areas, as in a printed solution."""
        tone = self.survey.interiors.tone
        unlike_page = np.abs(tone - quantile(tone[self._page], 0.5)) > _SOLID / 2
        return self.enclosed & self.throughout(self.solid & unlike_page & ~self.survey.marked)

    @cached_property
    def bare(self) -> Mask:
        """Of the page's colour, in any light that falls around the board, and with no glyph of its own."""
        colour = self.survey.interiors.colour
        low, high = np.array(
            [[quantile(each, share) for each in colour[self._page].T] for share in (0.1, 0.9)]
        )
        same = ((colour > low - _SAME) & (colour < high + _SAME)).all(axis=1)
        return np.asarray(same & ~(self.survey.marked & self.survey.interiors.centred))

    @cached_property
    def blank(self) -> Mask:
        """Like the page, or like an empty cell."""
        return self.bare | ((self._departure < _TINT) & ~self.survey.marked)

    @cached_property
    def is_tiled(self) -> bool:
        """Whether the cells are separate tiles: the page shows between them, where lines would be."""
        survey = self.survey
        usual = median(survey.profiles.greys[1, survey.inner], axis=0)
        misses = np.abs(survey.interiors.tone[self._page] - usual[len(usual) // 2])
        return quantile(misses, 0.6) < _PAGE_IN_GAPS * survey.thin

    @cached_property
    def _labels(self) -> Ints:
        window = self.survey.window
        return window.regions(~self.survey.parted & window.between(self.survey.interiors.visible))

    @cached_property
    def _departure(self) -> Floats:
        """Of each position's grey from the usual cell's."""
        tone = self.survey.interiors.tone
        return np.asarray(np.abs(tone - quantile(tone[self.survey.sure], 0.5)))

    @cached_property
    def _page(self) -> Mask:
        """The positions just outside the board."""
        survey, window = self.survey, self.survey.window
        in_full_view = self.throughout(survey.cut[window.sides].sum(axis=1) == 0)
        within = self.enclosed & (in_full_view | window.box(survey.known))
        outside = ~survey.closed & ~within & ~survey.known & survey.interiors.visible
        return np.asarray(outside & window.beside(survey.known).any(axis=1))
