"""Nurikabe: no 2×2 block is all black."""

from gridsight_puzzles.board import Board
from gridsight_puzzles.formats.links import puzzlink_parts as pzpr
from gridsight_puzzles.genres.shading import ShadingRulebook
from gridsight_puzzles.marks.count import Count
from gridsight_puzzles.marks.shade import Shade


class _Size(Count):
    least, has_unknown = 1, True


class Nurikabe(ShadingRulebook):
    name = "nurikabe"
    title = "Nurikabe"
    tilings = ("square",)
    kinds = (_Size, Shade)
    links = (pzpr.on_puzzlink("nurikabe", pzpr.Numbers()),)

    def pools(self, board: Board) -> list[tuple[int, ...]]:
        """Every 2×2 block."""
        blocks = ([(r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)] for r, c in board.cells)
        return [
            tuple(board.index[p] for p in block) for block in blocks if all(p in board.index for p in block)
        ]
