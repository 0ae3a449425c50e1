"""Moved. This stands in until every import is rewritten."""

from gridsight_puzzles.marks.outside import RunSum, run_starts

__all__ = ["RunSum", "run_starts"]
