"""Moved. This stands in until every import is rewritten."""

from benchmarks.synthetic.drawing.pen import Colour, Pen, Spot, mix

__all__ = ["Colour", "Pen", "Spot", "mix"]
