"""What the cells of one board look like, so that they can be compared with each other. Colours are Lab."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np

from gridsight_vision.arrays import Floats, Mask, median
from gridsight_vision.lab import to_lab
from gridsight_vision.networks import CROP, FIGURES
from gridsight_vision.observation import Observation, once

_SIZE = CROP // 2
_X, _Y = np.meshgrid(*[(np.arange(_SIZE) + 0.5) / _SIZE - 0.5] * 2)
"""In pitches from the middle of a cell."""
_RADII = np.hypot(_X, _Y)
_CORNERS = (np.minimum(abs(_X), abs(_Y)) > 0.29) & (np.maximum(abs(_X), abs(_Y)) < 0.41)
"""Clear of a disc that fills the cell, of a heavy border, and of signs on the sides."""
_CORE, _MIDDLE = _RADII < 0.3, _RADII < 0.13
_WITHIN_BORDERS = np.maximum(abs(_X), abs(_Y)) < 0.4
_SECTORS = [
    (_RADII > 0.2) & (_RADII < 0.46) & (np.floor(np.arctan2(_Y, _X) / np.pi * 8 + 0.5) % 16 == sector)
    for sector in range(16)
]
_INK = 13.0
"""Ink differs from its cell by more than this. Noise, gradients and a tile's sheen do not."""
_LARGE = 0.22
"""A symbol covers more of the core than this, and a player's dot or small cross less."""
_SMALL = 0.1
"""Even a player's dot covers this share of the middle."""
_BLUR = 0.05 * _SIZE
"""So that a mark which is a little off centre looks the same."""
_DISTINCT = 0.55
"""Two symbols differ by more than this share of how much the bolder differs from an empty cell."""
_STRAY = 0.6
"""Of the way between two looks. A cell that is further from both is neither."""
_STEEPNESS = 8
"""With this power, a mark that is twice as near to one look has odds of 250 to 1."""
_CERTAIN = 0.9
_MOST_TRIED = 40
"""So many marks are tried as the typical ones, which bounds the time on a large board."""


class Sorting(NamedTuple):
    """Some cells, by two looks."""

    second: Floats
    """The probability that each has the second look."""
    is_stray: Mask


class Looks:
    def __init__(self, observation: Observation) -> None:
        self._figures = observation.shapes.figures  # not the observation, which would then outlive its page
        stacked = observation.crops.reshape(-1, CROP, 3)
        small = cv2.resize(stacked, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        self._pixels = to_lab(np.asarray(small, np.uint8).reshape(-1, _SIZE, _SIZE, 3))
        self.fills: Floats = median(self._pixels[:, _CORNERS], axis=1)
        self._marks = self._pixels - self.fills[:, None, None]
        self._is_ink = np.linalg.norm(self._marks, axis=3) > _INK

    @cached_property
    def is_large(self) -> Mask:
        """Whether each cell holds a figure or a ring, as large as a symbol."""
        is_ringed = np.all([self._is_ink[:, sector].any(axis=1) for sector in _SECTORS], axis=0)
        is_figure = self.figure("none", "cross", "square") < 1 - _CERTAIN
        return np.asarray((self._is_ink[:, _CORE].mean(axis=1) > _LARGE) | is_ringed | is_figure)

    @cached_property
    def is_marked(self) -> Mask:
        """Whether each holds anything of its own. What only reaches in from a side is not."""
        return np.asarray(self.is_large | (self._is_ink[:, _MIDDLE].mean(axis=1) > _SMALL))

    def has_detail(self, is_whole_cell: bool) -> Mask:
        """Whether each varies in its middle, or anywhere. Apps stamp clues with a dot, lock or frame."""
        pixels = self._pixels[:, _WITHIN_BORDERS if is_whole_cell else _MIDDLE]
        return np.asarray(np.linalg.norm(np.ptp(pixels, axis=1), axis=1) > _INK / 2)

    def figure(self, *names: str) -> Floats:
        """The probability that each cell holds one of these."""
        return np.asarray(self._figures[:, list(map(FIGURES.index, names))].sum(axis=1))

    def colour(self, cells: Sequence[int]) -> Floats:
        """Of the core of these cells, on the whole."""
        return np.asarray(self._pixels[cells][:, _CORE].mean(axis=(0, 1)))

    def in_two(self, cells: Sequence[int]) -> Sorting | None:
        """None if their marks are all much the same."""
        return in_two(self._cores(cells))

    def alike(self, cells: Sequence[int], models: Sequence[int]) -> list[int]:
        """Those of `cells` whose mark is much the same as one of the models'."""
        known = self._cores(models)
        reach = _DISTINCT * np.linalg.norm(known, axis=1)
        return [c for c in cells if (np.linalg.norm(known - self._cores([c]), axis=1) <= reach).any()]

    def _cores(self, cells: Sequence[int]) -> Floats:
        return np.array([cv2.GaussianBlur(self._marks[c], (0, 0), _BLUR)[_CORE].ravel() for c in cells])


@once
def looks_of(observation: Observation) -> Looks:
    return Looks(observation)


def printed_numbers(observation: Observation) -> dict[int, int]:
    """The cells that plainly hold one. A ring or a sun is no 0."""
    numbers = {
        cell: int(glyph.text)
        for cell, glyph in enumerate(observation.glyphs)
        if glyph.text.isdigit() and glyph.legibility > 0.5
    }
    is_figure = observation.shapes.figures[:, FIGURES.index("none")] < 0.5
    return {cell: number for cell, number in numbers.items() if not is_figure[cell]}


def in_two(marks: Floats) -> Sorting | None:
    """Sorts [mark, level], where an empty view is all 0. None if they are all much the same."""
    pair = _two_typical(marks)
    apart = np.linalg.norm(pair[0] - pair[1])
    if apart <= max(_DISTINCT * np.linalg.norm(pair, axis=1).max(), _INK):
        return None
    first, second = np.linalg.norm(marks - pair[:, None], axis=2) / apart + 1e-3
    second_odds = first**_STEEPNESS / (first**_STEEPNESS + second**_STEEPNESS)
    return Sorting(second_odds, np.minimum(first, second) > _STRAY)


def _two_typical(points: Floats) -> Floats:
    """The two that leave the rest nearest to one or the other."""
    points = points.astype(float)
    some = points[:: -(-len(points) // _MOST_TRIED)]
    squares = (some**2).sum(axis=1)[:, None] + (points**2).sum(axis=1) - 2 * some @ points.T
    distances = np.sqrt(squares.clip(0))
    costs = np.minimum(distances[:, None], distances).sum(axis=2)
    return np.asarray(some[list(np.unravel_index(costs.argmin(), costs.shape))])
