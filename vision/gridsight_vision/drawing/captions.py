"""A line of text on a picture."""

import numpy as np
from PIL import Image, ImageDraw, ImageOps

from gridsight_puzzles.scene.shapes import PAPER, Colour
from gridsight_vision.drawing.fonts import font
from gridsight_vision.grid import Grid


def captioned(image: Image.Image, grid: Grid, text: str, colour: Colour) -> Image.Image:
    """One short line under the grid, or else above it. Where there is no room, the picture grows a strip."""
    corners = np.clip(grid.polygons.reshape(-1, 2), 0, image.size)
    (left, top), (right, bottom) = corners.min(axis=0), corners.max(axis=0)
    size = max(9, round(min((right - left) / 24, 1.7 * image.width / len(text))))
    half_width, half_height = (font(size).getlength(text) + size) / 2, 0.8 * size
    x = min(max((left + right) / 2, half_width), image.width - half_width)
    if image.height - bottom >= 2 * half_height:
        y = min(bottom + 1.6 * half_height, image.height - half_height)
    elif top >= 2 * half_height:
        y = max(top - 1.6 * half_height, half_height)
    else:
        y = image.height + half_height
        image = ImageOps.expand(image, (0, 0, 0, round(2 * half_height)), colour)
    pen = ImageDraw.Draw(image)
    pen.rectangle((x - half_width, y - half_height, x + half_width, y + half_height), colour)
    pen.text((x, y), text, PAPER, font(size), "mm")
    return image
