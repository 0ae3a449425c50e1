"""Moved. This stands in until every import is rewritten."""

from benchmarks.synthetic.drawing.discs import draw_links_and_discs, has_discs

__all__ = ["draw_links_and_discs", "has_discs"]
