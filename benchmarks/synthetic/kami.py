"""Moved. This stands in until every import is rewritten."""

from benchmarks.kami_levels import SCREEN
from benchmarks.synthetic.cases import random_kami
from benchmarks.synthetic.setters.kami import BEAMS, EMPTY, PALETTES, REGIONS, SQUARES, random_level

__all__ = ["BEAMS", "EMPTY", "PALETTES", "REGIONS", "SCREEN", "SQUARES", "random_kami", "random_level"]
