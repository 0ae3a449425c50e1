"""Traces what a picture shows in a cell, so that an answer can be drawn in the board's own symbols."""

import cv2
import numpy as np

from gridsight_puzzles.scene.shapes import Path, Shape
from gridsight_vision.arrays import Pixels, median

SPAN, SIZE = 0.8, 96
"""The width of a view, in pitches and in pixels. It stops short of the lines."""
_COLOURS = 4
_SPECK = 0.004 * SIZE**2
_RADII = np.hypot(*np.mgrid[-1 : 1 : SIZE * 1j, -1 : 1 : SIZE * 1j])


def traced(view: Pixels) -> list[Shape]:
    """The round part of a view, as patches of a few colours. Each lies over those that enclose it."""
    pixels = cv2.GaussianBlur(view, (0, 0), 1).astype(np.float32)
    palette = [median(pixels[_RADII < 1], axis=0)]
    for _ in range(_COLOURS):
        distances = np.linalg.norm(pixels[:, :, None] - palette, axis=3)
        misfit = np.where(_RADII < 1, distances.min(axis=2), 0)
        palette.append(median(pixels[misfit >= 0.8 * misfit.max()], axis=0))
    patches = []
    for number, colour in enumerate(palette[:_COLOURS]):
        mask = ((distances.argmin(axis=2) == number) & (_RADII < 1)).astype(np.uint8)
        red, green, blue = map(round, colour.tolist())
        for contour in cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
            points = tuple(
                ((x / SIZE - 0.5) * SPAN, (y / SIZE - 0.5) * SPAN) for x, y in contour[:, 0].tolist()
            )
            patches.append((cv2.contourArea(contour), Path(points, (red, green, blue))))
    return [path for area, path in sorted(patches, key=lambda patch: -patch[0]) if area > _SPECK]
