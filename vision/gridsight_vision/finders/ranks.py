"""Order statistics, which shrug off the odd digit or dot. On small arrays numpy's own are far slower."""

import numpy as np

from gridsight_vision.arrays import Floats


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
