"""Finds grids in a picture: by their lines, dots, boxes or tokens. docs/finding-grids.md shows the stages."""

from gridsight_vision.finders.search import find_grids

__all__ = ["find_grids"]
