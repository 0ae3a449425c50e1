"""Reads what is drawn on the sides between cells."""

from typing import NamedTuple, Self

import numpy as np

from gridsight_vision.arrays import Floats, Pixels
from gridsight_vision.networks import network
from gridsight_vision.networks.inputs import side_inputs

SIGNS = ("none", "white", "black", "less", "greater", "equal", "cross", "other")
"""White and black are dots. The point of "less" is towards the side's own cell."""

SIGN_LOGITS, LINK_LOGITS, CAGE_LOGITS, STROKE_LOGIT = slice(0, 8), slice(8, 11), slice(11, 13), 13
SIDE_LOGITS = 14
_UNSEEN = 1e-5
_STROKE_STEEPNESS = 2.5
"""The network learns a degree of boldness, and a line that is nearly all bold is surely a stroke."""


class SideMarks(NamedTuple):
    """Probabilities, with a row for each side."""

    signs: Floats
    """[N, sign]: which of SIGNS is at its middle."""
    cages: Floats
    """[N, 2]: that a cage's line runs along it inside its own cell, and inside the other."""
    links: Floats
    """[N, 3]: that no line, one line or two lines cross it at its middle."""
    stroke: Floats
    """[N]: that a solid, bold line lies along it."""

    @classmethod
    def bare(cls, count: int) -> Self:
        """Of sides with nothing on them. That is no more certain than the network would be."""
        signs = np.full((count, len(SIGNS)), _UNSEEN)
        signs[:, SIGNS.index("none")] = 1 - _UNSEEN * (len(SIGNS) - 1)
        return cls(signs, np.full((count, 2), _UNSEEN), np.tile([1.0, 0, 0], (count, 1)), np.zeros(count))


def read_sides(crops: Pixels) -> SideMarks:
    """Reads [N, SIDE_CROP, SIDE_CROP, RGB]."""
    logits = network.run(network.SIDE_MODEL, side_inputs, crops) if len(crops) else np.zeros((0, SIDE_LOGITS))
    return SideMarks(
        signs=network.softmax(logits[:, SIGN_LOGITS]),
        cages=network.sigmoid(logits[:, CAGE_LOGITS]),
        links=network.softmax(logits[:, LINK_LOGITS]),
        stroke=network.sigmoid(_STROKE_STEEPNESS * logits[:, STROKE_LOGIT]),
    )
