"""Measures the light that falls smoothly across a screen, so that it can be taken out of the colours."""

import numpy as np

from gridsight_vision.arrays import Floats, Ints, Mask
from gridsight_vision.lab import BLACK, chroma

LIKE_LIGHTNESS, LIKE_TINT = 14, 7
"""In L*a*b*: cells that differ less are of one paper."""
LIKE_HUE = 0.1
"""In radians."""
FAR_PAIRS = 3000
STIFFNESS = 0.001
"""Keeps the light from following the cells' own shading where there are few of them."""


def lighting(colours: Floats, centres: Floats, pairs: Ints, is_typical: Mask) -> Floats:
    """[cell, L*a*b*]: what the light adds to each cell."""
    far = np.random.default_rng(0).choice(np.flatnonzero(is_typical), (FAR_PAIRS, 2))
    # Steps between like neighbours give the light roughly. Then like cells far apart can be compared too.
    rough = _lightness(colours, centres, pairs[is_typical[pairs].all(axis=1)], np.zeros(len(colours)))
    light = _lightness(colours, centres, far, rough)
    seen = light[is_typical]
    light = light.clip(seen.min(), seen.max()) - seen.mean()
    gain = light / (colours[:, 0] - BLACK)
    added = 1 - np.exp(-_chroma_response(colours, light, gain, far) * gain)
    return np.column_stack([light, colours[:, 1:3] * added[:, None]])


def _steps(values: Floats, pairs: Ints) -> Floats:
    return np.asarray(values[pairs[:, 0]] - values[pairs[:, 1]])


def _lightness(colours: Floats, centres: Floats, pairs: Ints, known: Floats) -> Floats:
    """A cubic surface, fitted to the steps within those pairs that are of one paper."""
    x, y = ((centres - centres.mean(axis=0)) / (np.ptp(centres, axis=0).max() + 1)).T
    terms = np.column_stack([x, y, x * x, x * y, y * y, x**3, x * x * y, x * y * y, y**3])
    steps, design = _steps(colours, pairs), _steps(terms, pairs)
    is_like = np.abs(steps[:, 0] - _steps(known, pairs)) < LIKE_LIGHTNESS
    weighted = design.T * (is_like & (np.linalg.norm(steps[:, 1:], axis=1) < LIKE_TINT))
    ridge = np.eye(len(weighted)) * (STIFFNESS * (weighted @ design).trace() + 1e-6)
    return np.asarray(terms @ np.linalg.solve(weighted @ design + ridge, weighted @ steps[:, 0]))


def _chroma_response(colours: Floats, light: Floats, gain: Floats, pairs: Ints) -> float:
    """1 where the light multiplies colours, which makes them more colourful, and 0 where it adds white."""
    chromas, hues = chroma(colours), np.arctan2(colours[:, 2], colours[:, 1])
    is_like = np.abs(_steps(hues, pairs)) < LIKE_HUE
    is_like &= np.abs(_steps(colours[:, 0] - light, pairs)) < LIKE_LIGHTNESS
    # Hue and chroma are unsteady near grey.
    weighted = _steps(gain, pairs) * is_like * chromas[pairs].min(axis=1) ** 2
    response = weighted @ _steps(np.log(chromas + 1), pairs) / (weighted @ _steps(gain, pairs) + 1)
    return float(np.clip(response, 0, 1))
