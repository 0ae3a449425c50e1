"""Clues outside a board can stand so regularly that they are found as a grid of their own."""

import numpy as np

from gridsight.register import genre_named
from gridsight_puzzles.scene.shapes import Label
from gridsight_vision.grid import Grid
from gridsight_vision.reading import Reading

_HELD = 0.25
"""A grid that holds this share of a puzzle's outside clues is made of them. One side has about half."""


def is_made_of_clues(grid: Grid, reading: Reading) -> bool:
    """Whether the grid lies where the reading's outside clues would be printed."""
    puzzle = reading.puzzle
    kinds = genre_named(puzzle.genre).rulebook.kinds_on(puzzle)
    outside = (mark for mark in puzzle.marks if mark.place.side is not None)
    centres = [s.centre for mark in outside for s in kinds[mark.kind].printed(mark) if isinstance(s, Label)]
    if not centres or reading.grid.overlaps(grid) or grid.overlaps(reading.grid):
        return False
    points, corners = reading.grid.project(np.array(centres)), grid.polygons.reshape(-1, 2)
    return bool(((corners.min(axis=0) < points) & (points < corners.max(axis=0))).all(axis=1).mean() > _HELD)
