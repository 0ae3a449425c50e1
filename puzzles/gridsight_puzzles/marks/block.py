"""Moved. This stands in until every import is rewritten."""

from gridsight_puzzles.marks.count import NUMBERS, PLAIN, Block

__all__ = ["NUMBERS", "PLAIN", "Block"]
