"""Grey copies of a picture at halving sizes, so that each stage can work where cells have a handy size."""

from typing import NamedTuple

import cv2
import numpy as np

from gridsight_vision.arrays import Floats, Pixels

_LARGEST_AREA, _SMALLEST_SIDE = 6_000_000, 48
"""Of a copy, in pixels."""
_REMAP_LIMIT = 32_000
"""OpenCV samples no picture, and by no map, with a longer side."""
_ALIGNMENT = 8
"""A crop begins at a multiple of this, so that its halvings have the same pixels as the whole copy's."""
_GREY = np.array([[0.28, 0.5, 0.22]], np.float32)
"""Luminance, but with enough blue to keep a yellow line apart from white paper."""


class Level(NamedTuple):
    """A copy of the picture, or a mask made from one."""

    pixels: Pixels
    zoom: float
    """Its pixels for each of the picture's."""
    origin: Floats | float = 0.0
    """Where it begins in the picture, if it is cropped."""

    def to_picture(self, points: Floats) -> Floats:
        return points / self.zoom + (self.origin + 0.5 / self.zoom - 0.5)

    def from_picture(self, points: Floats) -> Floats:
        return points * self.zoom + ((0.5 - self.origin) * self.zoom - 0.5)

    @property
    def size(self) -> tuple[int, int]:
        return self.pixels.shape[1], self.pixels.shape[0]

    def showing(self, pixels: Pixels) -> "Level":
        """Other pixels in the same place."""
        return Level(pixels, self.zoom, self.origin)

    def cropped(self, bounds: Floats) -> "Level":
        """To [[left, top], [right, bottom]] in the picture's pixels. At least one pixel is left."""
        first, last = self.from_picture(bounds).clip(0, np.subtract(self.size, 1)).astype(int)
        first -= first % _ALIGNMENT
        pixels = self.pixels[first[1] : last[1] + 1, first[0] : last[0] + 1]
        return Level(pixels, self.zoom, self.origin + first / self.zoom)

    def halved(self) -> "Level":
        width, height = (side // 2 for side in self.size)
        even = self.pixels[: 2 * height, : 2 * width]
        pixels = cv2.resize(even, (width, height), interpolation=cv2.INTER_AREA)
        return Level(pixels, self.zoom / 2, self.origin)

    def halvings(self) -> list["Level"]:
        """This level, and ever smaller ones."""
        return [self] if min(self.size) < 2 * _SMALLEST_SIDE else [self, *self.halved().halvings()]


class Pyramid:
    def __init__(self, picture: Pixels) -> None:
        self.colour = Level(picture, 1.0)
        self.size = self.colour.size
        while np.prod(self.colour.size) > _LARGEST_AREA or max(self.colour.size) > _REMAP_LIMIT:
            self.colour = self.colour.halved()
        self._greys: list[Level] = []

    def at_least(self, zoom: float) -> Level:
        """The smallest grey copy with this zoom, or else the largest there is."""
        if not self._greys or self._greys[0].zoom < min(zoom, self.colour.zoom):
            # The largest copies are slow to make, and large cells never need them.
            colour = self.colour
            while colour.zoom >= 2 * zoom and min(colour.size) >= 2 * _SMALLEST_SIDE:
                colour = colour.halved()
            self._greys = colour.showing(cv2.transform(colour.pixels, _GREY)).halvings()
        return next((level for level in self._greys[::-1] if level.zoom >= zoom), self._greys[0])

    def exactly(self, zoom: float) -> Level:
        source = self.at_least(zoom)
        rest = zoom / source.zoom
        return Level(cv2.resize(source.pixels, None, fx=rest, fy=rest, interpolation=cv2.INTER_LINEAR), zoom)


def sample(pixels: Pixels, x: Floats, y: Floats) -> Pixels:
    """The values at arrays of coordinates. The picture's edge continues outwards."""
    if not x.size:
        return np.empty(x.shape + pixels.shape[2:], pixels.dtype)
    # OpenCV is fastest along long rows.
    across, down = (each.astype(np.float32, copy=False).reshape(1, -1) for each in (x, y))
    runs = (np.s_[:, start : start + _REMAP_LIMIT] for start in range(0, x.size, _REMAP_LIMIT))
    parts = [
        cv2.remap(pixels, across[run], down[run], cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
        for run in runs
    ]
    values = np.concatenate(parts, axis=1) if len(parts) > 1 else parts[0]
    return values.reshape(x.shape + pixels.shape[2:])
