"""What the page needs to know of a picture around its board."""

from collections.abc import Iterable

import numpy as np
from PIL.Image import Image, Resampling

from gridsight.results.record import Sighting
from gridsight_puzzles.formats.json_format import Json
from gridsight_puzzles.scene.shapes import Label, Shape
from gridsight_vision.grid import Grid
from gridsight_vision.turning import quarters_to_upright

_PLAIN = 8
"""How many levels a plain margin may vary by, after compression."""
_WRITING_REACH, _ROOM = 1.2, 0.15
"""In pitches: how far out a clue or an edge's letter may stand, and what is left clear around it all."""
_INK = 50
"""Grey levels from the paper."""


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
