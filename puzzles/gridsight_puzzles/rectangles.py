"""The rows and columns of a rectangle, for the genres that count along them."""

import math

from gridsight_puzzles.board import Board

Cells = tuple[int, ...]


def rows(board: Board) -> dict[str, Cells]:
    """Each by its name."""
    (top, left), (height, width) = board.origin, board.span
    return {
        f"row {r + 1}": tuple(board.index[top + r, left + c] for c in range(width)) for r in range(height)
    }


def columns(board: Board) -> dict[str, Cells]:
    return {f"column {c}": cells for c, cells in enumerate(zip(*rows(board).values(), strict=True), 1)}


def squares_of_four(board: Board) -> list[Cells]:
    """Two cells touch, if only at a corner, just when one of these holds both. A thin board has pairs."""
    (top, left), (height, width) = board.origin, board.span
    return [
        tuple(board.index[at] for at in ((r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)) if at in board.index)
        for r in range(top, top + max(height - 1, 1))
        for c in range(left, left + max(width - 1, 1))
    ]


def usual_box(side: int) -> tuple[int, int] | None:
    """The squarest box, no taller than it is wide. A prime side has none."""
    height = max(h for h in range(1, math.isqrt(side) + 1) if side % h == 0)
    return (height, side // height) if height > 1 else None
