"""Moved. This stands in until every import is rewritten."""

from gridsight_puzzles.formats.sudoku.reader import SudokuReader as BareReader

__all__ = ["BareReader"]
