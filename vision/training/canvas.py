"""A scrap of a page to draw on, measured in pitches from its centre."""

import cv2
import numpy as np

from gridsight_vision.arrays import Floats, Pixels
from gridsight_vision.networks import CROP
from training import pen
from training.dice import Dice
from training.palette import Colour

Point = tuple[float, float]
_MIDDLE = (CROP - 1) / 2
_ROWS, _COLUMNS = np.indices((CROP, CROP), np.float32) - np.float32(_MIDDLE)


class Canvas:
    def __init__(self, dice: Dice, paper: Colour, span: float, misfit: float) -> None:
        """It is about `span` pitches wide, and off by about `misfit` pitches, as a found grid is."""
        self.planes = np.broadcast_to(paper[:, None, None], (3, CROP, CROP)).copy()
        self.resolution = CROP / span
        self._to_pixels = (np.eye(2) + dice.noise(2, 2).clip(-2, 2) * misfit * 0.7) * self.resolution
        self._origin = dice.noise(2).clip(-2, 2) * misfit * self.resolution
        (a, b), (c, d) = np.linalg.inv(self._to_pixels).tolist()
        across, down = _COLUMNS - self._origin[0], _ROWS - self._origin[1]
        self.x: Floats = a * across + b * down
        self.y: Floats = c * across + d * down

    def paint(self, coverage: Floats, colour: Colour) -> None:
        self.planes += coverage * (colour[:, None, None] - self.planes)

    def inside(self, distance: Floats) -> Floats:
        """The coverage of a shape, given each pixel's distance outside it."""
        return np.asarray((0.5 - distance * self.resolution).clip(0, 1))

    def along(self, distance: Floats, width: float) -> Floats:
        """The coverage of a shape's outline."""
        return np.minimum(self.inside(np.abs(distance) - width / 2), width * self.resolution)

    def circle(self, centre: Point, radius: float) -> Floats:
        return np.asarray(np.sqrt((self.x - centre[0]) ** 2 + (self.y - centre[1]) ** 2) - radius)

    def square(self, centre: Point, half: float, rounding: float = 0) -> Floats:
        x = np.abs(self.x - centre[0]) - (half - rounding)
        y = np.abs(self.y - centre[1]) - (half - rounding)
        outside = np.sqrt(np.maximum(x, 0) ** 2 + np.maximum(y, 0) ** 2)
        return np.asarray(outside + np.minimum(np.maximum(x, y), 0) - rounding)

    def strokes(self, strokes: list[Floats], width: float) -> Floats:
        """The coverage of pen strokes, traced at twice the size so that thin ones stay thin."""
        doubled = [(stroke @ self._to_pixels.T + self._origin + _MIDDLE) * 2 for stroke in strokes]
        bitmap = pen.trace(doubled, 2 * CROP, max(1, round(2 * width * self.resolution)))
        return cv2.resize(bitmap, (CROP, CROP), interpolation=cv2.INTER_AREA) / np.float32(255)

    def stamp(self, bitmap: Pixels, centre: Point, height: float, shape: Floats | None = None) -> Floats:
        """The coverage of a bitmap, after the linear map `shape` about its centre."""
        rows, columns = bitmap.shape
        small_rows = max(2, round(height * self.resolution * 1.3))
        if small_rows < rows:
            size = (max(2, round(columns * small_rows / rows)), small_rows)
            bitmap = cv2.resize(bitmap, size, interpolation=cv2.INTER_AREA)
        extent = np.array(bitmap.shape[::-1])
        linear = self._to_pixels if shape is None else self._to_pixels @ shape
        linear = linear * (height * columns / rows, height) / extent
        shift = self._to_pixels @ centre + self._origin + _MIDDLE - linear @ (extent - 1) / 2
        coverage = cv2.warpAffine(bitmap, np.column_stack([linear, shift]), (CROP, CROP))
        return coverage / np.float32(max(int(bitmap.max()), 1))


def cloud(dice: Dice, cells: int) -> Floats:
    """Smooth noise over a canvas, with about so many bumps across."""
    return np.asarray(cv2.resize(dice.noise(cells, cells), (CROP, CROP), interpolation=cv2.INTER_CUBIC))
