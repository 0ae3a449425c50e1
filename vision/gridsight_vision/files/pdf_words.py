"""The words that a PDF holds as text, and where they lie on a rendered page."""

import itertools

import numpy as np
import pypdfium2 as pdfium
from pypdfium2 import raw

from gridsight_vision.arrays import Floats
from gridsight_vision.files import pdf
from gridsight_vision.files.guards import decoding
from gridsight_vision.files.sources import BytesOrPath

_MOST_CHARACTERS = 20_000
"""Several times what a page of small print holds."""
_WIDEST_JOIN = 1.0
"""In a character's sizes. PDFium does not always put a space between words that stand far apart."""


def words_on(source: BytesOrPath, number: int, size: tuple[int, int]) -> list[tuple[str, Floats]]:
    """Each word with its characters' corners, in the pixels of a rendering of that size."""
    with decoding("PDF"), pdf.opened(source) as document:
        page = document[number - 1]
        text, to_pixels = page.get_textpage(), pdfium.PdfPosConv(page, (0, 0, *size, 0)).to_bitmap
        words: list[tuple[str, Floats]] = []
        last = None
        for index in range(min(text.count_chars(), _MOST_CHARACTERS)):
            character = chr(min(raw.FPDFText_GetUnicode(text, index), 0x10FFFF))
            if character.isspace() or not character.isprintable():
                last = None
                continue
            left, bottom, right, top = text.get_charbox(index, loose=True)
            corners = np.array(
                [to_pixels(*xy) for xy in itertools.product((left, right), (bottom, top))], float
            )
            if last is not None and _are_joined(last, corners):
                word, before = words[-1]
                words[-1] = word + character, np.concatenate([before, corners])
            else:
                words.append((character, corners))
            last = corners
        return words


def _are_joined(one: Floats, other: Floats) -> bool:
    gap = np.abs(one[:, None] - other).max(axis=2).min()
    return bool(gap <= _WIDEST_JOIN * np.ptp(one, axis=0).max())
