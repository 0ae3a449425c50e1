"""The one typeface that gridsight draws with. It comes with Pillow, so it is the same everywhere."""

import textwrap
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import cast

from PIL import ImageFont

from gridsight_puzzles.scene.shapes import Label, Shape

CAP_HEIGHT = 0.72
"""Of the font's size."""
_OWN_SIGNS = {*map(chr, range(0x20, 0x7F)), *"©«°±·»‘’“”"}
"""All that the typeface has."""
_LATIN_SIGNS = set(filter(str.isprintable, bytes(range(256)).decode("cp1252", "ignore")))
"""All that a PDF's standard typefaces have: the letters of Western Europe, with their accents."""
_LIKENESSES = {"ß": "ss", "æ": "ae", "œ": "oe"} | dict(zip("–—−×÷øØłŁ", "---x/oOlL", strict=True))
_FILL = 0.93
"""Lines are broken by their count of letters, so they need a little slack for wide ones."""


@lru_cache(maxsize=64)
def font(size: int) -> ImageFont.FreeTypeFont:
    return cast(ImageFont.FreeTypeFont, ImageFont.load_default(max(size, 1)))


def in_own_letters(text: str) -> str:
    """As the typeface can write it. Accents are dropped, and what has no likeness becomes "?"."""
    return "".join(sign if sign in _OWN_SIGNS else _likeness(sign) for sign in text)


def in_latin_letters(text: str) -> str:
    """As `in_own_letters`, but for print, which keeps the accents of Western Europe."""
    composed = unicodedata.normalize("NFC", text)
    return "".join(sign if sign in _LATIN_SIGNS else _likeness(sign) for sign in composed)


def _likeness(sign: str) -> str:
    parts = _LIKENESSES.get(sign) or unicodedata.normalize("NFKD", sign)
    return "".join(part if part in _OWN_SIGNS else "?" for part in parts if not unicodedata.combining(part))


def wrapped(text: str, size: float, room: float) -> list[str]:
    """Lines that are each about as wide as `room`, when capitals are `size` high."""
    plain = in_latin_letters(text)
    width = width_of(Label((0, 0), plain, size))
    return textwrap.wrap(plain, max(int(_FILL * len(plain) * room / width), 1)) if width > room else [plain]


def width_of(label: Label) -> float:
    return font(100).getlength(in_own_letters(label.text)) / 100 * label.size / CAP_HEIGHT


def fitted(shapes: Iterable[Shape]) -> Iterator[Shape]:
    """With each label small enough for its room."""
    for shape in shapes:
        if isinstance(shape, Label) and (width := width_of(shape)) > shape.room:
            shape = Label(shape.centre, shape.text, shape.size * shape.room / width, shape.fill, shape.room)
        yield shape
