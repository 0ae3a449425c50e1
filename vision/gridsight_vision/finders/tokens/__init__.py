"""Finds the boards that show only their clues, as numbered discs or tiles: tokens."""
