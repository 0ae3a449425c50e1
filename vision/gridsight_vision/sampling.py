"""Straightened views of a grid's cells and sides, so that nothing later meets perspective or curl."""

from collections.abc import Sequence
from functools import cache, cached_property

import cv2
import numpy as np
from numpy.typing import ArrayLike

from gridsight_vision.arrays import Floats, Ints, Mask, Pixels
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
        middles = grid.centres[cells] + (box[0] + box[1]) / 2 @ frames
        return self.patches(middles, (box[1] - box[0])[:, None] * frames, *size)

    def sides(
        self, grid: Grid, sides: Sequence[Sequence[int]], size: tuple[int, int], span: ArrayLike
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

    def all_sides(self, grid: Grid, size: tuple[int, int], span: ArrayLike) -> tuple[Pixels, Ints, Mask]:
        """Each side once. Then, for each [cell, side], its view and whether that is turned about."""
        across = np.array([[-1 if other is None else other for other in row] for row in grid.board.across])
        is_twin = (across >= 0) & (across < np.arange(len(across))[:, None])
        numbers = np.cumsum(~is_twin).reshape(across.shape) - 1
        cells, others = np.nonzero(is_twin)[0], across[is_twin]
        numbers[is_twin] = numbers[others, (across[others] == cells[:, None]).argmax(axis=1)]
        return self.sides(grid, np.argwhere(~is_twin).tolist(), size, span), numbers, is_twin

    def rays(self, grid: Grid, angles: Floats, radii: Floats) -> Pixels:
        """[cell, angle, radius, RGB] about each centre. The radii are in pitches."""
        ways = np.column_stack([np.cos(angles), np.sin(angles)])
        offsets = (ways[:, None] * radii[:, None]).reshape(-1, 2).T
        return self._sampled(grid.centres, grid.frames, offsets).reshape(-1, len(angles), len(radii), 3)

    def patches(self, middles: Floats, axes: Floats, height: int, width: int) -> Pixels:
        """[patch, height, width, RGB]. Each spans its two `axes` (x, then y), in pixels, about its middle."""
        return self._sampled(middles, axes, _offsets(height, width)).reshape(-1, height, width, 3)

    def _sampled(self, middles: Floats, axes: Floats, offsets: Floats) -> Pixels:
        """[middle, offset, RGB], for [xy, offset] along each middle's own axes."""
        part, corner, scale = self._source
        middles = (middles - corner + 0.5) * scale - 0.5
        motions = np.concatenate([axes * scale, middles[:, None]], axis=1).astype(np.float32)
        points = np.ones((3, offsets.shape[1]), np.float32)
        points[:2] = offsets
        sampled = np.empty((len(middles), offsets.shape[1], 3), np.uint8)
        # All of a patch is one row of the maps, since OpenCV is several times quicker on long rows.
        for first in range(0, len(middles), step := max(_BATCH // offsets.shape[1], 1)):
            x, y = (motions[first : first + step, :, k] @ points for k in (0, 1))
            rows = cv2.remap(part, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
            cv2.cvtColor(rows, cv2.COLOR_RGBA2RGB, sampled[first : first + step])
        return sampled


@cache
def _offsets(height: int, width: int) -> Floats:
    """[xy, pixel]: where each pixel of a patch lies, from its middle, in shares of its size."""
    return np.reshape(np.meshgrid(*((np.arange(n) + 0.5) / n - 0.5 for n in (width, height))), (2, -1))
