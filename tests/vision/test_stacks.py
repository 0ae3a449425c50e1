"""A Nonogram's clues, however they are set."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

import gridsight
from benchmarks.synthetic.cases import Case
from benchmarks.synthetic.drawing.pictures import draw
from benchmarks.synthetic.drawing.style import DARK, Style
from benchmarks.synthetic.judging import judge
from benchmarks.synthetic.puzzles import played
from benchmarks.synthetic.setters.nonogram import nonogram, of_picture
from gridsight_puzzles.board import Board
from gridsight_puzzles.outcome import Solution

OPTIONS = gridsight.Options(ocr="builtin")
SMALL = Style(pitch=32)


def drawn_from(*rows):
    values = tuple(int(sign == "#") for row in rows for sign in row)
    return of_picture(Board.rectangle(len(rows), len(rows[0])), values), Solution(values)


def judged(puzzle, solution, style, light=lambda image: image):
    image, centres = draw(puzzle, Random(0), style)
    made = Case(light(image), centres, puzzle, solution)
    return judge(made, gridsight.solve(made.image, OPTIONS))


@pytest.mark.parametrize("stacks", ["bare", "boxes", "strips"])
def test_eleven_is_told_from_two_ones(stacks):
    rows = (
        "###########..",
        "#.#..........",
        "###########.#",
        "#.###########",
        "###.####.###.",
        "#.#.#........",
    )
    assert judged(*drawn_from(*rows), replace(SMALL, stacks=stacks)) == ("right", "")


@pytest.mark.parametrize("theme", [SMALL.theme, DARK])
def test_filled_cells_and_dots_are_entries(theme):
    puzzle, solution = nonogram(8, 8, Random(1))
    game = played(puzzle, solution, Random(0), mistakes=1)
    assert judged(game, solution, replace(SMALL, theme=theme)) == ("right", "")


def test_a_shadow_fills_no_cell():
    def shaded(image):
        down, across = np.indices(image.shape[:2])
        dimming = np.clip((down - 0.4 * across - 0.6 * len(image)) / 30, 0, 1)
        return (image * (1 - dimming[..., None] / 2)).astype(np.uint8)

    assert judged(*nonogram(10, 10, Random(1)), SMALL, shaded) == ("right", "")


def test_one_number_to_a_line_may_be_another_game():
    grade, why = judged(
        *drawn_from(*("#" * count + "." * (6 - count) for count in (6, 6, 4, 3, 3, 2))), SMALL
    )
    assert (grade, "another game" in why) == ("doubted", True)


def test_printed_clues_are_no_grid_of_their_own():
    puzzle, _ = nonogram(10, 12, Random(2))
    [result] = gridsight.solve(gridsight.export([puzzle], "png"), OPTIONS)
    assert result.puzzle.marks == puzzle.marks
