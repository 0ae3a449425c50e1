"""Small sums that the finders repeat thousands of times.

Points are often held as x + iy, which turn by multiplication. The order statistics pick one of the values and
never blend two, so they are quicker than those of `gridsight_vision.arrays`.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridsight_vision.arrays import Floats

Complexes = NDArray[np.complexfloating[Any, Any]]
EXACT_TREE = {"algorithm": 4}
"""Asks `cv2.flann` for a single k-d tree, whose nearest neighbours are exact."""


def as_complex(points: Floats) -> Complexes:
    return np.asarray(points[..., 0] + 1j * points[..., 1])


def as_points(numbers: Complexes) -> Floats:
    return np.stack([numbers.real, numbers.imag], axis=-1)


def quantile(values: Floats, share: float) -> float:
    """NaN for no values, so that every comparison with it fails."""
    return float(np.sort(values)[int(share * len(values))]) if len(values) else np.nan


def median(values: Floats, axis: int) -> Floats:
    return np.asarray(np.sort(values, axis=axis).take(values.shape[axis] // 2, axis=axis))


def second_lowest(rows: Floats) -> Floats:
    """Along the first axis."""
    lowest, second = np.minimum(rows[0], rows[1]), np.maximum(rows[0], rows[1])
    for row in rows[2:]:
        lowest, second = np.minimum(lowest, row), np.minimum(second, np.maximum(lowest, row))
    return np.asarray(second)
