"""Moved. This stands in until every import is rewritten."""

from benchmarks.synthetic.setters.hitori import hitori

__all__ = ["hitori"]
