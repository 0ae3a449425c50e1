"""Moved. This stands in until every import is rewritten."""

from gridsight_puzzles.scene.net_letters import Seam, net_letters

__all__ = ["Seam", "net_letters"]
