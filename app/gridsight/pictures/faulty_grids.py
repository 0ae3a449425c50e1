"""Signs that a grid is not a whole board: it has lost a part, or is only the clues beside another."""

import numpy as np

from gridsight.register import genre_named
from gridsight_puzzles.board import Board
from gridsight_puzzles.scene.shapes import Label
from gridsight_vision.grid import Grid
from gridsight_vision.reading import Reading

_MOST_LOST = 0.05
"""Of a rectangle's cells. With more gone, the outline is likelier to be meant."""
_SMALLEST = 4
"""The side of the smallest square that puzzles are set on."""
_HELD = 0.25
"""A grid that holds this share of a puzzle's outside clues is made of them. One side has about half."""


def seemingly_lost(board: Board) -> str:
    """A sentence, or nothing. Many genres need a full square, so a board that is nearly one is suspect."""
    if board.tiling != "square" or max(board.span) < _SMALLEST:
        return ""
    rows, cols = board.span
    lost = rows * cols - len(board)
    if lost > max(_MOST_LOST * rows * cols, 1):
        return ""
    if abs(rows - cols) == 1:
        line = "row" if rows < cols else "column"
        return f"A {line} seems to be missing: {rows} rows and {cols} columns were found."
    if lost:
        return (
            f"{'A cell seems' if lost == 1 else f'{lost} cells seem'} to be missing from its {rows}×{cols}."
        )
    return ""


def is_made_of_clues(grid: Grid, reading: Reading) -> bool:
    """Clues outside a board can stand so regularly that they are found as a grid of their own."""
    puzzle = reading.puzzle
    kinds = genre_named(puzzle.genre).rulebook.kinds_on(puzzle)
    outside = (mark for mark in puzzle.marks if mark.place.side is not None)
    centres = [s.centre for mark in outside for s in kinds[mark.kind].printed(mark) if isinstance(s, Label)]
    if not centres or reading.grid.overlaps(grid) or grid.overlaps(reading.grid):
        return False
    points, corners = reading.grid.project(np.array(centres)), grid.polygons.reshape(-1, 2)
    return bool(((corners.min(axis=0) < points) & (points < corners.max(axis=0))).all(axis=1).mean() > _HELD)
