"""Moved. This stands in until every import is rewritten."""

from benchmarks.synthetic.drawing.kami_screens import (
    BOARDS,
    HATCHINGS,
    PASTELS,
    Screen,
    draw_screen,
    random_screen,
)

__all__ = ["BOARDS", "HATCHINGS", "PASTELS", "Screen", "draw_screen", "random_screen"]
