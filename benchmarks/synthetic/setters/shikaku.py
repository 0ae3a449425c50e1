"""Sets Shikaku: lays rectangles at random, each with its number, until the solution is unique."""

from itertools import product
from random import Random

from benchmarks.synthetic.setters.common import Solved, is_unique
from gridsight_puzzles.board import Board
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import Puzzle


def shikaku(rows: int, cols: int, rng: Random, largest: int = 12) -> Solved:
    board = Board.rectangle(rows, cols)
    while True:
        rectangles = {rng.choice(cells): cells for cells in _rectangles(board, largest, rng)}
        clues = tuple(len(rectangles[cell]) if cell in rectangles else None for cell in range(len(board)))
        puzzle = Puzzle("shikaku", board, clues)
        if is_unique(puzzle):
            owners = {cell: number for number, cells in rectangles.items() for cell in cells}
            return puzzle, Solution(tuple(owners[cell] for cell in range(len(board))))


def _rectangles(board: Board, largest: int, rng: Random) -> list[list[int]]:
    """Each starts at the first free cell. Larger ones are likelier, or most would be single cells."""
    free, laid = set(board.cells), []
    while free:
        top, left = min(free)
        sizes = ((tall, wide) for tall in range(1, largest + 1) for wide in range(1, largest // tall + 1))
        shapes = (list(product(range(top, top + tall), range(left, left + wide))) for tall, wide in sizes)
        fitting = [shape for shape in shapes if free.issuperset(shape)]
        [chosen] = rng.choices(fitting, [len(shape) - 0.9 for shape in fitting])
        free.difference_update(chosen)
        laid.append([board.index[at] for at in chosen])
    return laid
