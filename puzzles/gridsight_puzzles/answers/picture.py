"""Moved. This stands in until every import is rewritten."""

from gridsight_puzzles.answers.shading import Silhouette as Picture

__all__ = ["Picture"]
