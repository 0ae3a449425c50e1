"""Whether tokens are laid out as a board's clues, and not as keys or icons. Spots are columns and rows."""

from collections.abc import Iterator

import numpy as np

from gridsight_vision.arrays import Ints, Mask
from gridsight_vision.finders.lattice import components

_FEWEST_LINES = 3
"""Tokens stand in this many rows, and as many columns."""
_FULLEST = 0.7
"""The share of those rows' and columns' crossings that they take. Keys and icons take nearly all, and
stand close together or evenly spaced."""
_GUTTER, _FEWEST_BESIDE = 2, 8
"""This many empty rows part two boards of one size, with this many tokens each."""


def is_scattered(spots: Ints) -> bool:
    cols, rows = (len(np.unique(axis)) for axis in spots.T)
    steps = np.concatenate([np.diff(np.unique(axis)) for axis in spots.T])
    stand_apart = np.gcd.reduce(steps) == 1 and steps.min() > 1
    fullest = cols * rows - 1 if stand_apart else _FULLEST * cols * rows
    return min(cols, rows) >= _FEWEST_LINES and len(spots) <= fullest


def largest_network(spots: Ints) -> Mask:
    """The most tokens that rows and columns join, as bridges would."""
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
