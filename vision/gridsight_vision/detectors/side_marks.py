"""What is drawn on a board's sides. They are many and mostly bare, so the network reads as few as it can."""

from functools import cached_property

import numpy as np

from gridsight_puzzles.places import CellSide, Place
from gridsight_vision.arrays import Floats, Mask, grey
from gridsight_vision.grid import Grid
from gridsight_vision.networks import SIDE_CROP, SIDE_SPAN, SIGNS, SideMarks, read_sides
from gridsight_vision.sampling import Sampler

_SIZE, _SPAN = 18, 0.42
"""A glance at a side is this many samples, and pitches, wide: room for a sign or a cage's lines."""
_MIDDLE, _ENDS = slice(5, 13), [0, 1, -2, -1]
_NOISE, _SLANT = 10, 0.15
"""A bare line changes along its length by so many grey levels, or by this share of its contrast."""
_ALIKE = 16
"""Bare sides are compared in steps of so many grey levels."""
_SUSPECTS = 6
"""So many sides are read for each of the two ways in which a side can look marked."""
_POSSIBLE = 0.3
"""The probability from which a mark on a suspect makes it worth reading all the sides."""


class MarkedSides:
    """Its arrays are those of `SideMarks`, with a row for each of `sides`."""

    def __init__(self, sampler: Sampler, grid: Grid, sides: dict[Place, CellSide]) -> None:
        self._sampler, self._grid, self._sides = sampler, grid, list(sides.values())
        self._is_inner = np.array([place.side is None for place in sides])
        self._is_read = np.zeros(len(sides), bool)
        self._marks = SideMarks.bare(len(sides))

    @property
    def signs(self) -> Floats:
        return self._read(self._is_inked).signs

    @property
    def cages(self) -> Floats:
        return self._read(self._is_inked).cages

    @property
    def links(self) -> Floats:
        return self._all.links

    @property
    def stroke(self) -> Floats:
        return self._all.stroke

    @cached_property
    def has_any(self) -> bool:
        """Whether inner sides may bear signs or cages. If those that look least bare do not, none does."""
        candidates, is_suspect = np.flatnonzero(self._is_inked & self._is_inner), np.zeros_like(self._is_read)
        for ink in (self._ink_at_middle, self._ink_beside):
            is_suspect[candidates[np.argsort(-ink[candidates])[:_SUSPECTS]]] = True
        marks = self._read(is_suspect)
        odds = np.maximum(1 - marks.signs[:, SIGNS.index("none")], marks.cages.max(axis=1))
        return bool((odds[is_suspect] > _POSSIBLE).any())

    @cached_property
    def _all(self) -> SideMarks:
        """Of the bare sides that look alike, one is read for all."""
        bare = np.flatnonzero(~self._is_inked)
        looks = (self._glances[..., bare].mean(axis=0).T // _ALIKE).astype(np.uint8)
        firsts: dict[bytes, int] = {}
        models = [
            firsts.setdefault(look.tobytes(), side) for side, look in zip(bare.tolist(), looks, strict=True)
        ]
        is_wanted = self._is_inked.copy()
        is_wanted[models] = True
        for rows in self._read(is_wanted):
            rows[bare] = rows[models]
        return self._marks

    def _read(self, is_wanted: Mask) -> SideMarks:
        if rows := np.flatnonzero(is_wanted & ~self._is_read).tolist():
            sides = [self._sides[row] for row in rows]
            seen = read_sides(self._sampler.sides(self._grid, sides, (SIDE_CROP, SIDE_CROP), SIDE_SPAN))
            for known, new in zip(self._marks, seen, strict=True):
                known[rows] = new
            self._is_read[rows] = True
        return self._marks

    @cached_property
    def _glances(self) -> Floats:
        """[along, across, side], in grey levels."""
        return np.ascontiguousarray(
            grey(self._sampler.sides(self._grid, self._sides, (_SIZE, _SIZE), _SPAN)).T
        )

    @cached_property
    def _is_inked(self) -> Mask:
        """Which show more than one straight line between two fills."""
        change = np.ptp(self._glances, axis=0).max(axis=0)
        contrast = np.ptp(self._glances[0], axis=0)
        return np.asarray((change > np.maximum(_NOISE, _SLANT * contrast)) | (self._ink_beside > _NOISE))

    @property
    def _ink_at_middle(self) -> Floats:
        """How much each side's middle differs from its ends."""
        band = self._glances[:, _MIDDLE]
        return np.asarray(np.abs(band[_MIDDLE] - band[_ENDS].mean(axis=0)).sum(axis=(0, 1)))

    @cached_property
    def _ink_beside(self) -> Floats:
        """How much more the level swings, across each side, than one line between two fills would make it."""
        profiles = self._glances.mean(axis=0)
        by_one_line = (np.abs(profiles - profiles[0]) + np.abs(profiles - profiles[-1])).max(axis=0)
        return np.asarray(np.abs(np.diff(profiles, axis=0)).sum(axis=0) - by_one_line)
