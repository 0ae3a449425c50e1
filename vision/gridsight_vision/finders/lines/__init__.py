"""Finds the boards that are drawn with lines or as tiles. docs/finding-grids.md shows the stages."""

from gridsight_vision.finders.lines.finder import find_grids

__all__ = ["find_grids"]
