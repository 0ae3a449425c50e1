"""The kinds of array that vision passes around, and sums over them that numpy is slow at."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[Any]
"""A picture or a stack of them, [..., y, x] or [..., y, x, RGB]; uint8 unless a function says otherwise."""
Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Mask = NDArray[np.bool_]


def grey(pixels: Pixels) -> Floats:
    """The mean of red, green and blue."""
    return np.asarray((pixels[..., 0].astype(np.float32) + pixels[..., 1] + pixels[..., 2]) / 3)


def strength(differences: Pixels) -> Pixels:
    """Of differences between colours: that of the strongest channel."""
    sizes = np.abs(differences)
    return np.asarray(np.maximum(np.maximum(sizes[..., 0], sizes[..., 1]), sizes[..., 2]))


def quantile(values: Pixels, share: float, axis: int = -1) -> Floats:
    """As numpy's, which takes several times as long on short rows."""
    ordered = np.array(values.swapaxes(axis, -1)[..., None, :], np.float32, order="C")
    ordered.sort()
    beyond, below = math.modf(share * (values.shape[axis] - 1))
    low, high = ordered[..., int(below)], ordered[..., math.ceil(below + beyond)]
    return np.asarray((low + beyond * (high - low)).swapaxes(axis, -1).squeeze(axis))


def median_colour(patches: Pixels) -> Floats:
    """[patch, RGB] of [patch, ..., RGB]."""
    return quantile(patches.reshape(len(patches), math.prod(patches.shape[1:-1]), 3), 0.5, axis=1)


def extremes(patches: Pixels) -> tuple[Pixels, Pixels]:
    """The lowest and the highest [patch, RGB] of [patch, y, x, RGB]."""
    return patches.min(axis=1).min(axis=1), patches.max(axis=1).max(axis=1)


def best_split(ordered: Floats, counts: Ints) -> int:
    """Otsu's method: how many of these sorted values to take, so that the two classes differ most."""
    below = np.cumsum(ordered - ordered.mean())[counts - 1]
    return int(counts[np.argmax(below**2 / (counts * (len(ordered) - counts)))])
