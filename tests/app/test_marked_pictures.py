"""The genres with marks: our own print of them, corrections, turned pictures and captions."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

import gridsight
from benchmarks.synthetic import puzzles
from benchmarks.synthetic.drawing.pictures import draw
from benchmarks.synthetic.drawing.style import DARK, Style, Theme
from gridsight_puzzles.places import Place
from gridsight_puzzles.puzzle import Mark, edited
from support.commands import SAMPLES

BUILT_IN = gridsight.Options(ocr="builtin")
GENRES = ["killer", "futoshiki", "slitherlink", "kenken", "kakuro", "suguru", "skyscrapers", "sudoku-x"]


def sample(genre):
    [result] = gridsight.solve(SAMPLES / f"{genre}.json")
    return result


@pytest.mark.parametrize("genre", GENRES)
def test_our_own_print_is_read_back(genre):
    truth = sample(genre)
    [result] = gridsight.solve(gridsight.export([truth], "pdf"), BUILT_IN)
    assert (result.puzzle.genre, result.puzzle.marks, result.doubts) == (genre, truth.puzzle.marks, ())
    assert result.solution == truth.solution


@pytest.mark.parametrize(
    ("genre", "place", "word", "mark"),
    [
        ("killer", "r1c1+r1c2", "9", Mark("cage", Place((0, 1)), 9)),
        ("kenken", "r2c5", "cage:12*", Mark("cage", Place((10,)), "12x")),
        ("futoshiki", "r1c2-r1c1", "less", Mark("sign", Place((0, 1)), ">")),
        ("skyscrapers", "r1c1-left", "4", Mark("outside", Place((0,), 3), 4)),
        ("kakuro", "r1c2-top", "11", Mark("sum", Place((0,), 0), 11)),
        ("slitherlink", "r1c1-top", "cross", Mark("line", Place((0,), 0), 0)),
    ],
)
def test_each_kind_of_mark_can_be_corrected(genre, place, word, mark):
    [result] = gridsight.read(SAMPLES / f"{genre}.json", gridsight.Options(corrections={place: word}))
    assert mark in result.puzzle.marks


@pytest.mark.parametrize(("genre", "turns"), [("killer", 1), ("kakuro", 2)])
def test_a_board_of_small_print_is_read_on_its_side(genre, turns):
    truth = sample(genre)
    bare = replace(truth.puzzle, clues=(None,) * len(truth.puzzle.board))
    image = np.rot90(draw(bare, Random(0), Style(pitch=70)).image, turns)
    [result] = gridsight.read(np.ascontiguousarray(image), BUILT_IN)
    assert result.puzzle.marks == truth.puzzle.marks


def test_a_players_lines_are_checked():
    truth = sample("slitherlink")
    game = puzzles.played(truth.puzzle, truth.solution, Random(2), share=0.3, mistakes=1)
    [typed], [seen] = (
        gridsight.check(each, BUILT_IN) for each in (game, draw(game, Random(0), Style(lines="none")).image)
    )
    assert seen.puzzle.marks == game.marks
    assert len(seen.wrong_sides) == 1
    assert seen.wrong_sides == typed.wrong_sides


def test_a_caption_keeps_off_a_board_that_fills_its_picture():
    truth = sample("kenken")
    broken = edited(truth.puzzle, [truth.puzzle.marks[0]._replace(value="7+")])
    image = draw(broken, Random(0), Style(pitch=70, margin=0)).image
    [result] = gridsight.solve(image, BUILT_IN)
    annotated = np.asarray(result.annotated())
    is_red = (annotated == (222, 32, 48)).all(axis=2)
    assert result.status == "unsolvable"
    assert is_red[len(image) :].mean() > 0.5 > 0.1 > is_red[len(image) - 20 : len(image)].mean()


def test_tiny_digits_in_wide_cells_are_read():
    puzzle, solution = puzzles.nurikabe(7, 7, Random(1))
    image = draw(puzzle, Random(0), Style(pitch=64, stretch=2.0, digit=0.17, thick=0.02, outline=0.02)).image
    [result] = gridsight.solve(image, BUILT_IN)
    assert (result.puzzle.clues, result.solution) == (puzzle.clues, solution)


@pytest.mark.parametrize("dark_blocks", [False, True])
def test_blocks_are_told_from_cells_in_a_dark_theme(dark_blocks):
    truth = sample("kakuro")
    image = draw(truth.puzzle, Random(0), Style(pitch=64, theme=DARK, dark_blocks=dark_blocks)).image
    assert gridsight.solve(image, BUILT_IN)[0].solution == truth.solution


def test_paper_in_a_deep_shadow_is_no_block():
    truth = sample("akari")
    image = draw(truth.puzzle, Random(0), Style(pitch=60, theme=Theme(ink=(75, 75, 75)))).image.copy()
    image[:216, :216] = image[:216, :216] * 0.52
    [result] = gridsight.solve(image, BUILT_IN)
    assert result.puzzle.clues == truth.puzzle.clues


@pytest.mark.parametrize("theme", [Theme(), DARK], ids=["light", "dark"])
def test_the_paper_between_two_discs_is_no_border(theme):
    truth = sample("suguru")
    full = replace(
        truth.puzzle, clues=tuple(v if c % 4 < 2 else None for c, v in enumerate(truth.solution.values))
    )
    picture = draw(full, Random(0), Style(backing="disc", theme=theme, thin=0.015, thick=0.05))
    [result] = gridsight.read(picture.image, replace(BUILT_IN, genre="suguru"))
    assert result.puzzle.regions == truth.puzzle.regions


def test_large_digits_do_not_hide_a_faint_tint_on_the_diagonals():
    truth = sample("sudoku-x")
    puzzle = puzzles.played(truth.puzzle, truth.solution, Random(0), share=0.8)
    style = Style(pitch=34, digit=0.68, bold=True, theme=replace(DARK, tint=(44, 44, 50)), jpeg_quality=70)
    [result] = gridsight.solve(draw(puzzle, Random(0), style).image, BUILT_IN)
    assert (result.puzzle.genre, result.solution.values) == ("sudoku-x", truth.solution.values)


def test_a_stroke_that_cuts_cells_off_from_their_number_is_no_wall():
    truth = sample("kenken")
    cage = next(
        m for m in truth.puzzle.marks if len(m.value) > 2 and m.place.cells[1] == m.place.cells[0] + 1
    )
    image, centres = draw(truth.puzzle, Random(0), Style(pitch=80))
    x, y = centres[list(cage.place.cells[:2])].mean(axis=0).round().astype(int)
    image = image.copy()
    image[y - 40 : y + 40, x - 3 : x + 3] = 0
    [result] = gridsight.solve(image, BUILT_IN)
    assert (result.puzzle.marks, result.solution) == (truth.puzzle.marks, truth.solution)
    assert "lines and numbers disagree" in result.doubts[0].message
