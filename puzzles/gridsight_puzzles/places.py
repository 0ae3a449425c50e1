"""A place is where something stands on a board: a cell, a side, or a group of cells. It has a name."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from gridsight_puzzles import geometry
from gridsight_puzzles.board import Board, edge
from gridsight_puzzles.errors import BadInputError

Across = Sequence[Sequence[int | None]]
"""For each cell, the cell that it touches across each side. On a folded net, the two may lie apart."""
_DIRECTIONS = ("right", "bottomright", "bottom", "bottomleft", "left", "topleft", "top", "topright")
TOP, RIGHT, BOTTOM, LEFT = range(4)
"""The sides of a square."""


class Place(NamedTuple):
    """One cell, the two cells that a side parts, or a group. A side on the outline is a cell and `side`."""

    cells: tuple[int, ...]
    side: int | None = None


class CellSide(NamedTuple):
    """A side as one of its cells sees it."""

    cell: int
    side: int


def side_place(across: Across, cell: int, side: int) -> Place:
    other = across[cell][side]
    return Place((cell,), side) if other is None else Place(edge(cell, other))


def side_places(board: Board) -> Iterator[tuple[Place, CellSide]]:
    """Each side of a tiling once, with the first cell that has it."""
    for cell, others in enumerate(board.across):
        for side, other in enumerate(others):
            if other is None or cell < other:
                yield side_place(board.across, cell, side), CellSide(cell, side)


def cell_sides(board: Board, across: Across, place: Place) -> list[CellSide]:
    """Where a side shows on the page: once, or twice if a net is cut there. Other places have none."""
    if place.side is not None:
        return [CellSide(place.cells[0], place.side)]
    if len(place.cells) != 2 or board.tiling == "graph" or place.cells[1] not in across[place.cells[0]]:
        return []
    a, b = place.cells
    first, second = CellSide(a, across[a].index(b)), CellSide(b, across[b].index(a))
    return [first] if board.across[a][first.side] == b else [first, second]


def direction(board: Board, cell: int, side: int) -> str:
    """What a side of a cell is called: top, bottomleft and so on."""
    (x, y), (to_x, to_y) = geometry.centre(board, cell), geometry.towards(board, cell, side, 1)
    return _DIRECTIONS[round(math.atan2(to_y - y, to_x - x) / math.tau * 8) % 8]


def side_called(board: Board, cell: int, word: str) -> int | None:
    sides = range(len(board.across[cell])) if board.tiling != "graph" else ()
    return next((side for side in sides if direction(board, cell, side) == word), None)


def place_name(board: Board, place: Place, joiner: str = "-") -> str:
    """r3c5, r3c5-r3c6 or r3c1-left. A group's cells are joined by +."""
    names = [board.names[cell] for cell in place.cells]
    if place.side is not None:
        names.append(direction(board, place.cells[0], place.side))
    return joiner.join(names)


def place_named(board: Board, name: str) -> Place:
    """The cells stay in the order that they were named in."""
    plain = re.sub(r"\s", "", name.lower())
    if "+" in plain:
        return Place(tuple(map(board.named, plain.strip("+").split("+"))))
    first, *others = plain.split("-")
    if len(others) > 1:
        raise BadInputError(f"{name[:30]!r} is neither a cell, such as r3c5, nor a side, such as r3c5-r3c6")
    cell = board.named(first)
    if not others or others[0] not in _DIRECTIONS:
        return Place((cell, *map(board.named, others)))
    if (side := side_called(board, cell, others[0])) is None:
        raise BadInputError(f"{first} has no side at its {others[0]}")
    other = board.across[cell][side]
    return Place((cell,), side) if other is None else Place((cell, other))


def diagonals(board: Board) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Of a full square: the one that falls from the top left, and the one that rises to the top right."""
    (top, left), steps = board.origin, range(board.span[0])
    falling = tuple(board.index[top + step, left + step] for step in steps)
    return falling, tuple(board.index[top + step, left + steps[-1] - step] for step in steps)


def line_from(board: Board, place: Place) -> tuple[int, ...]:
    """The cells that are met on going straight in from a side of the outline, as far as the board goes."""
    cells, onward = list(place.cells), ((place.side or 0) + 2) % 4
    while (following := board.across[cells[-1]][onward]) is not None:
        cells.append(following)
    return tuple(cells)


def places_beyond(board: Board, sides: Iterable[int]) -> list[Place]:
    """Those of the outline that face each of these ways in turn, in the order of their cells."""
    return [
        Place((cell,), side)
        for side in sides
        for cell, across in enumerate(board.across)
        if across[side] is None
    ]


def sides_by_vertex(board: Board) -> list[list[Place]]:
    """The sides that meet at each vertex."""
    meeting = []
    for corners in geometry.vertices(board).values():
        count = len(board.across[0])
        sides = (side_place(board.across, cell, (k - back) % count) for cell, k in corners for back in (0, 1))
        meeting.append(list(dict.fromkeys(sides)))
    return meeting


def touching(board: Board) -> list[tuple[int, ...]]:
    """For each cell, those that share a side or a corner with it."""
    if board.tiling != "square":
        return list(board.neighbours)
    steps = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]
    near = ([(row + down, col + right) for down, right in steps] for row, col in board.cells)
    return [tuple(board.index[at] for at in each if at in board.index) for each in near]
