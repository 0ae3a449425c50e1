"""Moved. This stands in until every import is rewritten."""

from benchmarks.synthetic.drawing.photographs import COARSE, SQUARE, Camera, photograph

__all__ = ["COARSE", "SQUARE", "Camera", "photograph"]
