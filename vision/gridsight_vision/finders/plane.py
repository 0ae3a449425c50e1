"""Points as x + iy, which turn by multiplication."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridsight_vision.arrays import Floats

Complexes = NDArray[np.complexfloating[Any, Any]]


def as_complex(points: Floats) -> Complexes:
    return np.asarray(points[..., 0] + 1j * points[..., 1])


def as_points(numbers: Complexes) -> Floats:
    return np.stack([numbers.real, numbers.imag], axis=-1)
