"""Gives each cell of a layout its paper, or none, and keeps how sure that is."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from gridsight_vision.arrays import Floats, Ints, Mask
from gridsight_vision.finders.kami.empty_space import (
    GLIMPSE,
    SURE,
    emptiness_by_colour,
    emptiness_by_grain,
    is_wash,
    under_flat_paint,
)
from gridsight_vision.finders.kami.layout import Layout
from gridsight_vision.finders.kami.palette import (
    CLOSE_CALL,
    DISTINCT,
    distances,
    find_papers,
    lighting,
    likeness,
)
from gridsight_vision.finders.kami.samples import sum_around
from gridsight_vision.lab import from_lab

GUESS = 0.02
"""The weight of a neighbour's paper, beside the share of a cell's own points that show one."""
CONVICTION = 2.5
"""A power of those shares. Stray points are common, and a cell of two papers is not."""
BURNT_OUT = 252
"""An RGB level."""
TOSS_UP = 2
"""Log odds."""
LIKELY, UNLIKELY = 0.3, 0.002
"""The probability of another colouring, where the best was a toss-up and where it was not."""


@dataclass(frozen=True, eq=False)
class Colouring:
    papers: Floats
    """[paper, channel]. The palette's come first."""
    chances: Floats
    """[cell, paper]"""
    emptiness: Floats
    """Each cell's log odds of being empty space."""
    is_painted_over: Mask
    """The cells under a flat patch, which are read as paper of its colour."""
    is_close: bool
    """The number of papers was a close call."""
    probability: float = 1.0

    @cached_property
    def owners(self) -> Ints:
        """Each cell's likeliest paper."""
        return np.asarray(self.chances.argmax(axis=1))

    @cached_property
    def used(self) -> Ints:
        """The papers that are on the board."""
        return np.flatnonzero(np.bincount(self.owners[self.is_paper]))

    @property
    def is_paper(self) -> Mask:
        return self.emptiness < 0

    @property
    def may_be_either(self) -> Mask:
        """The cells that may be paper or empty space."""
        return np.abs(self.emptiness) < TOSS_UP


def colour_cells(layout: Layout, distinct: float = DISTINCT, use_palette: bool = True) -> Colouring | None:
    """None if the layout has next to no paper."""
    samples, swatches = layout.samples, layout.swatches if use_palette else layout.swatches[:0]
    emptiness = emptiness_by_grain(layout)
    is_typical = layout.is_clear & (emptiness < -TOSS_UP)
    if len(swatches) or layout.is_hatched:  # Cells at the board's edge pick up what is round it.
        is_typical &= layout.is_whole
    if len(swatches):  # Glare changes a paper's hue, and must not pass for a paper beyond the palette.
        is_typical &= from_lab(samples.colours[:, :3]).max(axis=1) < BURNT_OUT
    if not is_typical.any():
        return None
    evened = samples.less(lighting(samples.colours, samples.centres, layout.pairs, is_typical))
    papers, is_close = find_papers(evened.colours[is_typical], swatches, distinct)
    if layout.has_wash:
        is_listed = np.arange(len(papers)) < len(swatches)
        papers = papers[is_listed | ~is_wash(papers, evened.colours, emptiness)]
    if not len(papers):
        return None
    apart = distances(evened.lab, papers)
    shares = likeness(apart) * layout.is_shown[:, None]
    if layout.has_wash:
        emptiness = emptiness_by_colour(layout, emptiness, apart.min(axis=-1), shares.sum(axis=1))
    is_painted_over = under_flat_paint(layout, emptiness)
    emptiness = np.where(is_painted_over, -SURE, emptiness)
    chances = _chances(shares * (emptiness < TOSS_UP)[:, None], layout)
    return Colouring(papers, chances, emptiness, is_painted_over, is_close and len(papers) > len(swatches))


def _chances(shares: Floats, layout: Layout) -> Floats:
    """From a cell's own points, or from its neighbours where ink or the screen's edge hides it."""
    seen = shares.argmax(axis=1)
    votes = np.eye(shares.shape[1])[seen] * (shares.sum(axis=1, keepdims=True) > GLIMPSE)
    around = sum_around(votes, layout.pairs)
    # How far to trust neighbours depends on how often this level's cells differ from all of theirs.
    is_lone = ((votes * around).sum(axis=1) == 0) & (around.sum(axis=1) > 1)
    loners = (is_lone[votes.any(axis=1)].sum() + 1) / len(seen)
    guesses = around**CONVICTION + min(1.0, 3 * loners + 0.03)
    weights = shares**CONVICTION + GUESS**CONVICTION * guesses
    return np.asarray(weights / weights.sum(axis=1, keepdims=True))


def other_colourings(layout: Layout, best: Colouring) -> Iterator[Colouring]:
    """With other empty space, and with other numbers of colours."""
    flipped = np.where(best.may_be_either, -best.emptiness, best.emptiness)
    if best.may_be_either.any() and (flipped < 0).any():
        yield replace(best, emptiness=flipped, probability=LIKELY)
    if not (best.is_close or layout.toolbar):
        return
    counts = {len(best.used)}
    for distinct in CLOSE_CALL if best.is_close else [DISTINCT]:
        other = colour_cells(layout, distinct, use_palette=False)
        if other and len(other.used) > 1 and len(other.used) not in counts:
            counts.add(len(other.used))
            yield replace(other, probability=LIKELY if best.is_close else UNLIKELY)
