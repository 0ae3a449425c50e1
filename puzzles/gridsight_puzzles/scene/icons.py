"""Small pictures about the middle of a cell. They differ in outline or lightness, and not only in hue."""

import math
from collections.abc import Sequence

from gridsight_puzzles.geometry import Point
from gridsight_puzzles.scene.shapes import INK, PAPER, Colour, Disc, Path, Shape, circle, outlined

_EDGE = 0.035
_SUN: tuple[Colour, Colour] = (255, 180, 40), (190, 95, 20)
_MOON: tuple[Colour, Colour] = (80, 140, 230), (25, 70, 165)
_LEAVES: Colour = (60, 160, 70)
_TRUNK: Colour = (120, 75, 35)
_GLOW: Colour = (255, 222, 70)


def _edged(points: Sequence[Point], fill: Colour, edge: Colour = PAPER) -> list[Shape]:
    """The edge sets it off from a cell of any colour."""
    return [outlined(tuple(points), edge, 2 * _EDGE), Path(tuple(points), fill)]


def _arc(centre: Point, radius: float, start: float, end: float) -> list[Point]:
    """From and to so many degrees clockwise of the right."""
    angles = (math.radians(start + (end - start) * step / 20) for step in range(21))
    return [(centre[0] + radius * math.cos(a), centre[1] + radius * math.sin(a)) for a in angles]


def _mirrored(half: Sequence[Point]) -> list[Point]:
    return [*half, *((-x, y) for x, y in reversed(half))]


def star(ink: Colour) -> list[Shape]:
    tips = ((0.15 if k % 2 else 0.35, math.tau * k / 10) for k in range(10))
    return _edged([(r * math.sin(a), 0.03 - r * math.cos(a)) for r, a in tips], ink)


def crown(ink: Colour) -> list[Shape]:
    half = [(0.0, -0.28), (0.13, -0.01), (0.32, -0.19), (0.24, 0.26)]
    return [*_edged(_mirrored(half), ink), Path(((-0.24, 0.15), (0.24, 0.15)), stroke=PAPER, size=0.025)]


def bulb(ink: Colour) -> list[Shape]:
    glass = [*_arc((0, -0.08), 0.22, 135, 405), (0.1, 0.17), (-0.1, 0.17)]
    base = Path(((-0.1, 0.19), (0.1, 0.19), (0.1, 0.31), (-0.1, 0.31)), ink)
    return [*_edged(glass, _GLOW, ink), base]


def tent(ink: Colour) -> list[Shape]:
    return _edged(_mirrored([(0.0, -0.3), (0.34, 0.28), (0.11, 0.28), (0.0, 0.0)]), ink)


def tree(ink: Colour) -> list[Shape]:
    trunk = Path(((0, 0.0), (0, 0.3)), stroke=_TRUNK, size=0.12)
    return [trunk, *_edged(circle((0, -0.09), 0.22), _LEAVES, ink)]


def sun(ink: Colour) -> list[Shape]:
    return _edged(circle((0, 0), 0.25), *_SUN)


def moon(ink: Colour) -> list[Shape]:
    return _edged([*_arc((0, 0), 0.26, -80, 170), *_arc((-0.11, -0.11), 0.213, 133, -43)], *_MOON)


def light_disc(ink: Colour) -> list[Shape]:
    return [Disc((0, 0), 0.32, ink), Disc((0, 0), 0.32 - _EDGE, PAPER)]


def dark_disc(ink: Colour) -> list[Shape]:
    return [Disc((0, 0), 0.32, ink), Disc((0, 0), 0.32 - _EDGE, INK)]
