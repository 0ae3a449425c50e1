"""Moved. This stands in until every import is rewritten."""

from gridsight_puzzles.formats.sudoku.unwrapping import (
    boards_in_json,
    is_json_board,
    one_to_a_line,
    without_brackets,
    without_markup,
    without_other_sections,
)

__all__ = [
    "boards_in_json",
    "is_json_board",
    "one_to_a_line",
    "without_brackets",
    "without_markup",
    "without_other_sections",
]
