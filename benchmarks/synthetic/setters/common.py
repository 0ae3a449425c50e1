"""What the setters share."""

from gridsight.register import GENRES
from gridsight_puzzles.board import Board
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import Puzzle
from gridsight_solvers.effort import Effort

Solved = tuple[Puzzle, Solution]
_PATIENT = Effort(600, shrink_clash=False)
"""A busy machine must not change which puzzle a seed gives."""


def blank(board: Board, genre: str | None = None) -> Puzzle:
    return Puzzle(genre, board, (None,) * len(board))


def is_unique(puzzle: Puzzle) -> bool:
    return GENRES[str(puzzle.genre)].solve(puzzle, _PATIENT).verdict == "solved"
