"""A drawing as plain shapes, in the order they are painted, with x to the right and y down."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from gridsight_puzzles.geometry import Point

Colour = tuple[int, int, int]

INK: Colour = (0, 0, 0)
PAPER: Colour = (255, 255, 255)
TINT: Colour = (228, 228, 228)
PEN: Colour = (30, 90, 200)
"""For all that is not printed: a player's entries, and the solution."""
WRONG: Colour = (222, 32, 48)
READ: Colour = (0, 125, 105)
ENTRY: Colour = (130, 70, 190)
"""The colours of what was read from a picture: its clues, and its player's entries."""
THIN, THICK = 0.022, 0.07
_LUMINANCE, _READABLE = (0.2126, 0.7152, 0.0722), 3.5
_LIGHT = 150
"""The grey level above which dark writing is the more legible."""


class Path(NamedTuple):
    """A polygon if it has a fill, and else a line with round ends."""

    points: tuple[Point, ...]
    fill: Colour | None = None
    stroke: Colour = INK
    size: float = 0.0
    """The stroke's width."""
    opacity: float = 1.0


class Disc(NamedTuple):
    centre: Point
    size: float
    """Its radius."""
    fill: Colour
    opacity: float = 1.0


class Label(NamedTuple):
    centre: Point
    text: str
    size: float
    """The height of its capitals."""
    fill: Colour = INK
    room: float = math.inf
    """If it would be wider than this, it is written smaller."""

    @property
    def baseline(self) -> Point:
        """The middle of the line that it stands on."""
        return self.centre[0], self.centre[1] + self.size / 2


Shape = Path | Disc | Label


class Scene(NamedTuple):
    """Its top left corner is (0, 0)."""

    width: float
    height: float
    shapes: tuple[Shape, ...]


def shifted(point: Point, x: float, y: float) -> Point:
    return point[0] + x, point[1] + y


def moved(shapes: Iterable[Shape], shift: Point, scale: float = 1.0) -> tuple[Shape, ...]:
    """Scaled about (0, 0), and then shifted."""

    def to(point: Point) -> Point:
        return point[0] * scale + shift[0], point[1] * scale + shift[1]

    def one(shape: Shape) -> Shape:
        if isinstance(shape, Path):
            return shape._replace(points=tuple(map(to, shape.points)), size=shape.size * scale)
        shape = shape._replace(centre=to(shape.centre), size=shape.size * scale)
        return shape._replace(room=shape.room * scale) if isinstance(shape, Label) else shape

    return tuple(map(one, shapes))


def circle(centre: Point, radius: float) -> tuple[Point, ...]:
    angles = (math.tau * step / 32 for step in range(32))
    return tuple(shifted(centre, radius * math.cos(angle), radius * math.sin(angle)) for angle in angles)


def outlined(corners: tuple[Point, ...], colour: Colour, width: float) -> Path:
    return Path((*corners, corners[0]), stroke=colour, size=width)


def cross(centre: Point, reach: float, colour: Colour, width: float) -> list[Shape]:
    strokes = ((shifted(centre, -reach, rise), shifted(centre, reach, -rise)) for rise in (reach, -reach))
    return [Path(ends, stroke=colour, size=width) for ends in strokes]


def legible_on(colour: Colour) -> Colour:
    return INK if 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2] > _LIGHT else PAPER


def contrast(one: Colour, other: Colour) -> float:
    """From 1 to 21, as the web's accessibility guidelines measure it."""
    dark, light = sorted(
        0.05 + sum(weight * (level / 255) ** 2.2 for weight, level in zip(_LUMINANCE, each, strict=True))
        for each in (one, other)
    )
    return float(light / dark)


def standing_out(ink: Colour, background: Colour) -> Colour:
    """The ink, made only as much paler or darker as it takes to be read on that background."""
    extreme = max(INK, PAPER, key=lambda each: contrast(each, background))
    for tenths in range(10):
        red, green, blue = (round(a + (b - a) * tenths / 10) for a, b in zip(ink, extreme, strict=True))
        if contrast((red, green, blue), background) >= _READABLE:
            return red, green, blue
    return extreme


def tag(centre: Point, text: str, colour: Colour, height: float) -> list[Shape]:
    """Text on a rounded patch of `colour`, where it can be read over anything."""
    stretch = 0.38 * height * (len(text) - 1)
    patch = tuple((x + math.copysign(stretch, x - centre[0]), y) for x, y in circle(centre, 0.8 * height))
    return [Path(patch, colour), Label(centre, text, height, legible_on(colour))]
