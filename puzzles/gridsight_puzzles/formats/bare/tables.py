"""Moved. This stands in until every import is rewritten."""

from gridsight_puzzles.formats.sudoku.tables import (
    ENTRY_MARK,
    SMALLEST_SIDE,
    before_text,
    is_text,
    is_title,
    table_of,
)

__all__ = ["ENTRY_MARK", "SMALLEST_SIDE", "before_text", "is_text", "is_title", "table_of"]
