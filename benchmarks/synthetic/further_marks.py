"""Moved. This stands in until every import is rewritten."""

from benchmarks.synthetic.drawing.further_marks import DASHES, diagonal_cells, draw_further_marks

__all__ = ["DASHES", "diagonal_cells", "draw_further_marks"]
