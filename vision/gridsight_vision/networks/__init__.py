"""Small networks that read cells, their corners and the sides between them."""

from gridsight_vision.networks.cells import read_glyphs
from gridsight_vision.networks.crops import (
    CROP,
    LABEL_BOX,
    LABEL_CROP,
    SIDE_CROP,
    SIDE_SPAN,
    SUM_SHIFTS,
    alone_on_white,
)
from gridsight_vision.networks.glyph import BLANK, DOT, EMPTY, LOOKALIKES, OTHER, SHADED, Glyph, pooled
from gridsight_vision.networks.labels import Label, read_labels
from gridsight_vision.networks.shapes import FIGURES, TRAITS, Shapes, read_shapes
from gridsight_vision.networks.sides import SIGNS, SideMarks, read_sides
from gridsight_vision.networks.tesseract import Ocr, require_ocr

__all__ = [
    "BLANK",
    "CROP",
    "DOT",
    "EMPTY",
    "FIGURES",
    "LABEL_BOX",
    "LABEL_CROP",
    "LOOKALIKES",
    "OTHER",
    "SHADED",
    "SIDE_CROP",
    "SIDE_SPAN",
    "SIGNS",
    "SUM_SHIFTS",
    "TRAITS",
    "Glyph",
    "Label",
    "Ocr",
    "Shapes",
    "SideMarks",
    "alone_on_white",
    "pooled",
    "read_glyphs",
    "read_labels",
    "read_shapes",
    "read_sides",
    "require_ocr",
]
