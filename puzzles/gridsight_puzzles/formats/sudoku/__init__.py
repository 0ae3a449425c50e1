"""Sudoku's own formats: boards with no settings, as people type them and as other programs save them."""

GENRE = "sudoku"
"""What a board is taken for when nothing names its genre."""
