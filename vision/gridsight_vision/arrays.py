"""The kinds of array that vision passes around, and sums over them that numpy is slow at."""

import math
from typing import Any, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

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


def quantile(values: ArrayLike, share: float, axis: int | None = None) -> Floats:
    """As numpy's, which is several times slower on short rows and loads its masked arrays. NaN for none."""
    rows = np.ravel(values) if axis is None else np.moveaxis(np.asarray(values), axis, -1)
    if not rows.shape[-1]:
        return np.full(rows.shape[:-1], np.nan)
    ordered = np.array(rows, np.result_type(rows, np.float32), order="C")
    ordered.sort()
    beyond, below = math.modf(share * (rows.shape[-1] - 1))
    low, high = ordered[..., int(below)], ordered[..., math.ceil(below + beyond)]
    return cast(Floats, (1 - beyond) * low + beyond * high if beyond else low[()])


def median(values: ArrayLike, axis: int | None = None) -> Floats:
    return quantile(values, 0.5, axis)


def median_colour(patches: Pixels) -> Floats:
    """[patch, RGB] of [patch, ..., RGB]."""
    return median(patches.reshape(len(patches), math.prod(patches.shape[1:-1]), 3), axis=1)


def extremes(patches: Pixels) -> tuple[Pixels, Pixels]:
    """The lowest and the highest [patch, RGB] of [patch, y, x, RGB]."""
    return patches.min(axis=1).min(axis=1), patches.max(axis=1).max(axis=1)


def best_split(ordered: Floats, counts: Ints) -> int:
    """Otsu's method: how many of these sorted values to take, so that the two classes differ most."""
    below = np.cumsum(ordered - ordered.mean())[counts - 1]
    return int(counts[np.argmax(below**2 / (counts * (len(ordered) - counts)))])


def softly_above(values: Floats, threshold: float, steepness: int = 8) -> Floats:
    """A threshold as a probability: even at the threshold, and 2**steepness to 1 at twice that."""
    return np.asarray(1 - 1 / (1 + (values / threshold) ** steepness))
