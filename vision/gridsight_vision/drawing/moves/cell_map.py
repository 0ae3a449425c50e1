"""A raster of a board's cells, for finding room inside regions and for repainting them."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from gridsight_vision.arrays import Floats, Ints, Mask
from gridsight_vision.grid import Grid

NO_CELL = -1
HALVED_ROWS = 0, 28
"""A screen of triangles shows only the inner halves of its top row, and of the row that meets its toolbar."""
_COARSE_PITCH, _COARSE_PIXELS = 22, 150_000
_SHIFT = 4


@dataclass(frozen=True, eq=False)
class CellMap:
    cells: Ints
    """[y, x]: the cell that shows there, or NO_CELL."""
    scale: float
    """Pixels of the map to one of the picture."""
    origin: Floats
    """Where the map's first pixel lies in the picture."""
    count: int

    @classmethod
    def coarse(cls, grid: Grid, picture_size: tuple[int, int]) -> Self:
        """Of the board alone, and just fine enough to measure regions by."""
        polygons = halved(grid)
        corners = polygons.reshape(-1, 2).clip(0, np.subtract(picture_size, 1))
        origin, extent = corners.min(axis=0), np.ptp(corners, axis=0) + 1
        scale = min(_COARSE_PITCH / grid.pitch, math.sqrt(_COARSE_PIXELS / extent.prod()))
        width, height = np.ceil(extent * scale).astype(int)
        return cls(
            cell_numbers((polygons - origin) * scale, (width, height)),
            scale,
            origin,
            len(grid.board),
        )

    def mask(self, cells: Iterable[int]) -> Mask:
        chosen = np.zeros(self.count + 1, bool)  # NO_CELL indexes the last
        chosen[list(cells)] = True
        return np.asarray(chosen[self.cells])

    def depths(self, cells: Iterable[int]) -> Floats:
        """[y, x]: how far inside those cells each pixel is, in pixels of the picture."""
        framed = np.pad(self.mask(cells), 1).view(np.uint8)
        depths = cv2.distanceTransform(framed, cv2.DIST_L2, cv2.DIST_MASK_5)[1:-1, 1:-1]
        return np.asarray(np.maximum(depths - 0.5, 0) / self.scale)

    def depths_by_colour(self, colours: Sequence[int]) -> Floats:
        """[y, x]: how far each pixel is inside its own region, when the cells have these colours."""
        alike = ([cell for cell, own in enumerate(colours) if own == colour] for colour in set(colours))
        return np.asarray(sum(map(self.depths, alike)))

    def points(self, pixels: Ints | np.intp) -> Floats:
        """Where pixels of the flattened map lie in the picture."""
        y, x = np.divmod(pixels, self.cells.shape[1])
        return np.asarray(self.origin + np.stack([x, y], axis=-1) / self.scale)

    def distances(self, point: Floats) -> Floats:
        """[y, x]: how far each pixel is from a point of the picture, in pixels of the picture."""
        x, y = (
            ((np.arange(size) / self.scale + start) ** 2).astype(np.float32)
            for size, start in zip(self.cells.shape[::-1], self.origin - point, strict=True)
        )
        return np.asarray(np.sqrt(x + y[:, None]))


def cell_numbers(polygons: Floats, size: tuple[int, int]) -> Ints:
    """[y, x]: the number of the polygon there, or NO_CELL."""
    cells = np.full(size[::-1], NO_CELL, np.int32)
    for cell, polygon in enumerate(np.rint(polygons * 2**_SHIFT).astype(np.int32)):
        cv2.fillConvexPoly(cells, polygon, (cell,), shift=_SHIFT)
    return cells


def halved(grid: Grid, rows: Iterable[int] = HALVED_ROWS) -> Floats:
    """The cells' polygons, without the outer halves of the triangles in those rows."""
    polygons = grid.polygons.copy()
    for row in rows if grid.board.tiling == "triangle" else ():
        cells = [cell for cell, position in enumerate(grid.board.cells) if position[0] == row]
        # A triangle's corners are its top, its tip and its bottom.
        polygons[cells, 2 if row else 0] = polygons[cells][:, ::2].mean(axis=1)
    return polygons
