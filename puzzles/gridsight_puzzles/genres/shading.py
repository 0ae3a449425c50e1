"""Moved. This stands in until every import is rewritten."""

from gridsight_puzzles.genres.clusters import ClusterRulebook as ShadingRulebook

__all__ = ["ShadingRulebook"]
