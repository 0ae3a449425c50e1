"""Moved. This stands in until every import is rewritten."""

from benchmarks.synthetic.drawing.pictures import DOTS_PER_INCH, PRINT, scanned_page, write_booklet

__all__ = ["DOTS_PER_INCH", "PRINT", "scanned_page", "write_booklet"]
