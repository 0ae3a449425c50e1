"""Moved. This stands in until every import is rewritten."""

from gridsight_puzzles.marks.outside import LineTotal
from gridsight_puzzles.marks.token import TREE, Tree

__all__ = ["TREE", "LineTotal", "Tree"]
