"""Open and covered cells."""

from random import Random

import pytest

import gridsight
from benchmarks.synthetic import puzzles
from benchmarks.synthetic.cases import Case
from benchmarks.synthetic.drawing.pictures import draw
from benchmarks.synthetic.drawing.style import DARK, Style, Theme
from benchmarks.synthetic.judging import judge
from benchmarks.synthetic.setters.boards import hex_board, hexagon
from benchmarks.synthetic.setters.minesweeper import minesweeper, opened
from gridsight_puzzles.board import Board

OPTIONS = gridsight.Options(ocr="builtin")
BOARDS = (Board.rectangle(9, 9), hex_board(hexagon(4)))


@pytest.mark.parametrize("seed", range(1, 4))
def test_a_game_with_a_wrong_flag_is_read(seed):
    puzzle, solution = minesweeper(BOARDS[seed % 2], rng := Random(seed))
    game = puzzles.played(puzzle, solution, rng, share=0.7, mistakes=1)
    made = Case(*draw(game, rng, Style(theme=DARK if seed == 2 else Theme(), outline=0.02)), game, solution)
    [result] = gridsight.solve(made.image, OPTIONS)
    assert (judge(made, [result]), len(result.mistakes)) == (("right", ""), 1)


def test_a_board_that_is_scrolled_is_doubted():
    puzzle = opened(BOARDS[0], {6, 15, 25, 42, 51, 53, 69}, [0, 7, 16, 24, 34, 43])
    image, centres = draw(puzzle, Random(0), Style())
    [result] = gridsight.solve(image[:, : round(centres[8, 0])], OPTIONS)
    assert (result.puzzle.genre, bool(result.doubts)) == ("minesweeper", True)


def test_clues_on_a_tint_are_not_open_cells():
    puzzle, _ = puzzles.nurikabe(7, 7, Random(0), largest=4)
    [result] = gridsight.solve(draw(puzzle, Random(0), Style(backing="tint")).image, OPTIONS)
    assert (result.puzzle.genre, result.doubts) == ("nurikabe", ())
