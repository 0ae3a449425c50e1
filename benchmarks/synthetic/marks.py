"""Moved. This stands in until every import is rewritten."""

from benchmarks.synthetic.drawing.marks import (
    TWO_DIGITS,
    Side,
    cell_colours,
    draw_clues,
    draw_dots,
    draw_edge_marks,
    draw_entries,
    draw_pencil_marks,
)

__all__ = [
    "TWO_DIGITS",
    "Side",
    "cell_colours",
    "draw_clues",
    "draw_dots",
    "draw_edge_marks",
    "draw_entries",
    "draw_pencil_marks",
]
