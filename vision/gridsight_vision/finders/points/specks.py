"""Specks: small solid spots of ink that may be a board's dots."""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from gridsight_vision.arrays import Floats, Pixels
from gridsight_vision.finders.pyramid import Level
from gridsight_vision.finders.ranks import quantile

_RADIUS = 3
"""In pixels. A speck has paper this far from its middle. Larger ones show on a smaller copy."""
_RING = cv2.circle(np.zeros((2 * _RADIUS + 1,) * 2, np.uint8), (_RADIUS, _RADIUS), _RADIUS, (1,))
_AROUND = np.argwhere(_RING) - _RADIUS
_NEIGHBOURS = np.ones((3, 3), np.uint8)
_COPIES = 4
"""On the last, a speck may be a twentieth of the picture's width."""
_FAINTEST, _ABOVE_GRAIN = 8, 5
"""A speck stands out from all of its ring by this many grey levels, and this many times the grain."""
_LEAST_CLEARANCE = 0.4
"""It also does so by this share of its depth, which the joints of strokes and lines do not."""


@dataclass(frozen=True, eq=False)
class Specks:
    """Specks of about one size, in the pixels of one level."""

    level: Level
    dark: bool
    points: Floats
    depths: Floats


def find_specks(copy: Level, free: Pixels) -> Iterator[Specks]:
    """The dark specks and the light ones, size by size, where the mask `free` is set."""
    grain = _grain(copy.pixels)
    for dark in (True, False):
        ink = copy.showing(~copy.pixels if dark else copy.pixels)
        for number in range(_COPIES):
            if min(ink.size) <= 4 * _RADIUS:
                break
            points, depths = _peaks(ink.pixels, max(_FAINTEST, _ABOVE_GRAIN * grain / 2**number))
            x, y = (points * 2**number).astype(int).T
            kept = free[y, x] > 0
            yield Specks(ink, dark, points[kept], depths[kept])
            # Thin strokes are wiped out first, or a whole glyph would shrink to a speck.
            ink = ink.showing(cv2.morphologyEx(ink.pixels, cv2.MORPH_OPEN, _NEIGHBOURS)).halved()


def _grain(pixels: Pixels) -> float:
    rows = pixels[::23]
    return quantile(cv2.absdiff(rows[:, 2:], rows[:, :-2])[:, ::7].ravel().astype(np.float32), 0.5)


def _peaks(ink: Pixels, faintest: float) -> tuple[Floats, Floats]:
    smooth = cv2.GaussianBlur(ink, (3, 3), 0)
    clearance = cv2.subtract(smooth, cv2.dilate(smooth, _RING))
    spots = np.flatnonzero(clearance > int(faintest))
    height, width = ink.shape
    y, x = np.divmod(spots, width)
    spots = spots[(np.minimum(x, width - 1 - x) >= _RADIUS) & (np.minimum(y, height - 1 - y) >= _RADIUS)]
    clearances, inks = clearance.ravel(), smooth.ravel()
    # Of equal neighbours, the first is the peak.
    for step in (1, width - 1, width, width + 1):
        spots = spots[
            (clearances[spots] >= clearances[spots + step]) & (clearances[spots] > clearances[spots - step])
        ]
    depths = inks[spots] - inks[spots + (_AROUND @ (width, 1))[:, None]].min(axis=0).astype(np.float32)
    clear = clearances[spots] > _LEAST_CLEARANCE * depths
    return np.stack(np.divmod(spots[clear], width)[::-1], axis=1).astype(np.float32), depths[clear]
