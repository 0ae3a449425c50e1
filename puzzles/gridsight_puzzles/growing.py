"""Adds cells to a board."""

from collections.abc import Iterable
from dataclasses import replace

from gridsight_puzzles import geometry
from gridsight_puzzles.board import Board, Position, around
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.places import place_named


def beyond(board: Board, name: str) -> Position:
    """The free position across a side of the outline, such as r3c1-left."""
    place = place_named(board, name)
    if place.side is None:
        raise BadInputError(f"a cell is added beyond the outline, as at r1c1-left, and not at {name[:30]}")
    return around(board.tiling, board.cells[place.cells[0]])[place.side]


def rim(board: Board) -> list[Position]:
    """The free positions that touch the board."""
    near = (position for cell in board.cells for position in around(board.tiling, cell))
    return [position for position in dict.fromkeys(near) if position not in board.index]


def grown(board: Board, positions: Iterable[Position]) -> Board:
    """Its cells are in reading order."""
    board = replace(board, cells=tuple(dict.fromkeys((*board.cells, *positions))))
    places = [(round(y, 3), x) for x, y in geometry.centres(board)]
    return replace(board, cells=tuple(cell for _, cell in sorted(zip(places, board.cells, strict=True))))
