"""Moved. This stands in until every import is rewritten."""

from gridsight_puzzles.marks.kind import NoClue

__all__ = ["NoClue"]
