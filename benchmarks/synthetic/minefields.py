"""Moved. This stands in until every import is rewritten."""

from benchmarks.synthetic.setters.minesweeper import flagged, minesweeper, opened

__all__ = ["flagged", "minesweeper", "opened"]
