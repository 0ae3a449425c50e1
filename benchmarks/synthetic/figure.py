"""Moved. This stands in until every import is rewritten."""

from benchmarks.synthetic.drawing.figure import FINE_PITCH, STROKES, Figure

__all__ = ["FINE_PITCH", "STROKES", "Figure"]
