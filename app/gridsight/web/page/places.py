"""What can be tapped: cells, sides, and the free places where a cell can be added."""

from collections.abc import Iterator

import numpy as np

from gridsight_puzzles import geometry
from gridsight_puzzles.board import Board, Position
from gridsight_puzzles.formats.json_format import Json, place_to_json
from gridsight_puzzles.growing import rim
from gridsight_puzzles.marks.kind import OnSide
from gridsight_puzzles.places import direction, side_place
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.rulebook import Rulebook
from gridsight_vision.arrays import Floats
from gridsight_vision.grid import Grid


def cells(anchored: Grid, polygons: Floats) -> Iterator[Json]:
    anchors, corners = anchored.centres.round(2).tolist(), polygons.round(1).tolist()
    for name, anchor, outline in zip(anchored.board.names, anchors, corners, strict=True):
        yield {"name": name, "anchor": anchor, "corners": outline}


def vacancies(anchored: Grid, shown: Grid) -> Iterator[Json]:
    """`edge` names the row or column that one belongs to, if that lies wholly outside the board."""
    free = rim(shown.board)
    for position, cell in zip(free, cells(anchored.at(free), shown.at(free).polygons + 0.5), strict=True):
        yield {"anchor": cell["anchor"], "corners": cell["corners"], "edge": _edge(shown.board, position)}


def _edge(board: Board, position: Position) -> str | None:
    if board.tiling != "square":
        return None
    (row, col), (rows, cols) = np.subtract(position, board.origin), board.span
    beyond = {"top": row < 0, "bottom": row >= rows, "left": col < 0, "right": col >= cols}
    return next((name for name, is_beyond in beyond.items() if is_beyond), None)


def sides(rulebook: Rulebook, puzzle: Puzzle, grid: Grid) -> Iterator[Json]:
    """Each side that can take a mark, once from each of its cells, which on a net may lie apart.

    Its `point` is where the mark stands, which may be out beyond the outline.
    """
    board, kinds = (
        puzzle.board,
        [kind for kind in rulebook.kinds_on(puzzle).values() if isinstance(kind, OnSide)],
    )
    for cell, side in np.ndindex(*grid.polygons.shape[:2]) if kinds else ():
        place = side_place(kinds[0].across, cell, side)
        if fitting := [kind for kind in kinds if kind.fits(place)]:
            is_inner = place.side is None
            flat = geometry.towards(board, cell, side, 1) if is_inner else fitting[0].centre(place)
            yield {
                "from": cell,
                **place_to_json(place),
                "direction": None if is_inner else direction(board, cell, side),
                "point": (grid.project(np.array([flat]))[0] + 0.5).round(1).tolist(),
                "kinds": [kind.name for kind in fitting],
            }


def marks(rulebook: Rulebook, puzzle: Puzzle) -> Iterator[Json]:
    for kind in rulebook.kinds_on(puzzle).values():
        for mark in kind.marks():
            yield {"kind": mark.kind, **place_to_json(mark.place), "value": mark.value}
