"""Moved. This stands in until every import is rewritten."""

from benchmarks.synthetic.setters.marked import (
    Solved,
    blank,
    futoshiki,
    jigsaw,
    kakuro,
    kenken,
    killer,
    skyscrapers,
    sudoku_x,
    suguru,
)

__all__ = [
    "Solved",
    "blank",
    "futoshiki",
    "jigsaw",
    "kakuro",
    "kenken",
    "killer",
    "skyscrapers",
    "sudoku_x",
    "suguru",
]
