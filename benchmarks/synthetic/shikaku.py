"""Moved. This stands in until every import is rewritten."""

from benchmarks.synthetic.setters.shikaku import shikaku

__all__ = ["shikaku"]
