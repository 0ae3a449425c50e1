"""Straightened views of a grid's cells and sides, so that nothing later meets perspective or curl."""

from collections.abc import Sequence
from functools import cache, cached_property

import cv2
import numpy as np
from numpy.typing import ArrayLike

from gridsight_vision.arrays import Floats, Mask, Pixels
from gridsight_vision.grid import Grid

_FINEST_PITCH = 72
"""Pixels. Larger cells are shrunk first: it loses no glyph, and sampling would skip over thin lines."""
_TRIANGLE_SPAN = 0.65
"""Pitches. A triangle's glyph then fills as much of its view as a square's does."""
_MARGIN = 2.6
"""Pitches beyond the grid that can be sampled: as far as an outside clue may stand."""
_BATCH = 32_000
"""Pixels that are sampled at a time: the maps then stay in the processor's cache, and within 16-bit sizes."""


class Sampler:
    """Samples the part of a picture that holds one grid, in any rotation of that grid."""

    def __init__(self, picture: Pixels, grid: Grid) -> None:
        self.picture, self._grid = picture, grid

    @cached_property
    def _source(self) -> tuple[Pixels, Floats, float]:
        """The grid's surroundings at a workable size, their top left corner, and their scale."""
        corners, margin = self._grid.polygons.reshape(-1, 2), _MARGIN * self._grid.pitch
        left, top = np.maximum(corners.min(axis=0) - margin, 0).astype(int)
        right, bottom = (corners.max(axis=0) + margin).astype(int)
        part, scale = self.picture[top:bottom, left:right], 1.0
        while self._grid.pitch * scale > _FINEST_PITCH * 1.3:
            part, scale = cv2.resize(part, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA), scale / 2
        # OpenCV samples four channels three times as quickly as three.
        return cv2.cvtColor(part, cv2.COLOR_RGB2RGBA), np.array([left, top], dtype=float), scale

    @property
    def margins(self) -> Floats:
        """[[left, top], [right, bottom]]: from the grid to the picture's edges, in pitches."""
        corners, size = self._grid.polygons.reshape(-1, 2), self.picture.shape[1::-1]
        return np.asarray(np.array([corners.min(axis=0), size - corners.max(axis=0)]) / self._grid.pitch)

    def about(self, grid: Grid) -> "Sampler":
        """For another grid in the same picture."""
        return Sampler(self.picture, grid)

    def shows(self, points: Floats) -> Mask:
        return np.asarray(((points >= 0) & (points < self.picture.shape[1::-1])).all(axis=-1))

    def cells(self, grid: Grid, size: int, span: float | None = None) -> Pixels:
        """[cell, size, size, RGB]: each cell upright, `span` pitches wide, or else as glyphs need."""
        span = span or (_TRIANGLE_SPAN if grid.board.tiling == "triangle" else 1)
        return self.patches(grid.centres, grid.frames * span, size, size)

    def boxes(self, grid: Grid, cells: Sequence[int], box: Floats, size: tuple[int, int]) -> Pixels:
        """[cell, height, width, RGB] of `box`: [[left, top], [right, bottom]] in pitches from each centre."""
        frames = grid.frames[cells]
        middles = grid.centres[cells] + box.mean(axis=0) @ frames
        return self.patches(middles, np.diag(box[1] - box[0]) @ frames, *size)

    def sides(
        self, grid: Grid, sides: Sequence[tuple[int, ...]], size: tuple[int, int], span: ArrayLike
    ) -> Pixels:
        """[side, height, width, RGB]: each (cell, side) lying horizontally, with its cell below it.

        `span` is the views' size in pitches: one number, or along and across the side.
        """
        cells, starts = np.array(sides).T
        ends = (starts + 1) % grid.polygons.shape[1]
        flat = grid.outlines
        along = flat[cells, ends] - flat[cells, starts]
        inward = flat[cells].mean(axis=1) - (flat[cells, ends] + flat[cells, starts]) / 2
        axes = np.stack([along, inward], axis=1)
        axes *= np.reshape(span, (-1, 1)) / np.linalg.norm(axes, axis=2, keepdims=True)
        middles = (grid.polygons[cells, starts] + grid.polygons[cells, ends]) / 2
        return self.patches(middles, axes @ grid.frames[cells], *size)

    def rays(self, grid: Grid, angles: Floats, radii: Floats) -> Pixels:
        """[cell, angle, radius, RGB] about each centre. The radii are evenly spaced, in pitches."""
        ways = np.column_stack([np.cos(angles), np.sin(angles)]) @ grid.frames
        middles = grid.centres[:, None] + ways * radii.mean()
        axes = np.stack([ways * (radii[1] - radii[0]) * len(radii), np.zeros_like(ways)], axis=2)
        patches = self.patches(middles.reshape(-1, 2), axes.reshape(-1, 2, 2), 1, len(radii))
        return patches.reshape(*ways.shape[:2], len(radii), 3)

    def patches(self, middles: Floats, axes: Floats, height: int, width: int) -> Pixels:
        """[patch, height, width, RGB]. Each spans its two `axes` (x, then y), in pixels, about its middle."""
        part, corner, scale = self._source
        middles = (middles - corner + 0.5) * scale - 0.5
        motions = np.concatenate([middles[:, None], axes * scale], axis=1).astype(np.float32)
        patches = np.empty((len(middles), height * width, 3), np.uint8)
        # A whole patch is one row of the maps, since OpenCV is several times quicker on long rows.
        for first in range(0, len(middles), step := max(_BATCH // (height * width), 1)):
            x, y = (motions[first : first + step, :, k] @ _offsets(height, width) for k in (0, 1))
            sampled = cv2.remap(part, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
            cv2.cvtColor(sampled, cv2.COLOR_RGBA2RGB, patches[first : first + step])
        return patches.reshape(len(middles), height, width, 3)


@cache
def _offsets(height: int, width: int) -> Floats:
    """[(1, x, y), pixel]: where each pixel of a patch lies, from its middle, in shares of its size."""
    x, y = np.meshgrid(*((np.arange(n) + 0.5) / n - 0.5 for n in (width, height)))
    return np.array([np.ones(x.size), x.ravel(), y.ravel()], np.float32)
