"""A whole board: as it is printed, and as it was read."""

from collections.abc import Iterator

from gridsight_puzzles import geometry
from gridsight_puzzles.answers.style import Inks
from gridsight_puzzles.board import Board
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.rulebook import Rulebook
from gridsight_puzzles.scene import notes, ruling
from gridsight_puzzles.scene.shapes import READ, Colour, Label, Shape, outlined, shifted, tag

_NAME: Colour = (140, 140, 150)
_NAME_TAG: Colour = (60, 60, 70)


def printed(rulebook: Rulebook, puzzle: Puzzle, solution: Solution | None = None) -> Iterator[Shape]:
    yield from rulebook.ruling(puzzle)
    for kind in rulebook.kinds_on(puzzle).values():
        for mark in kind.marks():
            yield from kind.printed(mark)
    if solution:
        style = rulebook.style_on(puzzle)
        yield from notes.crossed_out(rulebook, puzzle, style.mistakes(solution))
        yield from style.printed(solution, Inks(room=rulebook.room))


def as_read(rulebook: Rulebook | None, puzzle: Puzzle) -> Iterator[Shape]:
    """The outline of each cell, and each mark a little aside from what is printed, to compare the two."""
    yield from (outlined(corners, READ, 0.02) for corners in geometry.outlines(puzzle.board))
    if rulebook:
        yield from ruling.borders(puzzle.board, rulebook.areas(puzzle), READ, 0.06)
        for kind in rulebook.kinds_on(puzzle).values():
            for mark in kind.marks():
                yield from kind.as_read(mark)


def cell_names(board: Board) -> Iterator[Shape]:
    for centre, name in zip(geometry.centres(board), board.names, strict=True):
        if board.tiling == "triangle":
            yield from tag(centre, name, _NAME_TAG, 0.085)
        else:
            yield Label(shifted(centre, 0, -0.36), name, 0.13, _NAME, room=0.8)
