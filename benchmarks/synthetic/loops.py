"""Moved. This stands in until every import is rewritten."""

from benchmarks.synthetic.setters.loops import GENRE, slitherlink, triangles

__all__ = ["GENRE", "slitherlink", "triangles"]
