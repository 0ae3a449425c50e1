"""Atsumari and Nurikabe keep a solver of their own, which is far faster than stating them in the kit."""

from gridsight_solvers.hints.shading import hint
from gridsight_solvers.shading import dimacs, solve

__all__ = ["dimacs", "hint", "solve"]
