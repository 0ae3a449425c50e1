"""The one typeface that gridsight draws with. It comes with Pillow, so it is the same everywhere."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import cast

from PIL import ImageFont

from gridsight_puzzles.scene.shapes import Label, Shape

CAP_HEIGHT = 0.72
"""Of the font's size."""


@lru_cache(maxsize=64)
def font(size: int) -> ImageFont.FreeTypeFont:
    return cast(ImageFont.FreeTypeFont, ImageFont.load_default(max(size, 1)))


def width_of(label: Label) -> float:
    return font(100).getlength(label.text) / 100 * label.size / CAP_HEIGHT


def fitted(shapes: Iterable[Shape]) -> Iterator[Shape]:
    """With each label small enough for its room."""
    for shape in shapes:
        if isinstance(shape, Label) and (width := width_of(shape)) > shape.room:
            shape = replace(shape, size=shape.size * shape.room / width)
        yield shape
