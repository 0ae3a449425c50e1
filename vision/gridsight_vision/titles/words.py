"""The words on a page, from a PDF's text or from Tesseract, and the phrases that they make."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import cv2
import numpy as np

from gridsight_vision.arrays import Floats, Pixels, median
from gridsight_vision.tesseract_program import find_tesseract, tesseract_library

_LONGEST_SIDE = 2000
"""In pixels. On a page of this size Tesseract can read 8-point type, and a larger one only slows it."""
_SPARSE_TEXT = "--psm 11"
_MOST_SECONDS = 20
_LEAST_CONFIDENCE = 60
"""Out of 100. Below it, most words are specks and icons."""
_DASHES = ("-", "–", "—")
"""Tesseract is never sure which of these it sees."""
_WIDEST_SPACE = 1.6
"""In letter heights. A wider gap parts two phrases."""


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Floats) -> "Box":
        flat = points.reshape(-1, 2)
        return cls(*flat.min(axis=0).tolist(), *flat.max(axis=0).tolist())

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def shares_columns(self, other: "Box") -> bool:
        return self.left < other.right and other.left < self.right

    def shares_rows(self, other: "Box") -> bool:
        return self.top < other.bottom and other.top < self.bottom

    def joined(self, other: "Box") -> "Box":
        return Box(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))


class Phrase(NamedTuple):
    """One word or several, on a line."""

    text: str
    box: Box


def recognised_words(picture: Pixels, turn: Floats, boards: Sequence[Floats]) -> list[Phrase]:
    """Tesseract's, in the picture as `point @ turn` levels it. None without a Tesseract that runs.

    `boards` are the corners of cells, which are painted out: their marks would be taken for words.
    """
    if not find_tesseract():
        return []
    height, width = picture.shape[:2]
    scale = min(_LONGEST_SIDE / max(height, width), 2.0)
    grey = cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)
    smoothing = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    grey = cv2.resize(grey, None, fx=scale, fy=scale, interpolation=smoothing)
    paper = float(median(grey))
    for corners in boards:
        hull = cv2.convexHull((corners.reshape(-1, 2) * scale).astype(np.int32))
        cv2.fillConvexPoly(grey, hull, paper)
        cv2.polylines(grey, [hull], True, paper, max(round(max(grey.shape) / 200), 1))
    frame = Box.around(np.array([[0, 0], [width, 0], [0, height], [width, height]]) @ turn * scale)
    matrix = np.column_stack([turn.T, (-frame.left, -frame.top)])
    size = round(frame.right - frame.left), round(frame.height)
    level = cv2.warpAffine(grey, matrix, size, borderValue=paper)
    pytesseract = tesseract_library()
    try:
        table = pytesseract.image_to_data(
            level, config=_SPARSE_TEXT, output_type=pytesseract.Output.DICT, timeout=_MOST_SECONDS
        )
    except (RuntimeError, OSError):  # a puzzle without its title is still a puzzle
        return []
    columns = (table.get(name, []) for name in ("text", "conf", "left", "top", "width", "height"))
    return [
        Phrase(str(text), Box.around((np.array([[x, y], [x + across, y + down]]) + frame[:2]) / scale))
        for text, confidence, x, y, across, down in zip(*columns, strict=False)
        if str(text).strip() and (confidence >= _LEAST_CONFIDENCE or text in _DASHES)
    ]


def phrases_of(words: Iterable[Phrase]) -> list[Phrase]:
    phrases: list[Phrase] = []
    for word in sorted(words, key=lambda word: word.box.left):
        if (before := next(_led_up_to(word.box, phrases), None)) is None:
            phrases.append(word)
        else:
            text, box = phrases[before]
            phrases[before] = Phrase(f"{text} {word.text}", box.joined(word.box))
    return phrases


def _led_up_to(word: Box, phrases: Sequence[Phrase]) -> Iterator[int]:
    for number, (_, box) in enumerate(phrases):
        shared = min(box.bottom, word.bottom) - max(box.top, word.top)
        is_in_line = shared > min(box.height, word.height) / 2
        if is_in_line and word.left - box.right < _WIDEST_SPACE * max(box.height, word.height):
            yield number
