"""Moved. This stands in until every import is rewritten."""

from gridsight_puzzles.formats.sudoku.one_line import (
    CELLS,
    SIDE,
    from_one_line,
    is_one_line,
    to_one_line,
    to_sudokuwiki,
)

__all__ = ["CELLS", "SIDE", "from_one_line", "is_one_line", "to_one_line", "to_sudokuwiki"]
