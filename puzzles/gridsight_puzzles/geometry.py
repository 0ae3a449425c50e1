"""Where a board's cells lie on a flat page, with x to the right and y down.

The unit is the pitch: from centre to centre on squares and hexagons, and the side of a triangle.
"""

import math

from gridsight_puzzles.board import Board, Position, Tiling

Point = tuple[float, float]

_RISE = math.sqrt(3) / 2
_SQUARE = ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5))
_HEXAGON = tuple((x / 2, y / (4 * _RISE)) for x, y in ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)))


def outline(tiling: Tiling, position: Position, turned: bool = False) -> tuple[Point, ...]:
    """A cell's corners, in the order that `board.around` expects."""
    if not turned or tiling == "square":
        return _plain_outline(tiling, position)
    if tiling == "hex":
        # Swapping both the axes and the coordinates keeps (q, r) axial; side k must still face around()[k].
        mirrored = [(y, x) for x, y in _plain_outline(tiling, position[::-1])]
        return tuple(mirrored[(4 - k) % 6] for k in range(6))
    return tuple((y, x) for x, y in _plain_outline(tiling, position))


def _plain_outline(tiling: Tiling, position: Position) -> tuple[Point, ...]:
    a, b = position
    if tiling == "square":
        return tuple((b + x, a + y) for x, y in _SQUARE)
    if tiling == "hex":
        return tuple((a + b / 2 + x, b * _RISE + y) for x, y in _HEXAGON)
    base, tip = (b + 1, b) if (a + b) % 2 else (b, b + 1)
    return (base * _RISE, (a - 1) / 2), (tip * _RISE, a / 2), (base * _RISE, (a + 1) / 2)


def corners(board: Board, cell: int) -> tuple[Point, ...]:
    return outline(board.tiling, board.cells[cell], board.turned)


def centre(board: Board, cell: int) -> Point:
    xs, ys = zip(*corners(board, cell), strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)


def outlines(board: Board) -> list[tuple[Point, ...]]:
    return [corners(board, cell) for cell in range(len(board))]


def centres(board: Board) -> list[Point]:
    return [centre(board, cell) for cell in range(len(board))]


def side_ends(board: Board, cell: int, side: int) -> tuple[Point, Point]:
    points = corners(board, cell)
    return points[side], points[(side + 1) % len(points)]


def towards(board: Board, cell: int, side: int, share: float, along: float = 0.0) -> Point:
    """That share of the way from a cell's centre to the middle of a side, and then `along` that side."""
    (x, y), ((x0, y0), (x1, y1)) = centre(board, cell), side_ends(board, cell, side)
    return (
        x + ((x0 + x1) / 2 - x) * share + (x1 - x0) * along,
        y + ((y0 + y1) / 2 - y) * share + (y1 - y0) * along,
    )


def inset(board: Board, cell: int, share: float) -> tuple[Point, ...]:
    """A cell's corners, shrunk to `share` of its size."""
    middle_x, middle_y = centre(board, cell)
    return tuple(
        (middle_x + (x - middle_x) * share, middle_y + (y - middle_y) * share)
        for x, y in corners(board, cell)
    )


def vertices(board: Board) -> dict[Point, list[tuple[int, int]]]:
    """Each point where cells meet, with each (cell, corner) that lies there."""
    found: dict[Point, list[tuple[int, int]]] = {}
    for cell, points in enumerate(outlines(board)):
        for corner, (x, y) in enumerate(points):
            found.setdefault((round(x, 3), round(y, 3)), []).append((cell, corner))
    return found
