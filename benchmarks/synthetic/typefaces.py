"""Moved. This stands in until every import is rewritten."""

from benchmarks.synthetic.drawing.typefaces import (
    BUILT_IN,
    COMMON,
    DIGIT_HEIGHT,
    FOLDERS,
    Typeface,
    installed,
    stencil,
)

__all__ = ["BUILT_IN", "COMMON", "DIGIT_HEIGHT", "FOLDERS", "Typeface", "installed", "stencil"]
