"""Ways to draw an empty board."""

from collections.abc import Iterable, Iterator
from itertools import product

from gridsight_puzzles import geometry
from gridsight_puzzles.board import Board
from gridsight_puzzles.places import side_places
from gridsight_puzzles.scene.shapes import INK, THICK, THIN, Colour, Disc, Path, Shape, outlined

_BLOCK: Colour = (205, 205, 205)


def ruled(board: Board, areas: Iterable[Iterable[int]] = ()) -> Iterator[Shape]:
    """Thin lines, and thick ones around the board and around each area."""
    for place, seen in side_places(board):
        yield Path(geometry.side_ends(board, *seen), size=THIN if place.side is None else THICK)
    yield from borders(board, areas, INK, THICK)


def borders(board: Board, areas: Iterable[Iterable[int]], colour: Colour, width: float) -> Iterator[Shape]:
    """The sides that part two areas."""
    area_of = {cell: number for number, area in enumerate(areas) for cell in area}
    for place, seen in side_places(board) if area_of else ():
        if len({area_of.get(cell) for cell in place.cells}) > 1:
            yield Path(geometry.side_ends(board, *seen), stroke=colour, size=width)


def boxed(board: Board, share: float) -> Iterator[Shape]:
    """Each cell as a box of its own, that share of the pitch wide."""
    return (outlined(geometry.inset(board, cell, share), INK, 1.3 * THIN) for cell in range(len(board)))


def among_blocks(board: Board) -> Iterator[Shape]:
    """In a rectangle of grey blocks. Those before a run of cells are parted by a diagonal."""
    (top, left), (rows, cols) = board.origin, board.span
    whole = Board("square", tuple(product(range(top - 1, top + rows), range(left - 1, left + cols))))
    for block, (row, col) in enumerate(whole.cells):
        if (row, col) not in board.index:
            corners = geometry.corners(whole, block)
            yield Path(corners, _BLOCK)
            if (row + 1, col) in board.index or (row, col + 1) in board.index:
                yield Path(corners[::2], size=THIN)
    yield from ruled(whole)


def dotted(board: Board) -> Iterator[Shape]:
    """Only the points where cells meet."""
    return (Disc(vertex, 0.06 * board.room**0.5, INK) for vertex in geometry.vertices(board))
