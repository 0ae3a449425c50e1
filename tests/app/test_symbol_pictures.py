"""Pictures of boards whose answer is made of symbols."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest
from PIL import Image, ImageDraw

import gridsight
from benchmarks.synthetic import puzzles
from benchmarks.synthetic.cases import Case
from benchmarks.synthetic.drawing.pictures import draw
from benchmarks.synthetic.drawing.style import Style, Theme
from benchmarks.synthetic.judging import judge
from benchmarks.synthetic.setters import symbols
from gridsight_puzzles.marks.token import CROWNS, LIGHT_AND_DARK, SUN_AND_MOON

OPTIONS = gridsight.Options(ocr="builtin")
PALE_LINES = Style(
    pitch=64, theme=Theme(line=(228, 228, 228), border=(228, 228, 228)), outline=0.03, thin=0.03
)
GAMES = {
    "queens by colour alone": (lambda rng: symbols.starbattle(7, rng, symbols=CROWNS), Style(thick=0.02)),
    "tango whose tints hide lines": (lambda rng: symbols.binairo(6, 6, rng, 0.15, SUN_AND_MOON), PALE_LINES),
    "stamped clues": (lambda rng: symbols.binairo(6, 6, rng, 0, LIGHT_AND_DARK), Style(pitch=64)),
    "akari": (lambda rng: symbols.akari(7, 7, rng), Style()),
    "tents": (lambda rng: symbols.tents(7, 7, rng), Style()),
}


@pytest.mark.parametrize("game", GAMES)
def test_a_game_in_progress_is_read_exactly_and_its_mistake_is_found(game):
    (setter, style), rng = GAMES[game], Random(1)
    puzzle, solution = setter(rng)
    puzzle = puzzles.played(puzzle, solution, rng, share=0.6, mistakes=1)
    made = Case(*draw(puzzle, rng, style), puzzle, solution)
    [result] = gridsight.solve(made.image, OPTIONS)
    assert judge(made, [result]) == ("right", "")
    assert (len(result.mistakes), result.puzzle.symbols) == (1, puzzle.symbols)


@pytest.mark.parametrize("game", GAMES)
def test_its_own_print_is_read_back(game):
    puzzle, solution = GAMES[game][0](rng := Random(2))
    puzzle = puzzles.played(puzzle, solution, rng)
    [result] = gridsight.read(gridsight.export([puzzle], "png"), OPTIONS)
    assert replace(result.puzzle, symbols=puzzle.symbols) == puzzle


def test_reading_alone_finds_the_number_of_stars():
    puzzle, _ = symbols.starbattle(9, Random(0), stars=2)
    [result] = gridsight.read(draw(puzzle, Random(0), Style()).image, OPTIONS)
    assert (result.puzzle.rules.stars, result.doubts) == (2, ())


def test_a_board_with_no_answer_may_be_the_game_that_looks_the_same():
    puzzle, _ = symbols.akari(7, 7, Random(0))
    zeros = replace(
        puzzle, clues=tuple(clue if clue is None else 0 for clue in puzzle.clues[:-7]) + puzzle.clues[-7:]
    )
    [result] = gridsight.solve(draw(zeros, Random(0), Style()).image, OPTIONS)
    assert (result.status, "Shakashaka" in result.doubts[-1].message) == ("unsolvable", True)


def test_a_third_symbol_is_a_doubt():
    puzzle, _ = symbols.binairo(6, 6, Random(0), 0.15, SUN_AND_MOON)
    pixels, centres = draw(puzzle, Random(0), Style(pitch=64))
    image, cell = Image.fromarray(pixels), puzzle.clues.index(None)
    ImageDraw.Draw(image).regular_polygon((*centres[cell].tolist(), 20), 3, fill=(0, 110, 0))
    [result] = gridsight.solve(image, OPTIONS)
    assert (cell,) in [doubt.cells for doubt in result.doubts]


def test_the_answer_is_drawn_in_the_colours_of_the_board():
    puzzle, solution = symbols.binairo(6, 6, Random(0), 0.1, LIGHT_AND_DARK)
    pixels, centres = draw(puzzle, Random(0), Style(pitch=64))
    pixels[pixels.max(axis=2) < 40] = (150, 0, 0)
    [result] = gridsight.solve(pixels, OPTIONS)
    cell = next(cell for cell, clue in enumerate(puzzle.clues) if clue is None and solution.values[cell])
    x, y = centres[cell].astype(int)
    assert np.abs(np.asarray(result.annotated())[y, x + 8, :3] - np.array((150, 0, 0))).max() < 30
