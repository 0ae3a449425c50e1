"""Samples the inside of each position of a window."""

from dataclasses import dataclass

import numpy as np

from gridsight_vision.arrays import Floats, Mask
from gridsight_vision.finders.lattice import Window
from gridsight_vision.finders.pyramid import Level, sample
from gridsight_vision.finders.ranks import median
from gridsight_vision.finders.warp import Warp

_SIZE = 9
_SPOTS = np.stack(np.meshgrid(*[np.linspace(-0.6, 0.6, _SIZE)] * 2), axis=-1).reshape(-1, 2)
"""Where a position is sampled, in arms. An arm is the distance from its centre to its sides."""
_MIDDLE = np.abs(_SPOTS).max(axis=1) < 0.35
_CENTRED = 0.3
"""A cell's own glyph has its ink balanced within this many arms of the centre."""
_PAST_GLYPH = 0.45
"""Colour is sampled this share of the way from the centre to each corner."""
_WELL_INSIDE = 0.25
"""In pitches from the picture's edge. The notches of a tightly cropped board have their centres nearer."""


@dataclass(frozen=True, eq=False)
class Interiors:
    tone: Floats
    """The median grey."""
    colour: Floats
    marks: Floats
    """The contrast of whatever lies in the middle."""
    figures: Floats
    """The contrast of whatever lies anywhere in it, apart from bands that run straight across."""
    centred: Mask
    visible: Mask
    """Whether the centre is in the picture."""
    well_inside: Mask


def look_inside(grey: Level, colour: Level, window: Window, warp: Warp) -> Interiors:
    arm = np.linalg.norm(window.corners[0, :2].mean(axis=0) - window.centres[0])
    frames = grey.from_picture(warp(window.centres[:, None] + np.array([(0, 0), (arm, 0), (0, arm)])))
    centres = frames[:, :1]
    greys = _at(grey, centres + _SPOTS @ (frames[:, 1:] - centres))
    tone = median(greys, axis=1)
    ink = (greys - tone[:, None]) ** 2
    unbanded = greys.reshape(-1, _SIZE, _SIZE)
    for axis in (1, 2):
        unbanded = unbanded - unbanded.mean(axis=axis, keepdims=True)
    ring = _PAST_GLYPH * window.corners + (1 - _PAST_GLYPH) * window.centres[:, None]
    depth = np.minimum(centres, grey.size - centres).min(axis=(1, 2)) / (warp.pitch * grey.zoom)
    return Interiors(
        tone=tone,
        colour=median(_at(colour, colour.from_picture(warp(ring))), axis=1),
        marks=np.ptp(greys[:, _MIDDLE], axis=1),
        figures=np.ptp(unbanded, axis=(1, 2)),
        centred=np.linalg.norm(ink @ _SPOTS, axis=1) < _CENTRED * ink.sum(axis=1),
        visible=depth > 0,
        well_inside=depth > _WELL_INSIDE,
    )


def _at(level: Level, points: Floats) -> Floats:
    return sample(level.pixels, points[..., 0], points[..., 1]).astype(np.float32)
