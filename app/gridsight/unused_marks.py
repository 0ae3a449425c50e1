"""A file may hold marks that its genre does not use. They are left out, and that is a doubt."""

from dataclasses import replace

from gridsight_puzzles.outcome import Doubt
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.rulebook import Rulebook
from gridsight_puzzles.wording import some_of


def without_unused_marks(rulebook: Rulebook, puzzle: Puzzle) -> tuple[Puzzle, tuple[Doubt, ...]]:
    own, doubts = {kind.name for kind in rulebook.kinds}, []
    for kind in sorted({mark.kind for mark in puzzle.marks} - own):
        named = {cell for mark in puzzle.marks if mark.kind == kind for cell in mark.place.cells}
        cells = tuple(sorted(named.intersection(range(len(puzzle.board)))))
        what = f"the {kind} marks at {some_of([puzzle.board.names[c] for c in cells], 4)}" if cells else kind
        message = f"{rulebook.title} does not use {what} in this file, so the puzzle was taken without them."
        doubts.append(Doubt(cells, message))
    return replace(puzzle, marks=tuple(mark for mark in puzzle.marks if mark.kind in own)), tuple(doubts)
