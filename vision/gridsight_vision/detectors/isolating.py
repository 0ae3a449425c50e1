"""Shows the cell network a glyph that has been lifted off its background."""

import cv2
import numpy as np

from gridsight_vision.arrays import Floats, Pixels
from gridsight_vision.networks import CROP

_DIGIT = 0.5
"""The height of the ink, as a share of the crop's."""


def alone_on_white(ink: Floats) -> Pixels:
    """A crop with the ink, from 0 to 1, in its middle, and at the size that the network knows best."""
    height, width = ink.shape
    scale = CROP * min(_DIGIT / height, 0.75 / width)
    motion = [
        [scale, 0, (CROP - 1 - scale * (width - 1)) / 2],
        [0, scale, (CROP - 1 - scale * (height - 1)) / 2],
    ]
    moved = cv2.warpAffine(np.ascontiguousarray(ink), np.array(motion), (CROP, CROP))
    return np.repeat((255 - 255 * moved).astype(np.uint8)[..., None], 3, axis=2)
