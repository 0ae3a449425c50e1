"""Moved. This stands in until every import is rewritten."""

from gridsight_puzzles.marks.token import CROWNS, Star

__all__ = ["CROWNS", "Star"]
