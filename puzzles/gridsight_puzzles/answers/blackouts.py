"""Moved. This stands in until every import is rewritten."""

from gridsight_puzzles.answers.shading import Blackouts

__all__ = ["Blackouts"]
