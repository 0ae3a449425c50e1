"""Sets Slitherlink: grows the inside of a loop, and rubs out clues while the solution stays unique."""

from dataclasses import replace
from random import Random

from benchmarks.synthetic.setters.common import Solved, is_unique
from gridsight.register import GENRES
from gridsight_puzzles.board import Board
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import Puzzle

GENRE = GENRES["slitherlink"]


def triangles(rows: int, cols: int) -> Board:
    return Board("triangle", tuple((row, col) for row in range(rows) for col in range(cols)))


def slitherlink(board: Board, rng: Random, kept: float = 0.55) -> Solved:
    """About the share `kept` of the cells have clues."""
    while True:
        values = _inside(board, rng)
        counts = (
            sum(values[c] != (o is not None and values[o]) for o in others)
            for c, others in enumerate(board.across)
        )
        puzzle = GENRE.rulebook.settle(Puzzle(None, board, tuple(counts)))
        if is_unique(puzzle):
            break
    for cell in rng.sample(range(len(board)), round((1 - kept) * len(board))):
        trial = replace(puzzle, clues=(*puzzle.clues[:cell], None, *puzzle.clues[cell + 1 :]))
        puzzle = trial if is_unique(trial) else puzzle
    return puzzle, Solution(values)


def _inside(board: Board, rng: Random) -> tuple[int, ...]:
    """It grows by thin arms, which make the loop wind."""
    cells, empty = range(len(board)), Puzzle(GENRE.rulebook.name, board, (None,) * len(board))
    inside = {rng.choice(cells)}
    for _ in range(3 * len(board)):
        cell = rng.choice(board.neighbours[rng.choice(sorted(inside))])
        is_thin = len(inside.intersection(board.neighbours[cell])) == 1 or rng.random() < 0.1
        if cell not in inside and is_thin and len(inside) < 0.55 * len(board):
            trial = Solution(tuple(int(other == cell or other in inside) for other in cells))
            inside |= set() if any(GENRE.rulebook.faults(empty, trial)) else {cell}
    return tuple(int(cell in inside) for cell in cells)
