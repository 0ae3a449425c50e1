"""Tesseract as a second opinion on unsure glyphs, or as the reader of them all."""

from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

import cv2
import numpy as np

from gridsight_puzzles.errors import BadInputError
from gridsight_vision.arrays import Floats, Pixels
from gridsight_vision.networks.glyph import CHARACTERS, LOOKALIKES, TEXTS
from gridsight_vision.tesseract_program import find_tesseract, tesseract_library

Ocr = Literal["builtin", "tesseract", "auto"]

_HOW_TO_INSTALL = (
    "Install it with its English data (apt install tesseract-ocr, brew install tesseract or "
    "winget install UB-Mannheim.TesseractOCR), or use --ocr builtin."
)
_ASKED = [text for text in CHARACTERS if text not in (*LOOKALIKES, "l")]
"""Given the choice, Tesseract would read many a 1 as l and 0 as O."""
_SPELLINGS = {spelling: TEXTS.index(text) for text in _ASKED for spelling in (text.lower(), text.upper())}
_LEGIBLE = np.array([text in _ASKED for text in TEXTS])
_CONFIG = f"--psm 7 -c tessedit_char_whitelist={''.join(sorted(set(''.join(_SPELLINGS))))}"
_SWAY = 2.0
"""The most that a second opinion multiplies a candidate's odds by, so it only settles close calls."""
_SHARE = (0.55, 0.9)
"""As the reader, its share of the probability when least and most confident. The network has the rest."""
_HEIGHT = 32
"""Pixels: about the height of type that Tesseract reads best."""


class Opinion(NamedTuple):
    row: int
    text: int
    """An index into TEXTS."""
    confidence: float


def require_ocr(ocr: Ocr) -> None:
    if ocr == "tesseract" and not find_tesseract():
        raise BadInputError(f"Tesseract is not installed. {_HOW_TO_INSTALL}")


def consulted(inputs: Floats, probabilities: Floats, ocr: Ocr) -> Floats:
    """The network's [glyph, text] probabilities, after Tesseract has had the say that `ocr` gives it."""
    require_ocr(ocr)
    if ocr == "tesseract":
        return _overruled(inputs, probabilities)
    if ocr == "auto" and find_tesseract():
        # Nobody asked for it, so a broken installation is as good as none.
        with suppress(BadInputError):
            return _swayed(inputs, probabilities)
    return probabilities


def _overruled(inputs: Floats, probabilities: Floats) -> Floats:
    blended = probabilities.copy()
    inked = np.flatnonzero(_LEGIBLE[probabilities.argmax(axis=1)])
    for row, text, confidence in _opinions(inputs, inked.tolist()):
        share = np.interp(confidence, (0, 1), _SHARE)
        blended[row] *= 1 - share
        blended[row, text] += share
    return blended


def _swayed(inputs: Floats, probabilities: Floats) -> Floats:
    # Starting Tesseract takes longer than all the rest, so it is asked only where it could change the text.
    contenders = probabilities * _SWAY > probabilities.max(axis=1, keepdims=True)
    unsure = np.flatnonzero((contenders & _LEGIBLE).sum(axis=1) > 1)
    blended = probabilities.copy()
    for row, text, confidence in _opinions(inputs, unsure.tolist()):
        blended[row, text] *= _SWAY**confidence
        blended[row] /= blended[row].sum()
    return blended


def _opinions(inputs: Floats, rows: list[int]) -> list[Opinion]:
    """One call reads all the rows, each as a page of one file."""
    if not rows:
        return []
    import tempfile

    from PIL import Image

    pytesseract = tesseract_library()
    first, *others = (Image.fromarray(_page(inputs[row])) for row in rows)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "glyphs.tif"
        first.save(path, save_all=True, append_images=others)
        try:
            table = pytesseract.image_to_data(str(path), config=_CONFIG, output_type=pytesseract.Output.DICT)
        except (pytesseract.TesseractError, OSError) as error:
            raise BadInputError(f"Tesseract does not run. {_HOW_TO_INSTALL}") from error
    words = zip(*(table.get(column, []) for column in ("page_num", "text", "conf")), strict=False)
    opinions = {
        page: Opinion(rows[page - 1], _SPELLINGS[word], max(confidence, 0) / 100)
        for page, word, confidence in words
        if word in _SPELLINGS
    }
    return list(opinions.values())


def _page(levelled: Floats) -> Pixels:
    """The glyph alone, black on white, without the lines around it."""
    side = len(levelled)
    middle = levelled[side // 4 : -side // 4, side // 4 : -side // 4]
    ink = (levelled / max(float(middle.max()), 1e-3)).clip(0, 1)
    _, labels = cv2.connectedComponents((ink > 0.5).astype(np.uint8))
    on_border = np.concatenate([labels[[0, -1]].ravel(), labels[:, [0, -1]].ravel(), [0]])
    glyph = cv2.dilate((~np.isin(labels, on_border)).astype(np.uint8), np.ones((3, 3), np.uint8))
    left, top, width, height = cv2.boundingRect(glyph) if glyph.any() else (0, 0, side, side)
    dark = (255 * (1 - ink * glyph))[top : top + height, left : left + width].astype(np.uint8)
    scaled = cv2.resize(dark, (max(1, width * _HEIGHT // height), _HEIGHT), interpolation=cv2.INTER_CUBIC)
    return np.pad(scaled, _HEIGHT // 3, constant_values=255)
