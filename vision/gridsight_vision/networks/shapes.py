"""Reads what a cell holds besides its text: discs, icons, lines and notes."""

from typing import NamedTuple

import numpy as np

from gridsight_vision.arrays import Floats, Pixels
from gridsight_vision.networks import network
from gridsight_vision.networks.crops import CROP
from gridsight_vision.networks.inputs import is_flat, shape_inputs

FIGURES = (
    *("none", "light disc", "dark disc", "square", "star", "cross", "flag"),
    *("mine", "bulb", "tree", "tent", "sun", "moon", "icon"),
)
"""A filled disc is lighter or darker than its cell. A hollow one is as light or dark as its paper.

A sun without rays is a disc, a crown is a star, and "icon" is any other picture.
"""
TRAITS = ("falling", "rising", "path", "label", "notes")
"""A diagonal each way, a printed line through the cell, small text at its top left, and pencil notes."""

_MARGIN = round(0.14 * CROP)
"""Most grid lines stay within this margin, and a corner's label reaches inside it."""


class Shapes(NamedTuple):
    """Probabilities, with a row for each cell."""

    figures: Floats
    """[N, figure]: which of FIGURES it holds."""
    traits: Floats
    """[N, trait]: that it has each of TRAITS."""


def read_shapes(crops: Pixels) -> Shapes:
    """Reads [N, CROP, CROP, RGB]."""
    shapes = Shapes(np.zeros((len(crops), len(FIGURES))), np.zeros((len(crops), len(TRAITS))))
    shapes.figures[:, FIGURES.index("none")] = 1
    marked = ~is_flat(crops, _MARGIN)
    if marked.any():
        logits = network.run(network.SHAPE_MODEL, shape_inputs, crops[marked])
        shapes.figures[marked] = network.softmax(logits[:, : len(FIGURES)])
        shapes.traits[marked] = network.sigmoid(logits[:, len(FIGURES) :])
    return shapes
