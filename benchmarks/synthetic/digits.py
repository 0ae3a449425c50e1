"""Moved. This stands in until every import is rewritten."""

from benchmarks.synthetic.setters.digits import STEPS_PER_CELL, digit_puzzle

__all__ = ["STEPS_PER_CELL", "digit_puzzle"]
