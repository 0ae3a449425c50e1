"""Moved. This stands in until every import is rewritten."""

from benchmarks.synthetic.drawing.stacks import draw_runs
from benchmarks.synthetic.setters.nonogram import nonogram, of_picture

__all__ = ["draw_runs", "nonogram", "of_picture"]
