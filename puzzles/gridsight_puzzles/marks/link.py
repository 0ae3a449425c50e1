"""Moved. This stands in until every import is rewritten."""

from gridsight_puzzles.marks.line import DOUBLE, Bridge, Link, spanned

__all__ = ["DOUBLE", "Bridge", "Link", "spanned"]
