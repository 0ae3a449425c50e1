"""Moved. This stands in until every import is rewritten."""

from benchmarks.synthetic.drawing.symbols import (
    BLACK,
    BROWN,
    CROWN,
    DRAWERS,
    FILLS,
    GOLD,
    GREEN,
    PEAK,
    STAR,
    WHITE,
)

__all__ = ["BLACK", "BROWN", "CROWN", "DRAWERS", "FILLS", "GOLD", "GREEN", "PEAK", "STAR", "WHITE"]
