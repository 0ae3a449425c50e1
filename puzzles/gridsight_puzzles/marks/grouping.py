"""Moved. This stands in until every import is rewritten."""

from gridsight_puzzles.marks.region import ALONE, JOINS, grouping_keys, neighbour

__all__ = ["ALONE", "JOINS", "grouping_keys", "neighbour"]
