"""Finds grids in a picture: by their lines, by their dots or boxes, or as a KAMI screen."""

from gridsight_vision.finders.search import find_grids

__all__ = ["find_grids"]
