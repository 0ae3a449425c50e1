"""Finds the discs in a board's cells by their rims. A board's discs are all of one size."""

from dataclasses import dataclass
from functools import cached_property
from itertools import product

import cv2
import numpy as np

from gridsight_vision.arrays import Floats, Pixels, median, median_colour, softly_above, strength
from gridsight_vision.grid import Grid
from gridsight_vision.sampling import Sampler

_ANGLES = np.radians(np.arange(7.5, 360, 15))
_RADII = np.linspace(0.1, 0.7, 37)
"""In pitches. An island may be wider than its cell."""
_SMALLEST, _WITHIN_CELL = 0.22, 0.46
"""In pitches. Within the first, any digit may pass for a disc. Beyond the second lie the sides."""
_PLAY = 5
"""A rim is sought among so many radii, as no disc is quite round."""
_HIDDEN = np.select([_RADII < 0.28, _RADII < _WITHIN_CELL], [8, 6], 1)
"""At how many angles a rim may be missing. A player's lines cover more of a small one, and a large one must
be whole to be told from its cell's outline."""
_SLIPS = np.rint(
    np.array(list(product((-4, -2, 0, 2, 4), (-4, -2, 0, 2, 4), (-2, 0, 2))))
    @ (np.cos(_ANGLES), np.sin(_ANGLES), np.cos(2 * _ANGLES))
).astype(int)
"""[slip, angle]: by how many radii a rim moves when its disc lies aside, or is oval."""
_FAINTEST, _FAINTEST_SHARE = 22, 0.16
"""A rim has so many levels, and this share of the plainest rim's: maroon on black, beside white."""
_FILL, _COLLAR = (0.3, 0.62), (0.62, 0.82)
"""In radii. The first is within even a thick rim, and the second is mostly clear of a digit."""
_CORNERS = np.cos(4 * _ANGLES) < -0.8
_PAPER = (0.54, 0.58)
"""In pitches, towards a cell's corners."""


@dataclass(frozen=True, eq=False)
class Discs:
    radius: float
    """In pitches."""
    odds: Floats
    """For each cell, the probability that it holds one."""
    contrast: float
    """Of a usual rim, in levels."""
    _rays: Pixels

    @property
    def cells(self) -> list[int]:
        return list(np.flatnonzero(self.odds > 0.5).tolist())

    @cached_property
    def fills(self) -> Pixels:
        """[cell, RGB] in the middle of where a disc would be."""
        return _colours(self._rays, _FILL, self.radius)

    @cached_property
    def collars(self) -> Pixels:
        """[cell, RGB] just within its rim."""
        return _colours(self._rays, _COLLAR, self.radius)

    @cached_property
    def papers(self) -> Pixels:
        """[cell, RGB] outside it."""
        return _colours(self._rays[:, _CORNERS], _PAPER, 1)


def find_discs(sampler: Sampler, grid: Grid) -> Discs:
    rays = sampler.rays(grid, _ANGLES, _RADII)
    changes = cv2.morphologyEx(rays.reshape(-1, len(_RADII), 3), cv2.MORPH_GRADIENT, np.ones((1, _PLAY)))
    steps = strength(changes).reshape(rays.shape[:3]).astype(np.float32)
    rims = _above_usual(np.sort(steps, axis=1)[:, _HIDDEN, np.arange(len(_RADII))])
    # A hexagon is itself nearly round.
    is_allowed = (_RADII >= _SMALLEST) & ((_RADII < _WITHIN_CELL) | (grid.board.tiling == "square"))
    totals = np.convolve((rims**2).sum(axis=0), np.ones(3), "same")
    best = int(np.where(is_allowed, totals, -1).argmax())
    strengths, radius = rims[:, best], float(_RADII[best])
    if strengths.max() > _FAINTEST:
        slipped = steps[:, np.arange(len(_ANGLES)), (best + _SLIPS).clip(0, len(_RADII) - 1)]
        strengths = _above_usual(np.sort(slipped, axis=2)[..., _HIDDEN[best]].max(axis=1))
    least = max(_FAINTEST, _FAINTEST_SHARE * strengths.max())
    return Discs(
        radius,
        odds=softly_above(strengths, least),
        contrast=float(median(strengths[strengths >= min(least, strengths.max())])),
        _rays=rays,
    )


def _colours(rays: Pixels, band: tuple[float, float], unit: float) -> Pixels:
    within = rays[:, :, np.flatnonzero((band[0] * unit <= _RADII) & (band[1] * unit >= _RADII))[::2]]
    return median_colour(within).astype(np.uint8)


def _above_usual(rims: Pixels) -> Floats:
    """What nearly every cell shows is its own outline, or noise."""
    return np.asarray((rims.astype(float) - np.sort(rims, axis=0)[len(rims) // 5]).clip(min=0))
