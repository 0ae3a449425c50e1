"""Moved. This stands in until every import is rewritten."""

from benchmarks.synthetic.drawing.random_style import (
    BACKINGS,
    BOARD_WIDTHS,
    CHROMES,
    DISC_PITCH,
    FINE_PRINT_PITCH,
    LEAST_PITCH,
    LINES,
    ROOMY_PITCH,
    STACKS,
    TENS,
    T,
    printed,
    random_style,
    weighted,
)

__all__ = [
    "BACKINGS",
    "BOARD_WIDTHS",
    "CHROMES",
    "DISC_PITCH",
    "FINE_PRINT_PITCH",
    "LEAST_PITCH",
    "LINES",
    "ROOMY_PITCH",
    "STACKS",
    "TENS",
    "T",
    "printed",
    "random_style",
    "weighted",
]
