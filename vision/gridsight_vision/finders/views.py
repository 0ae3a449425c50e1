"""Straightened views around points of the flat page."""

from typing import NamedTuple

import numpy as np

from gridsight_vision.arrays import Floats, Mask
from gridsight_vision.finders.pyramid import Level, Pyramid, sample
from gridsight_vision.finders.warp import Warp

_LEAST_PITCH = 28
"""In pixels. On the smallest copy with this pitch, no speck or hairline slips between a view's samples."""


class Viewer(NamedTuple):
    pyramid: Pyramid
    warp: Warp
    magnification: float = 1
    """How much finer than a pitch the things of interest are."""

    @property
    def _level(self) -> Level:
        return self.pyramid.at_least(_LEAST_PITCH * self.magnification / self.warp.pitch)

    def greys(self, flat: Floats) -> Floats:
        level = self._level
        seen = level.from_picture(self.warp(flat))
        return sample(level.pixels, seen[..., 0], seen[..., 1]).astype(np.float32)

    def views(self, middles: Floats, width: float, size: int) -> Floats:
        """[view, y, x]: squares of `width` pitches, and `size` samples each way."""
        level = self._level
        arms = np.array([(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)]) * width / 2
        spots = level.from_picture(self.warp(middles + arms[:, None])).astype(np.float32)
        middle, right, left, below, above = spots.transpose(0, 2, 1)[..., None, None]
        steps = (np.arange(size, dtype=np.float32) + 0.5) / size - 0.5
        x, y = middle + (below - above) * steps[:, None] + (right - left) * steps
        return sample(level.pixels, x, y).astype(np.float32)

    def shows(self, flat: Floats) -> Mask:
        level = self.pyramid.colour
        seen = level.from_picture(self.warp(flat))
        return np.asarray(((seen > -1) & (seen < level.size)).all(axis=-1))
