"""Chooses the inks that suit a picture: its theme, the colours in use on it, and the room in its cells."""

from functools import cache

import cv2
import numpy as np
from PIL import Image

from gridsight_puzzles.answers.style import Inks
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.scene.shapes import Colour, Shape, circle
from gridsight_vision.arrays import Floats, Ints, Pixels, quantile
from gridsight_vision.detectors.boxes import box_width
from gridsight_vision.drawing import tracing
from gridsight_vision.grid import Grid
from gridsight_vision.sampling import Sampler

_DARK = 110
"""The grey level below which the cells count as dark."""
_SHADE_ON_DARK: Colour = (96, 140, 235)
_PENS_ON_LIGHT: tuple[Colour, ...] = ((16, 92, 214), (0, 135, 70), (190, 30, 150))
_PENS_ON_DARK: tuple[Colour, ...] = ((125, 190, 255), (105, 225, 150), (255, 150, 225))
"""Blue, green and magenta."""
_SAME_HUE = 20
"""In OpenCV's half degrees."""
_COLOURED = 50
"""The spread of its channels from which an ink has a hue."""
_VISIBLE = 60
"""The sum of the differences in red, green and blue at which a mark shows."""
_MIDDLE = np.concatenate([circle((0, 0), radius) for radius in (0.12, 0.2, 0.28)])
"""Points that any glyph crosses, and no dot reaches."""


def inks_for(image: Image.Image, grid: Grid, puzzle: Puzzle, room: float) -> Inks:
    """`room` is how wide the genre's cells are in print. If they are boxes apart, they are measured."""
    pixels = np.asarray(image)
    room = box_width(Sampler(pixels, grid), grid) if room < 1 else room
    middles = _colours(pixels, grid, _MIDDLE * room)
    backgrounds = np.sort(middles, axis=1)[:, middles.shape[1] // 2]
    contrasts = np.abs(middles - backgrounds[:, None]).sum(axis=2)
    marks = middles[np.arange(len(middles)), contrasts.argmax(axis=1)]
    is_dark = quantile(backgrounds.mean(axis=1), 0.7) < _DARK
    written = [cell for part in (puzzle.clues, puzzle.entries) for cell, value in enumerate(part) if value]

    def background(cell: int) -> Colour:
        red, green, blue = backgrounds[cell].tolist()
        return red, green, blue

    @cache
    def copy_of(cell: int) -> list[Shape]:
        (view,) = Sampler(pixels, grid).cells(grid.only([cell]), tracing.SIZE, tracing.SPAN)
        return tracing.traced(view)

    return Inks(
        pen=_unused(_PENS_ON_DARK if is_dark else _PENS_ON_LIGHT, marks[written]),
        shade=_SHADE_ON_DARK if is_dark else Inks.shade,
        room=room,
        background=background,
        copy_of=copy_of,
        has_notes=lambda cell: bool(contrasts[cell].max() > _VISIBLE),
    )


def _colours(pixels: Pixels, grid: Grid, offsets: Floats) -> Ints:
    """[cell, offset, RGB]"""
    points = np.rint(grid.centres[:, None] + offsets @ grid.frames).astype(int)
    x, y = np.moveaxis(np.clip(points, 0, np.array(pixels.shape[1::-1]) - 1), -1, 0)
    return np.asarray(pixels[y, x], np.int16)


def _unused(pens: tuple[Colour, ...], marks: Ints) -> Colour:
    """The first pen that none of the numbers already there is written in."""
    coloured = marks[np.ptp(marks, axis=1) > _COLOURED]
    hues = cv2.cvtColor(np.array([[*pens, *coloured]], np.uint8), cv2.COLOR_RGB2HSV)[0, :, 0].astype(int)
    apart = np.abs((hues[len(pens) :, None] - hues[: len(pens)] + 90) % 180 - 90)
    return pens[int(np.argmin((apart < _SAME_HUE).sum(axis=0)))]
