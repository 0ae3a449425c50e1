"""Crops of single cells and sides, as the networks take them."""

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from gridsight_vision.networks import CROP, SIDE_CROP, SIDE_SPAN

PITCH = 256
DIGIT_HEIGHT = 0.7  # of the font's size


def cell(text, *, ink="black", paper="white", height=0.55, centre=(0.5, 0.5), line=0.03, degrees=0):
    picture = Image.new("RGB", (PITCH, PITCH), paper)
    font = ImageFont.load_default(height * PITCH / DIGIT_HEIGHT)
    ImageDraw.Draw(picture).text((centre[0] * PITCH, centre[1] * PITCH), text, ink, font, "mm")
    picture = picture.rotate(degrees, fillcolor=paper)
    ImageDraw.Draw(picture).rectangle((0, 0, PITCH - 1, PITCH - 1), outline=ink, width=round(line * PITCH))
    return np.asarray(picture.resize((CROP, CROP), Image.Resampling.BOX))


def written(*strokes):
    """A cell with blue pen strokes through the given pixels of the crop."""
    picture = Image.fromarray(cell("")).resize((PITCH, PITCH))
    for stroke in strokes:
        points = [(x * PITCH / CROP, y * PITCH / CROP) for x, y in stroke]
        ImageDraw.Draw(picture).line(points, "#2030a0", 9, "curve")
    return np.asarray(picture.resize((CROP, CROP), Image.Resampling.BOX))


def side(fill, *, ink="black", paper="white", diameter=0.25, line=0.025, offset=0):
    size = round(SIDE_SPAN * PITCH)
    middle = size / 2 + offset * PITCH
    picture = Image.new("RGB", (size, size), paper)
    draw = ImageDraw.Draw(picture)
    if line:
        draw.line((0, middle, size, middle), ink, round(line * PITCH))
    if fill:
        draw.circle((middle, middle), diameter * PITCH / 2, fill, ink, 5)
    return np.asarray(picture.resize((SIDE_CROP, SIDE_CROP), Image.Resampling.BOX))


def page(draw_on, box, size, *, paper="white"):
    """A crop of `box`, in pitches from a cell's centre. `draw_on` gets a pen that measures likewise."""
    picture = Image.new("RGB", (3 * PITCH, 3 * PITCH), paper)
    draw_on(Pen(ImageDraw.Draw(picture)))
    return np.asarray(picture.resize(size[::-1], Image.Resampling.BOX, [(1.5 + at) * PITCH for at in box]))


class Pen:
    def __init__(self, draw):
        self.draw = draw

    def line(self, *points, width=0.02, ink="black"):
        self.draw.line(self._pixels(points), ink, round(width * PITCH), "curve")

    def dashes(self, start, end, *, ink="black"):
        marks = np.linspace(start, end, 16)
        for dash in zip(marks[::2], marks[1::2], strict=True):
            self.line(*dash, ink=ink)

    def square(self, half, *, centre=(0, 0), width=0.02, ink="black", fill=None):
        corners = self._pixels(np.add(centre, [[-half - width / 2], [half + width / 2]]))
        self.draw.rectangle(corners, fill, ink, round(width * PITCH))

    def disc(self, radius, fill, *, centre=(0, 0), ink=None):
        self.draw.circle(self._pixels([centre])[0], radius * PITCH, fill, ink, round(0.03 * PITCH))

    def polygon(self, points, fill):
        self.draw.polygon(self._pixels(points), fill)

    def text(self, text, at, height, *, anchor="mm", ink="black"):
        font = ImageFont.load_default(height * PITCH / DIGIT_HEIGHT)
        self.draw.text(self._pixels([at])[0], text, ink, font, anchor)

    @staticmethod
    def _pixels(points):
        return [((1.5 + x) * PITCH, (1.5 + y) * PITCH) for x, y in points]
