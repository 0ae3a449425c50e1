"""The L*a*b* colour space. OpenCV has it too, but builds its tables for longer than a board takes to read."""

import numpy as np

from gridsight_vision.arrays import Floats, Pixels

BLACK = -16
"""Shading scales L* - BLACK, a* and b* by one factor."""

_LEVELS = np.linspace(0, 1, 256, dtype=np.float32)
_LINEAR = np.where(_LEVELS > 0.04045, ((_LEVELS + 0.055) / 1.055) ** 2.4, _LEVELS / 12.92)
_TO_XYZ = np.array([[0.4339, 0.2126, 0.0178], [0.3762, 0.7152, 0.1095], [0.1899, 0.0722, 0.8727]], np.float32)
"""Relative to white."""
_TO_LAB = np.array([[0, 500, 0], [116, -500, 200], [0, 0, -200]], np.float32)
_KNEE, _SLOPE = 0.008856, 7.787
"""Below the knee, the standard's cube root gives way to a straight line."""


def to_lab(rgb: Pixels) -> Floats:
    xyz = _LINEAR.take(rgb.reshape(-1, 3)) @ _TO_XYZ
    # The exponential of a third of the logarithm is many times quicker than numpy's cube root.
    roots = np.exp(np.log(np.maximum(xyz, _KNEE)) / 3) + _SLOPE * np.minimum(xyz - _KNEE, 0)
    lab = roots @ _TO_LAB
    lab[:, 0] += BLACK
    return np.asarray(lab.reshape(rgb.shape))


def chroma(lab: Floats) -> Floats:
    return np.asarray(np.hypot(lab[..., 1], lab[..., 2]))


def from_lab(lab: Floats) -> Pixels:
    y = (lab[..., 0] - BLACK) / 116
    roots = np.stack([y + lab[..., 1] / 500, y, y - lab[..., 2] / 200], axis=-1)
    xyz = np.where(roots**3 > _KNEE, roots**3, (roots - 16 / 116) / _SLOPE)
    levels = np.interp(xyz @ np.linalg.inv(_TO_XYZ), _LINEAR, np.arange(256))
    return np.asarray(levels.round(), np.uint8)
