"""Moved. This stands in until every import is rewritten."""

from gridsight_puzzles.marks.sign import OPPOSITE, SAME, Likeness
from gridsight_puzzles.marks.token import DIGITS, LIGHT_AND_DARK, SUN_AND_MOON, BinaryClue, BinaryEntry

__all__ = [
    "DIGITS",
    "LIGHT_AND_DARK",
    "OPPOSITE",
    "SAME",
    "SUN_AND_MOON",
    "BinaryClue",
    "BinaryEntry",
    "Likeness",
]
