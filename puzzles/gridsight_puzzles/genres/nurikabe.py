"""Nurikabe: no 2×2 block is all black."""

from gridsight_puzzles.board import Board
from gridsight_puzzles.genres.clusters import ClusterRulebook
from gridsight_puzzles.marks.count import Count
from gridsight_puzzles.marks.shade import Shade
from gridsight_puzzles.rulebook import UrlForms


class _Size(Count):
    least, has_unknown = 1, True


class Nurikabe(ClusterRulebook):
    name = "nurikabe"
    title = "Nurikabe"
    tilings = ("square",)
    kinds = (_Size, Shade)

    def pools(self, board: Board) -> list[tuple[int, ...]]:
        """Every 2×2 block."""
        blocks = ([(r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)] for r, c in board.cells)
        return [
            tuple(board.index[p] for p in block) for block in blocks if all(p in board.index for p in block)
        ]

    def url_forms(self) -> UrlForms:
        from gridsight_puzzles.formats.urls import puzzlink

        yield puzzlink.form("nurikabe", puzzlink.Numbers())
