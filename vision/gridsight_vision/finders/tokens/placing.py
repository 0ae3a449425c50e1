"""Lays tokens on a lattice of squares of about their width, and tells a board's clues from keys or icons.

A spot is a token's column and row.
"""

from collections.abc import Iterator

import cv2
import numpy as np

from gridsight_vision.arrays import Floats, Ints, Mask
from gridsight_vision.finders.lattice import components
from gridsight_vision.finders.numeric import as_points, quantile

_NEAREST, _MOST_STEPS = 4, 160
"""The lattice is judged by steps to this many neighbours, which are too short for perspective to spoil."""
_PITCHES = np.geomspace(0.7, 1.55, 40)
"""In token widths. A wider pitch is a multiple of one of these."""
_DEGREES = np.arange(-45, 46, 1.5)
_TURNS = np.exp(1j * np.radians(_DEGREES))
_TURN_HANDICAP = 0.12 * (_DEGREES[:, None] / 45) ** 2
"""The diagonals of a chequered layout fit as well as its rows, which are the more nearly upright."""
_MOST_SHEAR, _MOST_STRETCH = 6, 8
"""From perspective, the two axes differ by this many of those turns and of those pitches."""
_FINER_HANDICAP = 0.1
"""A halved pitch fits as well as the true one, and must fit this much better to win."""
_LEAST_REGULARITY = 0.55
"""The mean cosine of the steps' phases. Chance gives less."""
_PLAY = 0.27
"""How far from its expected place a token may be taken up, in pitches."""
_LONGEST_STEP = 9
"""In pitches, from a token to the nearest of its board."""
_RESTRAINT = np.diag([1e-6, 0.3, 0.3, 300, 300, 300])
"""Holds back the terms for stretch and for bend until there are tokens enough to tell them."""
_SCATTER, _STRAY = 0.07, 0.15
"""In pitches: the most by which the usual token misses its place, and by which any does."""

_FEWEST_LINES = 3
"""Tokens stand in this many rows, and as many columns."""
_FULLEST = 0.7
"""The share of those rows' and columns' crossings that they take. Keys and icons take nearly all, and
stand close together or evenly spaced."""
_GUTTER, _FEWEST_BESIDE = 2, 8
"""This many empty rows part two boards of one size, with this many tokens each."""


def place(centres: Floats, width: float) -> tuple[Mask, Ints] | None:
    """Which tokens share a lattice with the most central one, and the column and row of each."""
    distances = np.linalg.norm(centres - centres[:, None], axis=-1)
    near = np.argsort(distances, axis=1)[:, 1 : _NEAREST + 1]
    steps = (centres[near] - centres[:, None]).reshape(-1, 2)
    axes = _axes(steps[:: 1 + len(steps) // _MOST_STEPS] / width)
    if axes is None:
        return None
    first = int(np.sqrt(distances).sum(axis=1).argmin())
    rough = (centres - centres[first]) @ axes / width
    placed, spots = _spread_from(first, rough)
    misses = np.abs(_bent(rough, placed, spots) - spots).max(axis=1)
    if not quantile(misses[placed], 0.5) < _SCATTER:
        return None
    return placed & (misses < _STRAY), spots.astype(int)


def _axes(steps: Floats) -> Floats | None:
    """The matrix that takes a step to whole numbers of columns and rows, if there is one."""
    waves = np.multiply.outer([1, 1j], np.outer(_TURNS, 1 / _PITCHES))  # [axis, turn, pitch]
    phases = (2 * np.pi * as_points(waves) @ steps.T).astype(np.float32)
    regularity = np.cos(phases).mean(axis=-1)
    across, down = regularity + _FINER_HANDICAP * np.log2(_PITCHES) - _TURN_HANDICAP
    reach = np.ones((2 * _MOST_SHEAR + 1, 2 * _MOST_STRETCH + 1), np.uint8)
    turn, pitch = np.unravel_index((across + cv2.dilate(down, reach)).argmax(), across.shape)
    turns, pitches = np.indices(down.shape)
    near = (np.abs(turns - turn) <= _MOST_SHEAR) & (np.abs(pitches - pitch) <= _MOST_STRETCH)
    best = (0, turn, pitch), (1, *np.unravel_index(np.where(near, down, -1).argmax(), down.shape))
    if min(regularity[each] for each in best) < _LEAST_REGULARITY:
        return None
    return as_points(np.array([waves[each] for each in best])).T


def _spread_from(first: int, rough: Floats) -> tuple[Mask, Floats]:
    """Places the nearest tokens round by round, each by its step from a placed one."""
    distances = np.linalg.norm(rough - rough[:, None], axis=-1)
    placed, spots = np.arange(len(rough)) == first, np.zeros_like(rough)
    while True:
        flat = _bent(rough, placed, spots)
        gaps = np.where(placed, distances, np.inf)
        source, gap = gaps.argmin(axis=1), gaps.min(axis=1)
        guesses = spots[source] + flat - flat[source]
        fits = np.flatnonzero(
            ~placed & (gap < _LONGEST_STEP) & (np.abs(guesses - guesses.round()).max(axis=1) < _PLAY)
        )
        if not len(fits):
            return placed, spots
        taken = fits[np.argsort(gap[fits])[: 1 + placed.sum() // 3]]
        placed[taken], spots[taken] = True, guesses[taken].round()


def _bent(rough: Floats, placed: Mask, spots: Floats) -> Floats:
    """Rough places, corrected by the quadratic that best puts the placed tokens on their spots."""
    x, y = rough.T
    terms = np.stack([np.ones_like(x), x, y, x * x, x * y, y * y], axis=1)
    known = terms[placed]
    return np.asarray(
        rough + terms @ np.linalg.solve(known.T @ known + _RESTRAINT, known.T @ (spots - rough)[placed])
    )


def is_scattered(spots: Ints) -> bool:
    lines = [sorted(set(axis)) for axis in spots.T.tolist()]
    (cols, rows), steps = map(len, lines), np.concatenate([np.diff(each) for each in lines]).astype(int)
    stand_apart = np.gcd.reduce(steps) == 1 and steps.min() > 1
    fullest = cols * rows - 1 if stand_apart else _FULLEST * cols * rows
    return min(cols, rows) >= _FEWEST_LINES and len(spots) <= fullest


def largest_network(spots: Ints) -> Mask:
    """The most tokens that rows and columns join, as a player's lines would."""
    labels = components(len(spots), np.argwhere((spots == spots[:, None]).any(axis=2)))
    return np.asarray(labels == np.bincount(labels).argmax())


def is_network(spots: Ints) -> bool:
    return is_scattered(spots) and bool(largest_network(spots).all())


def boards_among(spots: Ints, chosen: Mask) -> Iterator[Mask]:
    """The chosen tokens, or the like boards that they are, whose lattices happen to agree."""
    for axis in spots.T:
        lines = np.unique(axis[chosen])
        for last in lines[:-1][np.diff(lines) > _GUTTER]:
            first = chosen & (axis <= last)
            second = chosen & (axis > last) & (axis <= axis[chosen & ~first].min() + last - lines[0])
            alike = np.array_equal(np.ptp(spots[first], axis=0), np.ptp(spots[second], axis=0))
            if (
                alike
                and _elongation(spots[first]) < _elongation(spots[chosen])
                and min(first.sum(), second.sum()) >= _FEWEST_BESIDE
            ):
                yield from boards_among(spots, first)
                yield from boards_among(spots, chosen & ~first)
                return
    yield chosen


def _elongation(spots: Ints) -> float:
    """Boards are about square, so a gap that leaves two narrow halves is within one board."""
    sides = np.ptp(spots, axis=0) + 1
    return float(sides.max() / sides.min())
