"""A hint on its board, drawn so that its words can be found there."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from gridsight_puzzles import geometry
from gridsight_puzzles.answers.style import Inks
from gridsight_puzzles.board import Board
from gridsight_puzzles.outcome import Hint, Step, hinted
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.rulebook import Rulebook
from gridsight_puzzles.scene import notes
from gridsight_puzzles.scene.shapes import Colour, Path, Shape, shifted, tag

MOST_NUMBERED = 12
"""Steps that one picture can bear."""
_MOST_RINGED = 3
"""Sides. More are plain to see without rings, which would only hide the clues."""
_UNIT: Colour = (70, 130, 255)
_NAME: Colour = (70, 76, 92)
_NAME_SIZE, _NUMBER_SIZE, _OFFSET = 0.12, 0.15, 0.34
"""In pitches. Tags of these sizes fit above and below a cell's number."""


def whole_hint(rulebook: Rulebook, puzzle: Puzzle, hint: Hint, inks: Inks) -> Iterator[Shape]:
    board, steps = puzzle.board, hint.steps[:MOST_NUMBERED]
    grounds = {cell for step in steps for cell in step.cells}.difference(hint.cells) or hint.because
    yield from _unit(board, hint.unit or (hint.steps[-1].unit if hint.steps else ()))
    yield from notes.highlighted(board, sorted(grounds), notes.REASON)
    if len(hint.sides) > _MOST_RINGED:
        yield from rulebook.style_on(puzzle).shapes(hinted(hint), replace(inks, pen=notes.STEP))
    else:
        yield from rulebook.style_on(puzzle).shapes(hinted(hint), inks)
        yield from notes.framed(rulebook, puzzle, hinted(hint), notes.STEP)
    yield from _names(board, [hint.message, *(step.message for step in steps)])
    yield from _numbers(board, steps)
    yield from notes.uncovered(rulebook, puzzle, {*hint.cells, *grounds})


def one_step(rulebook: Rulebook, puzzle: Puzzle, step: Step) -> Iterator[Shape]:
    """Of a chain, or a nudge."""
    beside = {cell for side in step.sides for cell in side.cells}
    yield from _unit(puzzle.board, step.unit)
    yield from notes.highlighted(puzzle.board, sorted(set(step.cells) - beside), notes.REASON)
    yield from notes.framed(rulebook, puzzle, step.sides, notes.DOUBT)
    yield from _names(puzzle.board, [step.message])
    yield from notes.uncovered(rulebook, puzzle, step.cells)


def _unit(board: Board, cells: Iterable[int]) -> Iterator[Shape]:
    return (Path(geometry.corners(board, cell), _UNIT, opacity=0.18) for cell in cells)


def _names(board: Board, sentences: Iterable[str]) -> Iterator[Shape]:
    """Rows and columns are hard to count on hexagons and nets, so each cell that is named bears its name."""
    named = set(re.findall(r"r\d+c\d+", " ".join(sentences)))
    for cell, name in enumerate(board.names):
        if name in named:
            above = shifted(geometry.centre(board, cell), 0, -_OFFSET * board.room)
            yield from tag(above, name, _NAME, _NAME_SIZE * board.room)


def _numbers(board: Board, steps: Sequence[Step]) -> Iterator[Shape]:
    numbers: dict[int, list[str]] = {}
    for number, step in enumerate(steps, 1):
        for cell in step.cells[:1]:
            numbers.setdefault(cell, []).append(str(number))
    for cell, each in numbers.items():
        below = shifted(geometry.centre(board, cell), 0, _OFFSET * board.room)
        yield from tag(below, ",".join(each), notes.DOUBT, _NUMBER_SIZE * board.room)
