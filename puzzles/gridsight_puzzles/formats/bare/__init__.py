"""Moved. This stands in until every import is rewritten."""

from gridsight_puzzles.formats.sudoku import GENRE

__all__ = ["GENRE"]
