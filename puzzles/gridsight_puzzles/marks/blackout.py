"""Moved. This stands in until every import is rewritten."""

from gridsight_puzzles.marks.count import Numeral
from gridsight_puzzles.marks.shade import Blackout

__all__ = ["Blackout", "Numeral"]
