"""Hitori with one solution."""

from random import Random

from benchmarks.synthetic.setters.common import Solved, is_unique
from gridsight_puzzles.board import Board
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import Puzzle


def hitori(side: int, rng: Random) -> Solved:
    """As many black cells as fit, over a Latin square. Each takes a number that stays white in its lines."""
    board = Board.rectangle(side, side)
    while True:
        black, cells = set[int](), range(len(board))
        for cell in rng.sample(cells, len(cells)):
            if (
                black.isdisjoint(board.neighbours[cell])
                and len(board.clusters(set(cells) - black - {cell})) == 1
            ):
                black.add(cell)
        rows, cols, numbers = (rng.sample(range(side), side) for _ in range(3))
        clues = [1 + numbers[(rows[row] + cols[col]) % side] for row, col in board.cells]
        for cell in sorted(black):
            row, col = board.cells[cell]
            lines = (other for other in cells if row == board.cells[other][0] or col == board.cells[other][1])
            clues[cell] = rng.choice([clues[other] for other in lines if other not in black])
        puzzle = Puzzle("hitori", board, tuple(clues))
        if is_unique(puzzle):
            return puzzle, Solution(tuple(int(cell in black) for cell in cells))
