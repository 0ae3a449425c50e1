"""Games of Minesweeper in progress, and how their tiles are drawn."""

from dataclasses import replace
from random import Random

import numpy as np

from benchmarks.synthetic.figure import Figure
from benchmarks.synthetic.pen import Colour, mix
from gridsight.register import GENRES
from gridsight_puzzles.board import Board
from gridsight_puzzles.marks.cover import MINE, SAFE, touching
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import Puzzle
from gridsight_solvers.effort import Effort

INKS: tuple[Colour, ...] = ((20, 60, 230), (0, 130, 30), (220, 20, 20), (20, 0, 120), (130, 20, 0))
WHITE, BLACK = (255, 255, 255), (0, 0, 0)


def opened(board: Board, mines: set[int], taps: list[int]) -> Puzzle:
    """The board once these cells are tapped. A cell with no mine near it opens those round it."""
    near, waiting, counts = touching(board), list(taps), dict[int, int]()
    while waiting:
        if (cell := waiting.pop()) not in counts:
            counts[cell] = len(mines.intersection(near[cell]))
            waiting += () if counts[cell] else near[cell]
    return Puzzle("minesweeper", board, tuple(map(counts.get, range(len(board)))))


def minesweeper(board: Board, rng: Random) -> tuple[Puzzle, Solution]:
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


def draw_tiles(figure: Figure, rng: Random) -> None:
    """Covered cells are raised, or flat in another colour. Numbers are in one ink, or each in its own."""
    style, theme, pen = figure.style, figure.theme, figure.pen
    is_raised = figure.board.tiling == "square" and rng.random() < 0.5
    ground = mix(theme.cell, theme.ink, rng.uniform(0.15, 0.25) if is_raised else rng.uniform(0, 0.1))
    cover = (
        ground if is_raised else mix(ground, rng.choice((theme.accent, theme.ink)), rng.uniform(0.25, 0.7))
    )
    inks = [mix(ink, WHITE, 0.55 * theme.is_dark) for ink in INKS] if rng.random() < 0.8 else [theme.ink]
    figure.fill([cover if clue is None else ground for clue in figure.puzzle.clues])
    figure.rule()
    for cell, clue in enumerate(figure.puzzle.clues):
        centre, corners = figure.centres[cell], figure.corners[cell]
        if isinstance(clue, int) and clue:
            pen.text(centre, str(clue), style.digit * style.pitch, inks[(clue - 1) % len(inks)], style.bold)
        elif clue is None and is_raised:
            outer = centre + 0.96 * (corners - centre)
            pen.polygon(outer, mix(cover, BLACK, 0.4))
            pen.polygon(outer[[3, 0, 1]], mix(cover, WHITE, 0.7))
            pen.polygon(centre + 0.76 * (corners - centre), cover)
        if figure.puzzle.entries and figure.puzzle.entries[cell] == MINE:
            pole = centre + style.pitch * np.array(
                [(-0.12, -0.28), (0.24, -0.13), (-0.12, 0.02), (-0.12, 0.28)]
            )
            pen.polygon(pole[:3], (230, 30, 30))
            pen.line(pole[[0, 3]], BLACK if sum(cover) > 330 else WHITE, 0.06 * style.pitch)
