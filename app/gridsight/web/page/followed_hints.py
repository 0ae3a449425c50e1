"""Lets a player go on from hint to hint without taking a new picture."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from PIL import Image

from gridsight.result import Sighting
from gridsight.web.page.question import Step
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.genres.kami import Kami, colours, play
from gridsight_puzzles.outcome import Move
from gridsight_puzzles.puzzle import Edit, Puzzle, edited
from gridsight_puzzles.rulebook import Rulebook
from gridsight_vision.drawing.answers import draw_values
from gridsight_vision.drawing.canvas import Canvas, Colour
from gridsight_vision.drawing.repainting import Repainter


def advanced(rulebook: Rulebook, puzzle: Puzzle, steps: Sequence[Step]) -> Puzzle:
    """The puzzle once the steps are taken."""
    if not steps:
        return puzzle
    allows = rulebook.allows_clue if isinstance(rulebook, Kami) else rulebook.allows_entry
    for step in steps:
        if not (allows(puzzle, step.value) and all(0 <= cell < len(puzzle.board) for cell in step.cells)):
            raise BadInputError("the hints that were followed do not fit this puzzle")
    if not isinstance(rulebook, Kami):
        return edited(puzzle, (Edit("entry", (cell,), value) for cell, value in _entries(steps).items()))
    moves, limit = [Move(step.cells[0], step.value or 0) for step in steps], puzzle.rules.move_limit
    rules = replace(puzzle.rules, move_limit=limit and max(limit - len(moves), 0))
    return replace(puzzle, clues=play(puzzle, moves)[-1], rules=rules)


def drawn(
    image: Image.Image, sighting: Sighting, rulebook: Rulebook, puzzle: Puzzle, steps: Sequence[Step]
) -> Image.Image:
    """The picture of `puzzle`, as if the player had taken the steps."""
    if isinstance(rulebook, Kami):
        repainter = Repainter(np.asarray(image), sighting.grid, puzzle)
        return Image.fromarray(repainter.painted(colours(advanced(rulebook, puzzle, steps))))
    canvas = Canvas(image, sighting.grid)
    for cell in _entries(steps):
        if puzzle.entries and puzzle.entries[cell] is not None:
            canvas.fill([canvas.inset(cell, 0.9)], _blank_paper(canvas, puzzle))
    values = {cell: value for cell, value in _entries(steps).items() if value is not None}
    draw_values(canvas, rulebook, replace(puzzle, entries=()), values, sighting.numerals)
    return canvas.image()


def _entries(steps: Sequence[Step]) -> dict[int, int | None]:
    return {cell: step.value for step in steps for cell in step.cells}


def _blank_paper(canvas: Canvas, puzzle: Puzzle) -> Colour:
    """The colour of a cell that holds neither shading nor a black clue."""
    marks = zip(puzzle.clues, puzzle.entries, strict=True)
    return canvas.paper(
        next((cell for cell, (clue, entry) in enumerate(marks) if clue != 0 and not entry), 0)
    )
