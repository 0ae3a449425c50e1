"""Reads what is written in cells, and the dots between them, with two small networks."""

from gridsight_vision.networks.cells import read_glyphs
from gridsight_vision.networks.dots import read_dots
from gridsight_vision.networks.glyph import BLANK, CROP, DOT, DOT_CROP, EMPTY, OTHER, SHADED, Glyph
from gridsight_vision.networks.tesseract import Ocr, require_ocr

__all__ = [
    "BLANK",
    "CROP",
    "DOT",
    "DOT_CROP",
    "EMPTY",
    "OTHER",
    "SHADED",
    "Glyph",
    "Ocr",
    "read_dots",
    "read_glyphs",
    "require_ocr",
]
