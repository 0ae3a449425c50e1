"""Reads Kropki dots."""

import numpy as np

from gridsight_vision.arrays import Floats, Pixels
from gridsight_vision.networks import network
from gridsight_vision.networks.inputs import dot_inputs


def read_dots(crops: Pixels) -> Floats:
    """[N, DOT_CROP, DOT_CROP, RGB] -> [N, 3]: the probabilities of no dot, a light and a dark one."""
    if len(crops) == 0:
        return np.zeros((0, 3))
    return network.softmax(network.run(network.DOT_MODEL, dot_inputs(crops)))
