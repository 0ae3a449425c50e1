"""KAMI's answer is moves and not places, so it has a solver of its own."""

from gridsight_solvers.hints.kami import hint
from gridsight_solvers.kami import dimacs, solve

__all__ = ["dimacs", "hint", "solve"]
