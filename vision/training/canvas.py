"""A scrap of a page to draw on, measured in pitches from its centre."""

import copy

import cv2
import numpy as np

from gridsight_vision.arrays import Floats, Pixels
from gridsight_vision.networks import CROP
from training import pen
from training.dice import Dice
from training.palette import Colour

Point = tuple[float, float]


class Canvas:
    def __init__(
        self, dice: Dice, paper: Colour, span: float, misfit: float, size: tuple[int, int] = (CROP, CROP)
    ) -> None:
        """It is about `span` pitches wide, and off by about `misfit` pitches, as a found grid is."""
        self.size = width, height = size
        self.planes = np.broadcast_to(paper[:, None, None], (3, height, width)).copy()
        self.resolution = width / span
        to_pixels = (np.eye(2) + dice.noise(2, 2).clip(-2, 2) * misfit * 0.7) * self.resolution
        self._lay_out(
            to_pixels, (np.array(size) - 1) / 2 + dice.noise(2).clip(-2, 2) * misfit * self.resolution
        )

    def _lay_out(self, to_pixels: Floats, origin: Floats) -> None:
        self._to_pixels, self._origin = to_pixels, origin
        (a, b), (c, d) = np.linalg.inv(to_pixels).tolist()
        across = np.arange(self.size[0], dtype=np.float32) - float(origin[0])
        down = np.arange(self.size[1], dtype=np.float32)[:, None] - float(origin[1])
        self.x: Floats = a * across + b * down
        self.y: Floats = c * across + d * down

    def about(self, centre: Point, degrees: float = 0, scale: float = 1) -> "Canvas":
        """The same pixels, measured from another centre, on turned axes, in units `scale` times as long."""
        view = copy.copy(self)
        view.resolution *= scale
        view._lay_out(
            self._to_pixels @ pen.rotation(degrees) * scale, self._to_pixels @ centre + self._origin
        )
        return view

    def cloud(self, dice: Dice, cells: int) -> Floats:
        """Smooth noise, with about so many bumps across."""
        return np.asarray(cv2.resize(dice.noise(cells, cells), self.size, interpolation=cv2.INTER_CUBIC))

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

    def box(self, centre: Point, half_width: float, half_height: float) -> Floats:
        across, down = np.abs(self.x - centre[0]), np.abs(self.y - centre[1])
        return np.asarray(np.maximum(across - half_width, down - half_height))

    def dashes(self, position: Floats, period: float, share: float) -> Floats:
        """The coverage along a line of which `share` is inked in every `period`."""
        phase = position / period
        return self.inside((np.abs(phase - np.rint(phase)) - share / 2) * period)

    def strokes(self, strokes: list[Floats], width: float) -> Floats:
        """The coverage of pen strokes, traced at twice the size so that thin ones stay thin."""
        size = (2 * self.size[0], 2 * self.size[1])
        bitmap = pen.trace(self._doubled(strokes), size, max(1, round(2 * width * self.resolution)))
        return self._halved(bitmap)

    def polygon(self, corners: Floats) -> Floats:
        """The coverage of a filled polygon."""
        bitmap = np.zeros((2 * self.size[1], 2 * self.size[0]), np.uint8)
        return self._halved(
            cv2.fillPoly(bitmap, [self._doubled([corners])[0].round().astype(np.int32)], (255,))
        )

    def _doubled(self, strokes: list[Floats]) -> list[Floats]:
        return [(stroke @ self._to_pixels.T + self._origin) * 2 + 0.5 for stroke in strokes]

    def _halved(self, bitmap: Pixels) -> Floats:
        return cv2.resize(bitmap, self.size, interpolation=cv2.INTER_AREA) / np.float32(255)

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
        shift = self._to_pixels @ centre + self._origin - linear @ (extent - 1) / 2
        coverage = cv2.warpAffine(bitmap, np.column_stack([linear, shift]), self.size)
        return coverage / np.float32(max(int(bitmap.max()), 1))
