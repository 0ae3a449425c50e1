"""A view is the part of a picture that matters, shrunk to a working size and turned upright."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

import cv2
import numpy as np

from gridsight_vision.arrays import Floats, Ints, Pixels, quantile, strength

WORKING_PIXELS = 400_000
"""Leaves a phone's cells about 50 pixels wide: enough to show the paper's grain."""
CLEAR_STEP = 30
"""In RGB levels: a step between two colours that is as certain as any."""


class Box(NamedTuple):
    """A rectangle. Pixel (0, 0) covers the square from (0, 0) to (1, 1)."""

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Floats) -> Self:
        flat = points.reshape(-1, 2)
        return cls(*flat.min(axis=0).tolist(), *flat.max(axis=0).tolist())

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def area(self) -> float:
        return self.width * self.height

    @property
    def corners(self) -> Floats:
        return np.array(self, dtype=float).reshape(2, 2)

    @property
    def centre(self) -> Floats:
        return np.asarray(self.corners.mean(axis=0))

    def grown(self, margin: float) -> "Box":
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def within(self, other: "Box") -> "Box":
        return Box(*np.clip(self.corners, *other.corners).ravel().tolist())

    def of(self, pixels: Pixels) -> Pixels:
        left, top, right, bottom = (max(0, round(side)) for side in self)
        return pixels[top:bottom, left:right]


def shrunk(pixels: Pixels, area: int) -> Pixels:
    """At most `area` pixels, in a time that does not grow with the picture."""
    height, width = pixels.shape[:2]
    scale = min(1.0, math.sqrt(area / (width * height)))
    size = max(1, round(width * scale)), max(1, round(height * scale))
    if scale == 1:
        return np.ascontiguousarray(pixels)
    if scale < 0.5:
        pixels = cv2.resize(pixels, (2 * size[0], 2 * size[1]), interpolation=cv2.INTER_LINEAR)
    return cv2.resize(pixels, size, interpolation=cv2.INTER_LINEAR)


@dataclass(frozen=True, eq=False)
class View:
    pixels: Pixels
    origin: Floats
    axes: Floats
    """`origin + point @ axes` is where a point of the view lies in the picture."""
    quarters: int = 0
    """How far the picture was turned, anticlockwise."""

    @classmethod
    def of(cls, picture: Pixels, box: Box, area: int = WORKING_PIXELS) -> Self:
        part = box.of(picture)
        pixels = shrunk(part, area)
        scales = np.divide(part.shape[1::-1], pixels.shape[1::-1])
        return cls(pixels, box.corners[0].round(), np.diag(scales))

    @property
    def box(self) -> Box:
        return Box(0, 0, self.pixels.shape[1], self.pixels.shape[0])

    @cached_property
    def grey(self) -> Pixels:
        return cv2.cvtColor(self.pixels, cv2.COLOR_RGB2GRAY)

    @cached_property
    def detail(self) -> Floats:
        """How many grey levels each pixel is from the mean of its surroundings."""
        level = self.grey.astype(np.float32)
        return np.asarray(cv2.absdiff(level, cv2.blur(level, (5, 5))))

    def pixels_at(self, points: Floats) -> tuple[Ints, Ints]:
        """An index, [y, x], for the pixel under each point, or the nearest."""
        height, width = self.pixels.shape[:2]
        return points[..., 1].astype(int).clip(0, height - 1), points[..., 0].astype(int).clip(0, width - 1)

    def sharpest_line(self, box: Box, axis: int) -> float | None:
        """The x (axis 0) or y (axis 1) at which the colour changes right across the box, if there is one."""
        return min(self.sharp_lines(box, axis, share=1), default=None)

    def sharp_lines(self, box: Box, axis: int, share: float) -> list[float]:
        """All such lines that have this share of the sharpest's change."""
        area = Box.around(box.corners.round()).within(self.box)
        part = area.of(self.pixels)
        if min(part.shape[:2]) < 3:
            return []
        lines = part if axis else cv2.transpose(part)
        steps = strength(cv2.absdiff(lines[1:], lines[:-1])).clip(max=CLEAR_STEP).mean(axis=1)
        is_sharp = (steps > quantile(steps, 0.3) + CLEAR_STEP / 5) & (steps >= share * steps.max())
        is_peak = steps == cv2.dilate(steps[:, None], np.ones((3, 1))).ravel()
        return list((area[axis] + 1.0 + np.flatnonzero(is_sharp & is_peak)).tolist())

    def turned(self, quarters: int) -> "View":
        """Turned anticlockwise."""
        view = self
        for _ in range(quarters % 4):
            pixels = cv2.rotate(view.pixels, cv2.ROTATE_90_COUNTERCLOCKWISE)
            top_right = view.to_picture(np.array([view.box.right, 0]))
            view = View(pixels, top_right, np.array([view.axes[1], -view.axes[0]]), (view.quarters + 1) % 4)
        return view

    def to_picture(self, points: Floats) -> Floats:
        return np.asarray(self.origin + points @ self.axes)

    def from_picture(self, points: Floats) -> Floats:
        return np.asarray((points - self.origin) @ np.linalg.inv(self.axes))

    def find(self, box: Box) -> Box:
        """Where a box of the picture lies in the view."""
        return Box.around(self.from_picture(box.corners)).within(self.box)
