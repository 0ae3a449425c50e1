"""Moved. This stands in until every import is rewritten."""

from gridsight_puzzles.marks.line import WALL, Wall

__all__ = ["WALL", "Wall"]
