"""Moved. This stands in until every import is rewritten."""

from benchmarks.synthetic.setters.symbols import Row, Solved, akari, binairo, starbattle, tents

__all__ = ["Row", "Solved", "akari", "binairo", "starbattle", "tents"]
