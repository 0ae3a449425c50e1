"""Letters the cut edges of a net: two sides with the same letter meet once it is folded."""

from collections import defaultdict
from collections.abc import Iterator

from gridsight_puzzles import geometry
from gridsight_puzzles.board import Board, Position, around, edge
from gridsight_puzzles.prism import Prism
from gridsight_puzzles.scene.shapes import Label

_LETTERS = "ABCDE"
"""A net has seven cuts, and at least two close a corner, which needs no mark."""

Seam = tuple[tuple[int, int], tuple[int, int]]
"""Two sides that meet, each as (cell, side)."""


def net_letters(board: Board, prism: Prism) -> Iterator[Label]:
    def outside(seam: Seam) -> set[Position]:
        return {around("square", board.cells[cell])[side] for cell, side in seam}

    def crowding(seam: Seam) -> int:
        """In a corner, a letter would stand beside two cells."""
        return sum(near in board.index for at in outside(seam) for near in around("square", at))

    cuts = sorted(_cuts(board, prism), key=lambda cut: any(len(outside(seam)) == 1 for seam in cut))
    seams = sorted(min(cut, key=crowding) for cut in cuts[: len(_LETTERS)])
    for letter, seam in zip(_LETTERS, seams, strict=False):
        yield from (Label(geometry.towards(board, cell, side, 1.8), letter, 0.26) for cell, side in seam)


def _cuts(board: Board, prism: Prism) -> list[list[Seam]]:
    """The seams on the outline, grouped by the two faces that they join."""
    flat, folded = board.across, prism.across
    faces = {cell: face for face, cells in enumerate(prism.faces) for cell in cells}
    cuts = defaultdict(list)
    for cell, others in enumerate(folded):
        for side, other in enumerate(others):
            if other > cell and flat[cell][side] is None:
                back = folded[other].index(cell)
                if flat[other][back] is None:
                    cuts[edge(faces[cell], faces[other])].append(((cell, side), (other, back)))
    return list(cuts.values())
