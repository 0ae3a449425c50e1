"""Moved. This stands in until every import is rewritten."""

from benchmarks.synthetic.drawing.style import DARK, Backing, Chrome, Lines, Stacks, Style, Tens, Theme

__all__ = ["DARK", "Backing", "Chrome", "Lines", "Stacks", "Style", "Tens", "Theme"]
