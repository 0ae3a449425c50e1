"""Moved. This stands in until every import is rewritten."""

from gridsight_puzzles.marks.outside import Runs, lengths_of, runs_in, written

__all__ = ["Runs", "lengths_of", "runs_in", "written"]
