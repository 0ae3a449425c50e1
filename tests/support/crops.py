"""Crops of single cells and sides, as the glyph and dot readers take them."""

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from gridsight_vision.networks import CROP, DOT_CROP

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
    size = round(0.7 * PITCH)
    middle = size / 2 + offset * PITCH
    picture = Image.new("RGB", (size, size), paper)
    draw = ImageDraw.Draw(picture)
    if line:
        draw.line((0, middle, size, middle), ink, round(line * PITCH))
    if fill:
        draw.circle((middle, middle), diameter * PITCH / 2, fill, ink, 5)
    return np.asarray(picture.resize((DOT_CROP, DOT_CROP), Image.Resampling.BOX))
