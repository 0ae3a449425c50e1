"""Samples the grey across each side, in five stretches along it, and the inside of each position."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from gridsight_vision.arrays import Floats, Mask
from gridsight_vision.finders.lattice import Window
from gridsight_vision.finders.numeric import median
from gridsight_vision.finders.pyramid import Level, sample
from gridsight_vision.finders.warp import Anchors, Warp

STEP = 1 / 32
ACROSS = np.arange(-12, 13) * STEP
"""A profile's offsets from its side, in pitches."""

_STRETCHES = np.array([0.19, 0.32, 0.5, 0.68, 0.81])
"""Their middles, as shares of a side: clear of the corners, and most of them clear of a dot."""
_SAMPLES = {3: (-0.05, 0, 0.05), 4: (-0.05, 0, 0.05), 6: (-0.12, -0.06, 0, 0.06, 0.12)}
"""Within a stretch, by a cell's sides. A hexagon's are short, and a dotted line must show in each stretch."""
_STUBS, _BESIDE_STUB = np.array([0.11, 0.89]), np.arange(-3, 4) * STEP
"""Where a line still shows when a player's path, two thirds of a cell wide, runs over it."""
_LEAST_VISIBLE = 0.3
"""The share of a side that must be in the picture for it to be judged."""
_LAST = 1.01
"""Just short of the last pixel, so that both pixels of an interpolation are in the picture."""
_RIM = 0.08
"""A line within this many pitches of the picture's edge may have been cropped away."""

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
class Profiles:
    greys: Floats
    """[stretch, side, offset]."""
    cut: Mask
    """The sides that lie beyond the picture."""
    _expected: Anchors
    _across: Floats
    """[side, xy]: an offset of one pitch, in the picture's pixels."""

    _level: Level
    _ends: Floats
    """[end, side, xy] in the level's pixels."""

    def stubs(self, sides: Mask) -> Floats:
        """The contrast of each of these sides' line close to its corners, at the fainter of the two."""
        start, end = self._ends[:, sides]
        spots = start + (end - start) * _STUBS[:, None, None]
        points = spots[:, None] + _BESIDE_STUB[:, None, None] * self._across[sides] * self._level.zoom
        greys = sample(self._level.pixels, *np.moveaxis(points.astype(np.float32), -1, 0)).astype(np.float32)
        flanks = np.sort(greys[:, [0, -1]], axis=1)
        return np.asarray(np.abs(greys - greys.clip(flanks[:, :1], flanks[:, 1:])).max(axis=1).min(axis=0))

    def anchors(self, offsets: Floats) -> Anchors:
        """The middles of lines that were seen at these offsets."""
        expected = self._expected
        return Anchors(expected.flat, expected.seen + offsets[:, None] * self._across, expected.normals)


def take_profiles(level: Level, window: Window, warp: Warp) -> Profiles:
    middles = window.ends.mean(axis=1)
    quarter = middles - window.centres[window.pairs[:, 0]]
    quarter /= 4 * np.linalg.norm(quarter, axis=1, keepdims=True)
    spots = np.array([*window.ends.swapaxes(0, 1), middles - quarter, middles + quarter])
    start, end, before, after = level.from_picture(warp(spots))
    along, across = end - start, 2 * (after - before)
    first, last = _visible_part(level, start, along, _RIM * warp.pitch * level.zoom)

    # A stretch beyond the picture is replaced by its twin at the side's other end.
    shares = np.add.outer(_SAMPLES[window.corners.shape[1]], _STRETCHES)[..., None]
    shares = np.where((shares < first) | (shares > last), 1 - shares, shares).clip(first, last)
    # The sides lie innermost in memory, as numpy is far faster along a long axis than along a short one.
    x, y = (
        (start[:, axis] + along[:, axis] * shares[:, :, None]).astype(np.float32)
        + np.outer(ACROSS, across[:, axis]).astype(np.float32)
        for axis in (0, 1)
    )
    # OpenCV is several times slower beyond the picture, where half of a window may lie.
    x.clip(0, level.size[0] - _LAST, out=x)
    y.clip(0, level.size[1] - _LAST, out=y)
    greys = sample(level.pixels, x, y).mean(axis=0, dtype=np.float32).swapaxes(1, 2)

    normals = along[:, ::-1] * (1, -1) / np.maximum(np.linalg.norm(along, axis=1, keepdims=True), 1e-6)
    expected = Anchors(middles, level.to_picture((start + end) / 2), normals)
    cut = last - first < _LEAST_VISIBLE
    return Profiles(greys, cut, expected, across / level.zoom, level, np.array([start, end]))


def _visible_part(level: Level, start: Floats, along: Floats, rim: float) -> tuple[Floats, Floats]:
    """Where each side enters and leaves the picture, as shares of its length."""
    along = np.where(np.abs(along) < 1e-6, 1e-6, along)
    a, b = (rim - start) / along, (np.array(level.size) - 1 - rim - start) / along
    first, last = np.minimum(a, b).max(axis=1), np.maximum(a, b).min(axis=1)
    return first.clip(0, 1), last.clip(0, 1)


class Interiors(NamedTuple):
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
