"""Moved. This stands in until every import is rewritten."""

from gridsight_puzzles.formats.sudoku.placing import boards_in

__all__ = ["boards_in"]
