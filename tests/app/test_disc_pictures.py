"""Pictures of boards whose clues are discs."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest
from PIL import Image, ImageDraw

import gridsight
from benchmarks.synthetic import puzzles
from benchmarks.synthetic.cases import Case
from benchmarks.synthetic.drawing.pictures import draw
from benchmarks.synthetic.drawing.style import DARK, Style
from benchmarks.synthetic.judging import judge
from benchmarks.synthetic.setters import links
from gridsight_puzzles.board import Board
from gridsight_puzzles.puzzle import edited, in_cell

OPTIONS = gridsight.Options(ocr="builtin")
SIX = Board.rectangle(6, 6)


def solved(picture):
    [result] = gridsight.solve(picture, OPTIONS)
    return result


@pytest.mark.parametrize(
    ("make", "style"),
    [
        (lambda rng: links.zip_puzzle(SIX, rng, 0.3), Style(disc=0.3, link=0.6)),
        (lambda rng: links.numberlink(SIX, rng, is_coloured=True), Style(theme=DARK, link=0.3)),
        (lambda rng: links.masyu(6, 6, rng), Style(theme=DARK)),
        (lambda rng: links.masyu(6, 6, rng), Style(theme=DARK, inverted_dots=True)),
        (lambda rng: links.hashi(7, 7, rng), Style(lines="none", disc=0.45, link=0.06)),
    ],
    ids=["wide path", "colours", "dark theme", "inverted theme", "bridges"],
)
def test_a_game_in_progress_is_read_with_its_lines(make, style):
    rng = Random(1)
    puzzle, solution = make(rng)
    puzzle = puzzles.played(puzzle, solution, rng, share=0.4)
    made = Case(*draw(puzzle, rng, style), puzzle, solution)
    assert judge(made, [solved(made.image)]) == ("right", "")


def test_a_pair_that_is_missing_from_a_picture_gives_no_sure_answer():
    rng = Random(1)
    puzzle, _ = links.numberlink(SIX, rng, is_coloured=True)
    fewer = edited(
        puzzle, (in_cell("clue", cell, None) for cell, clue in enumerate(puzzle.clues) if clue == 1)
    )
    result = solved(draw(fewer, rng, Style(theme=DARK)).image)
    assert (result.status, bool(result.doubts)) == ("solved", True)


def test_a_block_among_pearls_is_a_doubt():
    rng = Random(1)
    puzzle, _ = links.masyu(6, 6, rng)
    picture, cell = draw(puzzle, rng, Style()), puzzle.clues.index(None, 14)
    image = Image.fromarray(picture.image)
    ImageDraw.Draw(image).rectangle([*(picture.centres[cell] - 16), *(picture.centres[cell] + 16)], "grey")
    assert (cell,) in [doubt.cells for doubt in solved(np.array(image)).doubts]


def test_round_numbers_are_not_taken_for_discs():
    rng = Random(1)
    puzzle, _ = links.numberlink(SIX, rng)
    puzzle = replace(
        puzzle, clues=tuple(clue and (6, 8, 9, 3, 5, 2, 7, 1, 4)[clue - 1] for clue in puzzle.clues)
    )
    assert solved(draw(puzzle, rng, Style(disc=0, digit=0.55)).image).puzzle.clues == puzzle.clues
