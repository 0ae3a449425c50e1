"""The one typeface that gridsight draws with. It comes with Pillow, so it is the same everywhere."""

import textwrap
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import cast

from PIL import ImageFont

from gridsight_puzzles.scene.shapes import Label, Shape

CAP_HEIGHT = 0.72
"""Of the font's size."""
_FURTHER_SIGNS = "©«°±·»‘’“”"
_LIKENESSES = str.maketrans(
    {"ß": "ss", "æ": "ae", "œ": "oe"} | dict(zip("–—−×÷øØłŁ", "---x/oOlL", strict=True))
)
_FILL = 0.93
"""Lines are broken by their count of letters, so they need a little slack for wide ones."""


@lru_cache(maxsize=64)
def font(size: int) -> ImageFont.FreeTypeFont:
    return cast(ImageFont.FreeTypeFont, ImageFont.load_default(max(size, 1)))


def printable(text: str) -> str:
    """The typeface has little beyond ASCII. Accents are dropped, and what has no likeness becomes "?"."""
    plain = unicodedata.normalize("NFKD", text.translate(_LIKENESSES))
    kept = (sign for sign in plain if not unicodedata.combining(sign))
    return "".join(sign if " " <= sign <= "~" or sign in _FURTHER_SIGNS else "?" for sign in kept)


def wrapped(text: str, size: float, room: float) -> list[str]:
    """Lines that are each about as wide as `room`, when capitals are `size` high."""
    plain = printable(text)
    width = width_of(Label((0, 0), plain, size))
    return textwrap.wrap(plain, max(int(_FILL * len(plain) * room / width), 1)) if width > room else [plain]


def width_of(label: Label) -> float:
    return font(100).getlength(label.text) / 100 * label.size / CAP_HEIGHT


def fitted(shapes: Iterable[Shape]) -> Iterator[Shape]:
    """With each label small enough for its room."""
    for shape in shapes:
        if isinstance(shape, Label) and (width := width_of(shape)) > shape.room:
            shape = replace(shape, size=shape.size * shape.room / width)
        yield shape
