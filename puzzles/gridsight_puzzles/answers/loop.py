"""Moved. This stands in until every import is rewritten."""

from gridsight_puzzles.answers.sides import INSIDE, Loop
from gridsight_puzzles.places import sides_by_vertex

__all__ = ["INSIDE", "Loop", "sides_by_vertex"]
