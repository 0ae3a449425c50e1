"""Moved. This stands in until every import is rewritten."""

from benchmarks.synthetic.drawing.pictures import A4, Picture, beside, compressed, draw, page, resized

__all__ = ["A4", "Picture", "beside", "compressed", "draw", "page", "resized"]
