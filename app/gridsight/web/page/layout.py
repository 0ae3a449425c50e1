"""Where things lie in a view's picture: what can be tapped, and what surrounds the board."""

from collections.abc import Iterable, Iterator

import numpy as np
from PIL.Image import Image, Resampling

from gridsight.results.record import Sighting
from gridsight_puzzles import geometry
from gridsight_puzzles.board import Board, Position
from gridsight_puzzles.formats.json_format import Json, place_to_json
from gridsight_puzzles.growing import rim
from gridsight_puzzles.marks.kind import OnSide
from gridsight_puzzles.places import direction, side_place
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.rulebook import Rulebook
from gridsight_puzzles.scene.shapes import Label, Shape
from gridsight_vision.arrays import Floats
from gridsight_vision.grid import Grid
from gridsight_vision.turning import quarters_to_upright

_PLAIN = 8
"""How many levels a plain margin may vary by, after compression."""
_WRITING_REACH, _ROOM = 1.2, 0.15
"""In pitches: how far out a clue or an edge's letter may stand, and what is left clear around it all."""
_INK = 50
"""Grey levels from the paper."""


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


def margin(image: Image) -> list[int] | None:
    """The colour of a plain margin, which the page carries on beyond the picture's edge."""
    pixels = np.asarray(image.resize((64, 64), Resampling.NEAREST))
    rim = np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])
    low, usual, high = np.percentile(rim, (5, 50, 95), axis=0)
    return [int(level) for level in usual] if (high - low).max() <= _PLAIN else None


def board_box(grid: Grid, size: tuple[int, int], reach: float = 0.0) -> list[int]:
    """Left, top, right and bottom, with `reach` pitches around it, within the picture."""
    corners = grid.polygons.reshape(-1, 2)
    ends = corners.min(axis=0) - reach * grid.pitch, corners.max(axis=0) + reach * grid.pitch
    return [round(at) for at in np.clip(ends, 0, size).flat]


def written_box(image: Image, grid: Grid, printed: Iterable[Shape]) -> list[int]:
    """The board, whatever is written close around it, and the clues that its print has further out."""
    left, top, right, bottom = board_box(grid, image.size, _WRITING_REACH)
    grey = np.asarray(image.crop((left, top, right, bottom)).convert("L"), int)
    paper = np.median(np.concatenate([grey[0], grey[-1], grey[:, 0], grey[:, -1]]))
    ys, xs = np.nonzero(np.abs(grey - paper) > _INK)
    points = [board_box(grid, image.size)[:2], board_box(grid, image.size)[2:]]
    if len(xs):
        points += [[left + xs.min(), top + ys.min()], [left + xs.max(), top + ys.max()]]
    if labels := [shape.centre for shape in printed if isinstance(shape, Label)]:
        middles = grid.project(np.array(labels))
        points += [*(middles - grid.pitch / 2), *(middles + grid.pitch / 2)]
    ends = np.min(points, axis=0) - _ROOM * grid.pitch, np.max(points, axis=0) + _ROOM * grid.pitch
    return [round(at) for at in np.clip(ends, 0, image.size).flat]


def frame(sighting: Sighting | None) -> Json:
    """Where the handles start when the user frames the puzzle anew: on its corners, or around it."""
    if not sighting:
        return {"corners": [(0.08, 0.08), (0.92, 0.08), (0.92, 0.92), (0.08, 0.92)], "size": None, "turn": 0}
    grid, board = sighting.grid, sighting.grid.board
    if board.is_rectangle:
        corners = grid.polygons[[0, board.span[1] - 1, -1, -board.span[1]], range(4)] + 0.5
    else:
        left, top, right, bottom = board_box(grid, sighting.size, _WRITING_REACH)
        corners = np.array([(left, top), (right, top), (right, bottom), (left, bottom)])
    return {
        "corners": (corners / sighting.size).clip(0, 1).round(4).tolist(),
        "size": board.span if board.is_rectangle else None,
        "turn": 90 * quarters_to_upright(grid),
    }
