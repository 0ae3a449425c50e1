"""Minesweeper, whose answer holds only the cells that are certain."""

from gridsight_solvers.genres.minesweeper.solver import dimacs, hint, solve

__all__ = ["dimacs", "hint", "solve"]
