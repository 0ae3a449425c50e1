"""The views of a straightened grid that the networks read. All are RGB."""

import cv2
import numpy as np

from gridsight_vision.arrays import Floats, Pixels

CROP = 64
"""A cell's crop is CROP×CROP: upright, centred on the cell and one pitch wide."""

SIDE_CROP = 40
"""A side's crop is SIDE_CROP×SIDE_CROP: centred on the side, which runs across it with its own cell below."""
SIDE_SPAN = 0.7
"""The width of a side's crop, in pitches."""

LABEL_BOX = (-0.58, -0.58, 0.5, 0.02)
"""The left, top, right and bottom of a label's crop, in pitches from the cell's centre."""
LABEL_CROP = (40, 72)
"""The height and width of a label's crop, in pixels."""
SUM_SHIFTS = {"across": (0.45, 0.05), "down": (0.0, 0.5)}
"""How far right and down to move LABEL_BOX, in pitches, to read a sum on either side of a diagonal."""

_GLYPH_HEIGHT, _GLYPH_WIDTH = 0.5, 0.75
"""Of a crop: the height at which the cell network reads best, and the widest that it reads."""


def alone_on_white(ink: Floats) -> Pixels:
    """A cell's crop, made from a glyph's ink, from 0 to 1, that has been lifted off its background."""
    height, width = ink.shape
    scale = CROP * min(_GLYPH_HEIGHT / height, _GLYPH_WIDTH / width)
    motion = [
        [scale, 0, (CROP - 1 - scale * (width - 1)) / 2],
        [0, scale, (CROP - 1 - scale * (height - 1)) / 2],
    ]
    moved = cv2.warpAffine(np.ascontiguousarray(ink), np.array(motion), (CROP, CROP))
    return np.repeat((255 - 255 * moved).astype(np.uint8)[..., None], 3, axis=2)
