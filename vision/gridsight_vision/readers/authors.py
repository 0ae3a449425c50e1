"""Who wrote each number: the setter, or the player? Looks suggest ways, and the solver tries them."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np

from gridsight_vision.arrays import Floats, Mask, median, quantile
from gridsight_vision.detectors.ink import Ink, is_players, linked_groups
from gridsight_vision.lab import to_lab
from gridsight_vision.observation import Observation

Shares = dict[int, float]
"""For each cell that may be the player's, the probability that it is."""

_PLAYERS = 0.98
"""That probability, for a number that looks unlike the clues."""
_ALL_CLUES = 0.3
"""The odds that numbers which look like a player's are clues all the same."""
_REVERSED = 0.4
"""The odds that an app draws its clues paler or thinner than the entries, if both are of one hue."""
_ONLY_BY_HAND = 0.6
"""The odds that, beside handwriting, print of another look is only print in a shadow."""
_BACKED = 0.8
"""The odds that numbers on a tint or in discs are the clues."""
_FLAGGED = 0.1
"""The odds that a few numbers on a colour of their own are entries that an app marks as wrong."""
_NO_GIVENS = 0.1
"""The odds that numbers which look like print are all entries, in a puzzle that needs no givens."""
_MOST_CLUES, _CROWDED = 0.55, 0.1
"""Hardly any puzzle has clues in more than this share of its cells. These are the odds of one that does."""
_BY_HAND = (0.2, 0.8)
"""Between these beliefs in handwriting, a number goes from surely printed to surely the player's."""
_FEWEST_OF_A_KIND = 3
"""It takes so many numbers to show what a hand, a typeface or a tint is like."""
_MOST_PRINTLIKE = 0.2
"""The quantile of the numbers that stands for the print: even a full board has that share of clues."""
_ROUNDS = 4
"""Of sorting the numbers by their likeness to the hand and to the print, which settles by then."""
_SPREAD, _FREEDOM = 1.5, 4
"""A standard deviation in median deviations, and the degrees of freedom of a Student's t with heavy tails."""
_LEAST_SPREADS = (1.0, 0.02, 0.08, 0.06)
"""Of each of the looks in `_looks`, even in print."""
_BACKING = 4
"""In Lab units, between a tint and the paper."""
_BACKED_SHARE = 0.2
"""Of the cells, or of the numbers where no givens are needed. Fewer are an app's highlights."""
_OTHER_HUE = 15
"""In Lab units. Inks that differ by less are one colour, paler or darker."""
_STRAIGHT = 1 / 3
"""Of the sides between cells: the most at which colour changes, if it follows boxes and rows."""


class Authorship(NamedTuple):
    """One way to tell the numbers into clues and entries."""

    shares: Shares
    odds: float
    doubt: str = ""


def authorships(observation: Observation, written: list[int], needs_clues: bool) -> list[Authorship]:
    """Each way for the numbers in these cells. One of them takes all for clues."""
    written = [cell for cell in written if cell in observation.inks]
    ways = list(_by_ink(observation, written, needs_clues)) if written else []
    ways = ways or list(_by_backing(observation, written, needs_clues))
    ways = [way._replace(odds=way.odds * _odds_of_count(observation, written, way.shares)) for way in ways]
    if (best := max((way.odds for way in ways), default=0)) > _FLAGGED:
        ways = [*(way._replace(odds=way.odds / best) for way in ways), Authorship({}, _ALL_CLUES)]
    else:
        ways.append(Authorship({}, 1.0))
    doubt = "The numbers in the cells do not fit as givens, so they were all taken for a player's entries."
    return [Authorship(_players(written), _NO_GIVENS, doubt), *ways] if written and not needs_clues else ways


def _odds_of_count(observation: Observation, written: list[int], shares: Shares) -> float:
    clues = len(written) - sum(share > 0.5 for share in shares.values())
    return _CROWDED if clues > _MOST_CLUES * len(observation.glyphs) else 1.0


def _players(cells: Iterable[int]) -> Shares:
    return dict.fromkeys(cells, _PLAYERS)


def _by_ink(observation: Observation, written: list[int], needs_clues: bool) -> Iterator[Authorship]:
    shares = dict(zip(written, _by_hand(observation, written).tolist(), strict=True))
    typeset = [cell for cell in written if shares[cell] < 0.5]
    inks = [observation.inks[cell] for cell in typeset]
    is_other = is_players(inks, needs_clues) if typeset else np.zeros(0, bool)
    if is_other.any() or len(typeset) < len(written):
        yield Authorship(shares | _players(compress(typeset, is_other)), 1.0)
    if is_other.any() and len(typeset) < len(written):
        yield Authorship(shares, _ONLY_BY_HAND)
    is_parted = 0 < is_other.sum() < len(written) == len(typeset)
    if is_parted and needs_clues and _have_one_hue(inks, is_other):
        yield Authorship(_players(compress(typeset, ~is_other)), _REVERSED)


def _have_one_hue(inks: Sequence[Ink], is_other: Mask) -> bool:
    hues = np.array([(ink.a, ink.b) for ink in inks])
    return bool(np.linalg.norm(hues[is_other].mean(axis=0) - hues[~is_other].mean(axis=0)) < _OTHER_HUE)


def _by_hand(observation: Observation, written: list[int]) -> Floats:
    """Once some are plainly by hand, a neat one still differs from this print, and is like that hand."""
    beliefs = np.array([observation.glyphs[cell].handwritten for cell in written])
    # A typeface may itself look like handwriting, so only what stands out from the most printlike counts.
    shares = np.interp(beliefs - quantile(beliefs, _MOST_PRINTLIKE), _BY_HAND, (0, 1))
    looks = _looks(observation, written)
    for _ in range(_ROUNDS):
        if min(np.sum(shares > 0.5), np.sum(shares < 0.5)) < _FEWEST_OF_A_KIND:
            break
        hand, printed = (_log_likelihood(looks, looks[part]) for part in (shares > 0.5, shares < 0.5))
        shares = 1 / (1 + np.exp((printed - hand).clip(-20, 20)))
    return np.asarray(shares * _PLAYERS)


def _looks(observation: Observation, cells: list[int]) -> Floats:
    """[cell, look], none of which a shadow changes."""
    rows = []
    for cell in cells:
        ink, belief = observation.inks[cell], min(max(observation.glyphs[cell].handwritten, 1e-3), 0.99)
        depth = np.log(ink.contrast / (observation.fills[cell] + 1))
        rows.append((np.log(belief / (1 - belief)), ink.height, depth, ink.stroke))
    return np.array(rows)


def _log_likelihood(looks: Floats, known: Floats) -> Floats:
    """By medians and with heavy tails, as some of the known ones may be in the wrong class."""
    middle = median(known, axis=0)
    spread = np.maximum(_SPREAD * median(np.abs(known - middle), axis=0), _LEAST_SPREADS)
    surprise = (_FREEDOM + 1) / 2 * np.log1p(((looks - middle) / spread) ** 2 / _FREEDOM) + np.log(spread)
    return np.asarray(-surprise.sum(axis=1))


def _by_backing(observation: Observation, written: list[int], needs_clues: bool) -> Iterator[Authorship]:
    """A fill that no empty cell has sets clues apart, or if it is rare, an app's mistakes."""
    cells = np.arange(len(observation.glyphs))
    is_written = np.bincount(written, minlength=len(cells)) > 0
    fewest = max(_BACKED_SHARE * len(cells if needs_clues else written), _FEWEST_OF_A_KIND)
    fills = linked_groups(to_lab(observation.colours), _BACKING)
    own = [fill for fill in fills if is_written[fill].all() and fill.sum() < len(written)]
    if is_written.all():  # the paper is then the commonest fill
        own = sorted(own, key=lambda fill: fill.sum())[:-1] if not _are_boxes(observation, own) else []
    is_backed = np.any(own or [np.zeros(len(cells), bool)], axis=0)
    if fewest <= is_backed.sum() < len(written):
        yield Authorship(_players(cells[is_written & ~is_backed].tolist()), _BACKED)
    elif 0 < is_backed.sum() < fewest:
        yield Authorship(_players(cells[is_backed].tolist()), _FLAGGED)


def _are_boxes(observation: Observation, fills: list[Mask]) -> bool:
    """Chequered boxes, and a highlighted row, change colour in long straight lines. Clues lie scattered."""
    board = observation.grid.board
    changes = sum(fill[a] != fill[b] for fill in fills for a, b in board.edges) / 2
    return bool(changes <= _STRAIGHT * len(board.edges))
