"""Sets Nonograms with one solution."""

from random import Random

from benchmarks.synthetic.setters.common import Solved, is_unique
from gridsight.register import GENRES
from gridsight_puzzles.board import Board
from gridsight_puzzles.marks.outside import run_starts, runs_in, written
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.places import line_from
from gridsight_puzzles.puzzle import Mark, Puzzle


def of_picture(board: Board, values: tuple[int, ...]) -> Puzzle:
    marks = tuple(
        Mark("runs", start, written(runs_in([values[cell] for cell in line_from(board, start)])))
        for start in run_starts(Puzzle(None, board, ()))
    )
    return GENRES["nonogram"].rulebook.settle(Puzzle(None, board, (None,) * len(board), marks=marks))


def nonogram(rows: int, cols: int, rng: Random) -> Solved:
    """Noise that is smoothed a little, so that there are long runs as well as short ones."""
    board = Board.rectangle(rows, cols)
    while True:
        noise = [rng.gauss(0.1, 1) for _ in board.cells]
        values = tuple(
            int(noise[cell] + 0.6 * sum(noise[other] for other in others) > 0)
            for cell, others in enumerate(board.neighbours)
        )
        puzzle = of_picture(board, values)
        if is_unique(puzzle):
            return puzzle, Solution(values)
