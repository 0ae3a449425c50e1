"""Finds grids in a picture: by their lines, or as a KAMI screen."""

from gridsight_vision.finders.lines import find_grids

__all__ = ["find_grids"]
