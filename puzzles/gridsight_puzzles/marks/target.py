"""Moved. This stands in until every import is rewritten."""

from gridsight_puzzles.marks.cage import Target, target_of
from gridsight_puzzles.marks.cage import calculated as outcome

__all__ = ["Target", "outcome", "target_of"]
