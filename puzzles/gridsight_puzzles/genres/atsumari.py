"""Atsumari: a 0 is black, a letter stands for a number, and no black cell is ringed by black."""

from gridsight_puzzles.board import Board
from gridsight_puzzles.genres.clusters import ClusterRulebook
from gridsight_puzzles.marks.count import Count
from gridsight_puzzles.marks.shade import Shade


class _Size(Count):
    has_letters = True


class Atsumari(ClusterRulebook):
    name = "atsumari"
    title = "Atsumari"
    tilings = ("hex", "square", "triangle", "graph")
    kinds = (_Size, Shade)

    def pools(self, board: Board) -> list[tuple[int, ...]]:
        """A cell with all its neighbours, if it has as many as a cell can: six, on hexagons and graphs."""
        full = {"square": 4, "triangle": 3}.get(board.tiling, 6)
        return [(cell, *ring) for cell, ring in enumerate(board.neighbours) if len(ring) >= full]
