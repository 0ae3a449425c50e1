"""Lets a player go on from hint to hint without taking a new picture."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from PIL import Image

from gridsight_puzzles import geometry
from gridsight_puzzles.answers.moves import Moves
from gridsight_puzzles.answers.style import Inks, Step
from gridsight_puzzles.marks.colour import colours
from gridsight_puzzles.places import Place, cell_sides
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.rulebook import Rulebook
from gridsight_puzzles.scene.shapes import Path, Shape
from gridsight_vision.drawing.canvas import drawn
from gridsight_vision.drawing.inks import inks_for
from gridsight_vision.drawing.moves.repainting import Repainter
from gridsight_vision.grid import Grid


def with_steps(
    image: Image.Image, grid: Grid, rulebook: Rulebook, puzzle: Puzzle, steps: Sequence[Step]
) -> Image.Image:
    """The picture of `puzzle`, as if the player had taken the steps."""
    style = rulebook.style_on(puzzle)
    if rulebook.style is Moves:
        return Image.fromarray(
            Repainter(np.asarray(image), grid, puzzle).painted(colours(style.after(steps)))
        )
    inks, taken = inks_for(image, grid, puzzle, rulebook.room), dict(steps)
    erasures = [shape for place in style.entries().keys() & taken for shape in _erased(puzzle, place, inks)]
    answer = {place: value for place, value in taken.items() if value is not None}
    return drawn(
        image, grid, [*erasures, *rulebook.style_on(replace(puzzle, entries=())).shapes(answer, inks)]
    )


def _erased(puzzle: Puzzle, place: Place, inks: Inks) -> Iterator[Shape]:
    """A patch in the colour of a cell that holds neither shading nor a black clue."""
    board, entries = puzzle.board, puzzle.entries or (None,) * len(puzzle.board)
    bare = next((cell for cell, clue in enumerate(puzzle.clues) if clue != 0 and not entries[cell]), 0)
    if sides := cell_sides(board, board.across, place):
        ends = tuple(geometry.towards(board, *sides[0], 1, along) for along in (-0.3, 0.3))
        yield Path(ends, stroke=inks.background(bare), size=0.26)
    else:
        yield Path(geometry.inset(board, place.cells[0], 0.9 * inks.room), inks.background(bare))
