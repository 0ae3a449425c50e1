"""Finds specks that may be dots, and seeds among them: a speck with like ones in a pattern around it."""

import cmath
from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from gridsight_puzzles.board import Tiling
from gridsight_vision.arrays import Floats, Pixels
from gridsight_vision.finders.lattice import Lattice
from gridsight_vision.finders.numeric import EXACT_TREE, Complexes, as_complex, as_points, quantile
from gridsight_vision.finders.pyramid import Level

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

_NEAREST = 14
"""A honeycomb repeats only after a vertex's three neighbours, and a few glyphs may pass for specks."""
_FAR = 1e6
_LIKE_DEPTH = 1.7
"""Dots of one board are this alike, even where they fall differently on the pixels."""
_LEAST_PITCH = 9
"""In pixels. Closer specks leave no room for a glyph: they are a dotted line or a halftone."""
_ALONE = 0.4
"""In steps. A speck with a like one nearer is part of a dotted line."""
_MOST_MISS = 0.13
"""How far a speck may lie from its place, in pitches."""
_MOST_STRETCH, _LEAST_SINE = 1.6, 0.7
"""Perspective makes one step this much longer than the other at most, and leaves this angle between them."""
_TRIANGULAR = 1.2
"""The short diagonal is 1 step on triangles and hexagons, and 1.41 on squares."""
_STAR = np.array([(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1)])
"""A seed's specks, in steps."""
_BLOCK = np.array([1, 1 + 1j, 1j, -1 + 1j, -1, -1 - 1j, -1j, 1 - 1j], np.complex64)
_FEWEST_OF_BLOCK, _SQUARE_MISS = 4, 0.1
"""This many of the eight places around a speck have a like one, to within this many pitches."""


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


@dataclass(frozen=True, eq=False)
class Seed:
    lattice: Lattice
    flat: Floats
    seen: Floats
    """In the picture's pixels."""


def find_seeds(specks: Specks) -> Iterator[Seed]:
    """The most regular first."""
    if len(specks.points) <= _NEAREST:
        return
    tree = cv2.flann.Index(specks.points, EXACT_TREE)  # type: ignore[arg-type]
    others = np.asarray(tree.knnSearch(specks.points, _NEAREST + 1, params={})[0], int)[:, 1:]
    points = as_complex(specks.points).astype(np.complex64)
    alike = np.abs(np.log(specks.depths[others] / specks.depths[:, None])) < np.log(_LIKE_DEPTH)
    arms = np.where(alike, points[others] - points[:, None], np.complex64(_FAR))
    hubs = np.flatnonzero((np.abs(arms).min(axis=1) > _LEAST_PITCH / 2) & alike.any(axis=1))
    arms = arms[hubs]
    first, second = _shortest_steps(arms)
    places = np.stack([first, second], axis=1) @ _STAR[1:].T
    distances = np.abs(arms[:, None] - places[..., None])
    misses = distances.min(axis=2).max(axis=1) / np.abs(first)
    alone = np.abs(arms).min(axis=1) > _ALONE * np.abs(first)
    regular = np.flatnonzero((misses < _MOST_MISS) & (np.abs(first) > _LEAST_PITCH) & alone)
    for k in regular[np.argsort(misses[regular])]:
        star = points[hubs[k]] + np.append(0, arms[k, distances[k].argmin(axis=1)])
        lattice, flat = _placed(complex(first[k]), complex(second[k]), arms[k])
        yield Seed(lattice, as_points(flat), specks.level.to_picture(as_points(star)))
    for k, step in _partial_squares(arms):
        lattice, flat = _placed(step, 1j * step, arms[k])
        star = points[hubs[k]] + _STAR @ np.array([step, 1j * step])
        yield Seed(lattice, as_points(flat), specks.level.to_picture(as_points(star)))


def _partial_squares(arms: Complexes) -> Iterator[tuple[int, complex]]:
    """Hubs with only some of the eight specks around a vertex of squares, the fullest first, and their steps.

    A dot that a player's line touches is no speck, so a half-played board may have no whole star.
    """
    steps = np.take_along_axis(arms, np.abs(arms).argmin(axis=1, keepdims=True), axis=1)
    found = (
        np.abs(arms[:, None] - (steps * _BLOCK)[..., None]).min(axis=2) < _SQUARE_MISS * np.abs(steps)
    ).sum(axis=1)
    chosen = np.flatnonzero((found >= _FEWEST_OF_BLOCK) & (np.abs(steps[:, 0]) > _LEAST_PITCH))
    for k in chosen[np.argsort(-found[chosen])]:
        yield int(k), complex(steps[k, 0])


def _shortest_steps(arms: Complexes) -> tuple[Complexes, Complexes]:
    """For each hub, two arms that have opposites, the second up to a right angle clockwise. NaN if none."""
    lengths, hubs = np.abs(arms), np.arange(len(arms))
    opposed = np.abs(arms[:, None] + arms[..., None]).min(axis=2) < _MOST_MISS * lengths
    first = arms[hubs, opposed.argmax(axis=1)]
    ratios = arms / first[:, None]
    crossing = opposed & (ratios.imag > _LEAST_SINE * np.abs(ratios)) & (np.abs(ratios) < _MOST_STRETCH)
    second = np.where(crossing.any(axis=1), arms[hubs, crossing.argmax(axis=1)], np.nan)
    obtuse = (second * first.conj()).real < 0
    return np.where(obtuse, second, first), np.where(obtuse, -first, second)


def _placed(first: complex, second: complex, arms: Complexes) -> tuple[Lattice, Complexes]:
    """The lattice with these steps that stands most nearly upright, and the seed's vertices on it."""
    # A honeycomb has a further vertex a third of the way along the long diagonal, one way or the other.
    ahead, behind = (
        np.abs(arms[:, None] - way * np.array([first + second, first - 2 * second, second - 2 * first]) / 3)
        .min(axis=0)
        .max()
        < _MOST_MISS * abs(first)
        for way in (1, -1)
    )
    is_square = abs(first - second) > _TRIANGULAR * (abs(first) + abs(second)) / 2
    tiling: Tiling = "hex" if ahead != behind else "square" if is_square else "triangle"
    between, notch = (1j, np.pi / 2) if tiling == "square" else (cmath.exp(1j * np.pi / 3), np.pi / 6)
    notches = round(cmath.phase(first + second / between) / notch)
    step = cmath.exp(1j * notch * notches)
    # Unturned, hexagons repeat along the horizontal and triangles along the vertical.
    lattice = Lattice(tiling, turned=tiling != "square" and notches % 2 == (tiling == "hex"))
    corners = as_complex(lattice.corners(np.zeros((1, 2), int))[0])
    hub = corners[0]
    if tiling == "hex":
        to_centre = step * (1 + between) / 3 * (-1 if ahead else 1)
        hub = corners[np.abs(corners + to_centre - corners.mean()).argmin()]
    return lattice, hub + _STAR @ (step, step * between)
