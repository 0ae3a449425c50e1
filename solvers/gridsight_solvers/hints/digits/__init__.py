"""Hints for a number in each cell. `hinter` tells what fits one sentence, and `repertoire` serves chains."""

from gridsight_solvers.hints.digits.hinter import DigitHinter

__all__ = ["DigitHinter"]
