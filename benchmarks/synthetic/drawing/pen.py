"""Smooth shapes and text: drawn large, then shrunk."""

from collections.abc import Iterable, Sequence

from PIL import Image, ImageDraw

from benchmarks.synthetic.drawing.typefaces import Typeface, stencil
from gridsight_vision.arrays import Floats

Colour = tuple[int, ...]
Spot = Sequence[float] | Floats
"""(x, y) in pixels, from the top left corner of the first pixel."""


def mix(start: Colour, end: Colour, share: float) -> Colour:
    return tuple(round(a + (b - a) * share) for a, b in zip(start, end, strict=True))


class Pen:
    def __init__(self, size: Spot, paper: Colour, typeface: Typeface, fineness: int = 1) -> None:
        self.typeface = typeface
        self._fineness = fineness
        self._image = Image.new("RGB", (round(size[0]) * fineness, round(size[1]) * fineness), paper)
        self._draw = ImageDraw.Draw(self._image)

    def finished(self) -> Image.Image:
        return self._image.reduce(self._fineness)

    def polygon(self, corners: Iterable[Spot], colour: Colour) -> None:
        self._draw.polygon(self._fine(corners), colour)

    def line(self, points: Iterable[Spot], colour: Colour, width: float) -> None:
        self._draw.line(self._fine(points), colour, max(1, round(width * self._fineness)), joint="curve")

    def box(self, centre: Spot, size: Spot, colour: Colour, rounding: float = 0) -> None:
        self._draw.rounded_rectangle(self._bounds(centre, size), rounding * self._fineness, colour)

    def disc(self, centre: Spot, radius: float, colour: Colour) -> None:
        self._draw.ellipse(self._bounds(centre, (2 * radius, 2 * radius)), colour)

    def text(self, centre: Spot, text: str, height: float, colour: Colour, bold: bool = False) -> None:
        mask = stencil(text, self.typeface, max(1, round(height * self._fineness)), bold)
        x, y = (axis * self._fineness for axis in centre)
        self._image.paste(colour, (round(x - mask.width / 2), round(y - mask.height / 2)), mask)

    def _fine(self, points: Iterable[Spot]) -> list[tuple[int, int]]:
        return [(int(x * self._fineness), int(y * self._fineness)) for x, y in points]

    def _bounds(self, centre: Spot, size: Spot) -> tuple[int, int, int, int]:
        left, top = (round((centre[axis] - size[axis] / 2) * self._fineness) for axis in (0, 1))
        width, height = (max(1, round(length * self._fineness)) for length in size)
        return left, top, left + width - 1, top + height - 1
