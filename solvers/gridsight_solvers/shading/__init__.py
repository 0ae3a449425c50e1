"""Solves any genre with a `ClusterRulebook`: white clusters of given sizes, among joined black cells.

An island is the white cluster of one clue, and the sea is the black cluster. `knowledge` holds what
is plain to see, `encoding` states the rules for the rest, and `search` adds what the formula leaves out.
"""

from gridsight_solvers.shading.solver import dimacs, solve

__all__ = ["dimacs", "solve"]
