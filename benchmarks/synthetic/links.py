"""Moved. This stands in until every import is rewritten."""

from benchmarks.synthetic.setters.links import COLOURS, Solved, hashi, masyu, numberlink, played, zip_puzzle

__all__ = ["COLOURS", "Solved", "hashi", "masyu", "numberlink", "played", "zip_puzzle"]
