"""Patches: the areas between lines that have the shape of a cell, seen from any angle."""

from collections.abc import Iterator
from operator import itemgetter
from typing import Literal, NamedTuple

import cv2
import numpy as np

from gridsight_puzzles.board import Tiling
from gridsight_vision.arrays import Floats, Ints
from gridsight_vision.finders.pyramid import Level

_SIDES: dict[Tiling, int] = {"triangle": 3, "square": 4, "hex": 6}

_LEAST_AREA = 30
"""In pixels. A smaller patch has no shape to speak of."""
_LEAST_SOLIDITY = 0.7
"""The share of its hull that a patch fills, in spite of dots and digits that touch the lines."""
_MOST_STRETCH: dict[Tiling, float] = {"triangle": 1.5, "square": 2.5, "hex": 2.5}
"""Length over width, from perspective or design. The halves of a slashed square have 1.7."""
_LEAST_RIPPLE, _CLEAREST_BY = 0.45, 1.5
"""A regular polygon's ripple is 2 / (sides² - 1) deep. Round corners lower that 2 to this, and
it stays this much deeper than any other shape's."""
_ROUND, _MOST_OVAL = 0.04, 1.6
"""A disc has no deeper ripple than this, even if drawn by hand, and no more stretch."""
_LEAST_BLOT, _COMPACT = 120, 0.055
"""A ring or a tile with a glyph covers this many pixels, and this share of its outline's length squared."""
_SQUARE_ARMS = np.array([(1, 0), (0, 1), (-1, 0), (0, -1)])
_DIRECTIONS = np.exp(2j * np.pi * np.arange(24) / 24)
_WAVES = _DIRECTIONS.conj()[:, None] ** np.arange(7)
"""The first terms of a Fourier transform over those directions."""


class Patches(NamedTuple):
    """Patches of one shape, in the pixels of one level."""

    tiling: Tiling
    level: Level
    hulls: list[Ints]
    centres: Floats
    arms: Floats
    """[patch, side, xy]: from the centre to the middle of each side, clockwise."""
    kind: Literal["hole", "tile", "disc"] = "hole"
    """Only holes seed a lined board. A tile is a square blot, and a disc is given as the square around it."""


def find_patches(mask: Level) -> Iterator[Patches]:
    """The patches that a mask's lines enclose, shape by shape."""
    holes: list[Ints] = []
    blots: list[Ints] = []
    for contour in cv2.findContours(mask.pixels, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
        if len(contour) < 4:
            continue
        # A patch is a hole in the lines, and the contour of a hole has a positive area.
        area = cv2.contourArea(contour, oriented=True)
        if area >= _LEAST_AREA:
            hull = cv2.convexHull(contour)
            if area >= _LEAST_SOLIDITY * cv2.contourArea(hull):
                holes.append(np.asarray(hull, np.int32).reshape(-1, 2))
        elif -area >= _LEAST_BLOT and -area > _COMPACT * cv2.arcLength(contour, closed=True) ** 2:
            blots.append(np.asarray(cv2.convexHull(contour), np.int32).reshape(-1, 2))
    if len(holes + blots) > 1:
        yield from _by_shape(holes + blots, len(holes), mask)


def _by_shape(hulls: list[Ints], holes: int, level: Level) -> Iterator[Patches]:
    """Undoes each hull's stretch, and tells its shape from how its reach varies with the direction.

    A regular polygon's reach has a ripple of one period for each side, with a known depth. Only the
    first hulls are holes. The others are blots of ink, such as a ring that its glyph touches.
    """
    centres, stretches, elongation = _ellipses(hulls)
    counts = np.array([len(hull) for hull in hulls])
    owner = np.repeat(np.arange(len(hulls)), counts)
    points = np.einsum("nij,nj->ni", np.linalg.inv(stretches)[owner], np.concatenate(hulls) - centres[owner])
    along = points @ np.array([_DIRECTIONS.real, _DIRECTIONS.imag])
    ripples = np.maximum.reduceat(along, np.cumsum(counts) - counts) @ _WAVES
    radius = ripples[:, 0].real / len(_DIRECTIONS)
    depths = np.abs(ripples) / ripples[:, :1].real
    for tiling, sides in _SIDES.items():
        others = [k for k in range(3, 7) if k % sides]
        rival = depths[:, others].max(axis=1)
        clear = depths[:, sides] > np.maximum(_LEAST_RIPPLE / (sides**2 - 1), _CLEAREST_BY * rival)
        chosen = np.flatnonzero(clear & (elongation < _MOST_STRETCH[tiling]))
        if len(chosen) > 1:
            angles = (np.pi - np.angle(ripples[chosen, sides, None]) + 2 * np.pi * np.arange(sides)) / sides
            inradius = radius[chosen, None, None] * np.pi / sides / np.tan(np.pi / sides)
            arms = inradius * np.stack([np.cos(angles), np.sin(angles)], axis=-1) @ stretches[chosen]
            cut, shapes = np.searchsorted(chosen, holes), [hulls[i] for i in chosen]
            if cut > 1:
                yield Patches(tiling, level, shapes[:cut], centres[chosen[:cut]], arms[:cut])
            if tiling == "square" and cut < len(chosen):
                yield Patches(tiling, level, shapes[cut:], centres[chosen[cut:]], arms[cut:], "tile")
    chosen = np.flatnonzero((depths[:, 3:7].max(axis=1) < _ROUND) & (elongation < _MOST_OVAL))
    if len(chosen):
        arms = radius[chosen, None, None] * _SQUARE_ARMS @ stretches[chosen]
        yield Patches("square", level, [hulls[i] for i in chosen], centres[chosen], arms, "disc")


def _ellipses(hulls: list[Ints]) -> tuple[Floats, Floats, Floats]:
    """Each hull's centre, the matrix that stretches a round shape into it, and its length over its width."""
    wanted = itemgetter("m00", "m10", "m01", "mu20", "mu11", "mu11", "mu02")
    moments = np.array(list(map(wanted, map(cv2.moments, hulls))))
    moments = moments[:, 1:] / moments[:, :1]
    variances, axes = np.linalg.eigh(moments[:, 2:].reshape(-1, 2, 2))
    spreads = np.sqrt(variances)
    return moments[:, :2], (axes * spreads[:, None]) @ axes.swapaxes(1, 2), spreads[:, 1] / spreads[:, 0]
