"""Nonograms with one solution, and how their clues and a player's marks are drawn."""

from random import Random

import numpy as np

from benchmarks.synthetic.figure import Figure
from benchmarks.synthetic.pen import mix
from benchmarks.synthetic.typefaces import stencil
from gridsight.register import GENRES
from gridsight_puzzles.board import Board
from gridsight_puzzles.marks.outside import LEFT, line_from
from gridsight_puzzles.marks.run_sum import run_starts
from gridsight_puzzles.marks.runs import runs_in, written
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import Mark, Puzzle, marks_of
from gridsight_solvers.effort import Effort


def of_picture(board: Board, values: tuple[int, ...]) -> Puzzle:
    marks = tuple(
        Mark("runs", start, written(runs_in([values[cell] for cell in line_from(board, start)])))
        for start in run_starts(Puzzle(None, board, ()))
    )
    return GENRES["nonogram"].rulebook.settle(Puzzle(None, board, (None,) * len(board), marks=marks))


def nonogram(rows: int, cols: int, rng: Random) -> tuple[Puzzle, Solution]:
    """Noise that is smoothed a little, so that there are long runs as well as short ones."""
    board = Board.rectangle(rows, cols)
    while True:
        noise = [rng.gauss(0.1, 1) for _ in board.cells]
        values = tuple(
            int(noise[cell] + 0.6 * sum(noise[other] for other in others) > 0)
            for cell, others in enumerate(board.neighbours)
        )
        puzzle = of_picture(board, values)
        if GENRES["nonogram"].solve(puzzle, Effort(600)).verdict == "solved":
            return puzzle, Solution(values)


def draw_runs(figure: Figure) -> None:
    """In boxes, on strips with the numbers set as running text, or bare."""
    style, theme, pen = figure.style, figure.theme, figure.pen
    size, height = np.ptp(figure.corners[0], axis=0), min(style.digit, 0.42) * style.pitch
    marks = list(marks_of(figure.puzzle, "runs"))
    for _, place, value in marks:
        way = np.array((-1, 0) if place.side == LEFT else (0, -1))
        start, words = figure.centres[place.cells[0]], str(value).split()[::-1]
        depth = max(len(str(mark.value).split()) for mark in marks if mark.place.side == place.side)
        if style.stacks == "strips":
            strip = size * np.where(way, depth - 0.2, 0.9)
            pen.box(start + way * size * (depth / 2 + 0.55), strip, theme.tint, 0.1 * style.pitch)
        reach = 0.8 * size[int(not way[0])]
        for count in range(depth):
            centre = start + way * size * (count + 1 + style.outline / 2)
            if style.stacks == "boxes":
                pen.box(centre, size + 1, mix(theme.tint, theme.ink, 0.5))
                pen.box(centre, size - 1, theme.tint)
            if count < len(words):
                if style.stacks == "strips":
                    width = stencil(words[count], style.typeface, round(height), style.bold).width
                    length = width if way[0] else height
                    centre, reach = start + way * (reach + length / 2), reach + length + 0.62 * height
                pen.text(centre, words[count], height, theme.ink, style.bold)
