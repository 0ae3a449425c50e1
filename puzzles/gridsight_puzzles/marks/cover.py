"""Moved. This stands in until every import is rewritten."""

from gridsight_puzzles.marks.count import Opened
from gridsight_puzzles.marks.token import MINE, SAFE, Flag
from gridsight_puzzles.places import touching

__all__ = ["MINE", "SAFE", "Flag", "Opened", "touching"]
