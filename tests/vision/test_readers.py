"""Faults that pictures from other programs showed, each on a plain drawing of its kind."""

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

import gridsight
from gridsight.register import RULEBOOKS
from gridsight_puzzles import geometry
from gridsight_vision.detectors.diagonals import marked_diagonals
from gridsight_vision.grid import Grid
from gridsight_vision.observation import Observation
from gridsight_vision.sampling import Sampler
from gridsight_vision.scoring import readings_of

PITCH, WHITE, BLACK = 60, 255, 15
PEARLS = ["B.W...", ".....W", "B..B.B", ".W....", "......", "..W..B"]
ISLANDS = ["2.3..2.", ".......", "3.4..3.", ".......", ".......", "2.3..1.", "......."]


def drawing(rows, draw_cell, paper=WHITE, ruling=90):
    """Grey levels of a board with a margin of one pitch. `draw_cell` gets a pen, a centre and a character."""
    image = Image.new("L", (PITCH * (len(rows[0]) + 2), PITCH * (len(rows) + 2)), paper)
    pen = ImageDraw.Draw(image)
    for (row, col), mark in np.ndenumerate([list(row) for row in rows]):
        centre = PITCH * np.array([col + 1.5, row + 1.5])
        pen.rectangle(around(centre, 0.5), outline=ruling)
        draw_cell(pen, centre, mark)
    return np.array(image, float)


def around(centre, pitches):
    return [*(centre - pitches * PITCH), *(centre + pitches * PITCH)]


def observed(levels, rows):
    picture = np.dstack([levels.clip(0, 255).astype(np.uint8)] * 3)
    board = gridsight.Board.rectangle(len(rows), len(rows[0]))
    grid = Grid(board, PITCH * (np.array(geometry.outlines(board)) + 1.5))
    return Observation(Sampler(picture, grid), grid, "builtin")


def readings(levels, rows, genre):
    return list(readings_of(observed(levels, rows), [RULEBOOKS[genre]], is_named=True))


def clues(rows, values):
    return tuple(map(values.get, "".join(rows)))


def pearl(pen, centre, mark, rim=BLACK):
    if mark != ".":
        pen.ellipse(around(centre, 0.3), WHITE if mark == "W" else BLACK, rim if mark == "W" else BLACK, 2)


def test_a_pearl_with_a_faint_rim_is_not_lost():
    def faint_on_the_right(pen, centre, mark):
        pearl(pen, centre, mark, rim=222 if centre[0] > 6 * PITCH else BLACK)

    best, *_ = readings(drawing(PEARLS, faint_on_the_right), PEARLS, "masyu")
    assert best.puzzle.clues == clues(PEARLS, {"B": "B", "W": "W"})


def test_black_cells_and_dotted_cells_are_the_two_symbols_of_a_printed_binairo():
    def black_or_dotted(pen, centre, mark):
        if mark == "B":
            pen.rectangle(around(centre, 0.5), BLACK)
        elif mark == "W":
            pen.ellipse(around(centre, 0.08), BLACK)

    best, *_ = readings(drawing(PEARLS, black_or_dotted), PEARLS, "binairo")
    assert (best.puzzle.clues, best.doubts) == (clues(PEARLS, {"B": 1, "W": 0}), ())


def test_noise_in_a_symbol_does_not_tell_clues_from_entries():
    levels = 0.8 * drawing(PEARLS, pearl)
    upper_half = levels[: len(levels) // 2]
    upper_half += np.random.default_rng(0).normal(0, 14, upper_half.shape)
    best, *_ = readings(levels, PEARLS, "binairo")
    assert (best.puzzle.clues, best.puzzle.entries) == (clues(PEARLS, {"B": 1, "W": 0}), ())


def test_discs_in_the_colour_of_the_paper_are_not_paired_by_colour():
    rows = ["W....W", "......", "..W...", "......", "......", "......"]
    assert not any(each.puzzle.palette for each in readings(drawing(rows, pearl), rows, "numberlink"))


@pytest.mark.parametrize(("is_sharp", "doubted"), [(False, ()), (True, (48,))])
def test_a_deep_shadow_is_no_mark_but_a_block_is(is_sharp, doubted):
    def island(pen, centre, mark):
        if mark != ".":
            pen.ellipse(around(centre, 0.42), WHITE, BLACK, 3)
            pen.text(tuple(centre), mark, BLACK, ImageFont.load_default(34), "mm")

    levels = drawing(ISLANDS, island, ruling=WHITE)
    y, x = np.indices(levels.shape) / PITCH
    darkness = (np.maximum(abs(x - 7.5), abs(y - 7.5)) < 0.5) if is_sharp else ((x + y - 11) / 3.5).clip(0, 1)
    best, *_ = readings(levels * (1 - 0.55 * darkness), ISLANDS, "hashi")
    assert tuple(cell for doubt in best.doubts for cell in doubt.cells) == doubted


def test_a_heavy_number_is_not_shading():
    rows = ["81142", "14218", "21471", "47812", "12747"]

    def heavy(pen, centre, mark):
        pen.text(tuple(centre), mark, BLACK, ImageFont.load_default(54), "mm", stroke_width=3)

    best, *_ = readings(drawing(rows, heavy), rows, "hitori")
    assert (best.puzzle.clues, best.puzzle.entries) == (tuple(map(int, "".join(rows))), ())


def test_trees_that_lie_on_their_side_are_hardly_pearls():
    def tree(pen, centre, mark):
        for offset in ((-0.15, 0), (0.05, -0.13), (0.05, 0.13)) if mark != "." else ():
            pen.ellipse(around(centre + PITCH * np.array(offset), 0.17), BLACK)
            pen.line([*centre, centre[0] + 0.35 * PITCH, centre[1]], BLACK, 6)

    assert all(each.probability < 0.02 for each in readings(drawing(PEARLS, tree), PEARLS, "masyu"))


def test_a_plain_block_in_a_pale_tint_is_no_open_cell():
    rows = ["#ddd#", "a...d", "a....", "a..#.", "a...."]

    def block(pen, centre, mark):
        if mark != ".":
            pen.rectangle(around(centre, 0.5), 232, 150)
        if mark in "ad":
            pen.line(around(centre, 0.5), BLACK)
            corner = PITCH * np.array([0.21, -0.2]) * (1 if mark == "a" else -1)
            pen.text(tuple(centre + corner), "12", BLACK, ImageFont.load_default(20), "mm")

    best, *_ = readings(drawing(rows, block), rows, "kakuro")
    assert len(best.puzzle.board) == "".join(rows).count(".")


def test_a_tinted_diagonal_may_be_half_lost_if_the_other_is_plain():
    rows = ["t.....", ".t....", "..tt..", "..tt..", ".t..t.", "t....t"]

    def tinted(pen, centre, mark):
        if mark == "t":
            pen.rectangle(around(centre, 0.5), 225, 90)

    assert len(marked_diagonals(observed(drawing(rows, tinted), rows))) == 2
