"""Sets games of Minesweeper in progress."""

from dataclasses import replace
from random import Random

from benchmarks.synthetic.setters.common import Solved
from gridsight.register import GENRES
from gridsight_puzzles.board import Board
from gridsight_puzzles.marks.token import MINE, SAFE
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.places import touching
from gridsight_puzzles.puzzle import Puzzle
from gridsight_solvers.effort import Effort


def opened(board: Board, mines: set[int], taps: list[int]) -> Puzzle:
    """The board once these cells are tapped. A cell with no mine near it opens those round it."""
    near, waiting, counts = touching(board), list(taps), dict[int, int]()
    while waiting:
        if (cell := waiting.pop()) not in counts:
            counts[cell] = len(mines.intersection(near[cell]))
            waiting += () if counts[cell] else near[cell]
    return Puzzle("minesweeper", board, tuple(map(counts.get, range(len(board)))))


def minesweeper(board: Board, rng: Random) -> Solved:
    """Something is certain in it. What is certain comes from the solver, and is checked against the mines."""
    while True:
        mines = set(rng.sample(range(len(board)), round(rng.uniform(0.13, 0.2) * len(board))))
        clear = [cell for cell, near in enumerate(touching(board)) if mines.isdisjoint((cell, *near))]
        taps = rng.sample(clear, min(len(clear), 2))
        for _ in range(rng.randint(1, 3)):
            puzzle = opened(board, mines, taps)
            solution = GENRES["minesweeper"].solve(puzzle, Effort(600)).solution or Solution()
            taps += [cell for cell, value in enumerate(solution.values) if value == SAFE]
        assert all(value in (None, cell in mines) for cell, value in enumerate(solution.values))
        if SAFE in solution.values and sum(map(bool, puzzle.clues)) >= 8:
            return puzzle, solution


def flagged(puzzle: Puzzle, solution: Solution, rng: Random, share: float, mistakes: int) -> Puzzle:
    """With flags on that share of the certain mines, and on so many safe cells."""
    mines, safe = (
        [cell for cell, each in enumerate(solution.values) if each == value] for value in (MINE, SAFE)
    )
    flags = {*rng.sample(mines, round(share * len(mines))), *rng.sample(safe, mistakes)}
    entries = tuple(MINE if cell in flags else None for cell in range(len(puzzle.board)))
    return replace(puzzle, entries=entries if flags else ())
