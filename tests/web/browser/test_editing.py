"""Every kind of mark can be drawn and corrected."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

import gridsight
from benchmarks.synthetic import puzzles
from benchmarks.synthetic.drawing.pictures import draw
from benchmarks.synthetic.drawing.style import Style, Theme
from support.uploads import ANSWER, CLASHING, SAMPLES, picture, saved

pytestmark = pytest.mark.needs("chromium")


def start_empty(user, title, rows, cols):
    user.choose("genre", title)
    user.field("Rows").fill(str(rows))
    user.field("Columns").fill(str(cols))
    user.press("Start")
    user.sees("Cell r1c1")


def marks(user, kind):
    return {tuple(mark["cells"]): mark["value"] for mark in user.view["marks"] if mark["kind"] == kind}


def type_in(user, label, text):
    user.field(label).fill(text)
    user.field(label).press("Enter")
    user.settle()


def test_cages_are_drawn_on_an_empty_board(user):
    user.choose("genre", "Killer Sudoku")
    user.field("Rows").fill("5")
    user.press("Start")
    user.sees("Killer Sudoku needs a full square")
    start_empty(user, "Killer Sudoku", 4, 4)
    user.press("Cage", "Pick cells")
    user.tap_cells("r1c2", "r2c2")
    type_in(user, "The cage's number", "7")
    user.tap_cells("r4c3", "r4c4")
    user.press("Make cage", "Stop picking")
    assert marks(user, "cage") == {(0, 1, 5): 7, (14, 15): "?"}
    user.tap_cells("r2c2")
    user.press("Own cage")
    user.tap_cells("r3c4")
    user.press("Join ↓")
    type_in(user, "The cage's number", "6")
    assert marks(user, "cage") == {(0, 1): 7, (5,): "?", (11, 14, 15): 6}


def test_signs_are_drawn(user):
    start_empty(user, "Futoshiki", 2, 2)
    user.tap_side([0, 1])
    user.press("> or ∨", "Done", "Answer")
    assert user.view["result"]["solution"]["values"] == [2, 1, 1, 2]
    user.tap_side([0, 1])
    user.press("No sign")
    user.sees("More than one solution")


def test_borders_are_drawn_on_a_picture_that_shows_none(user):
    user.upload(saved(picture()))
    user.press("What was read")
    user.choose("genre", "Jigsaw Sudoku")
    user.tap_cells("r1c1")
    user.press("Region", "Pick cells")
    user.tap_cells("r1c2", "r2c1", "r2c2")
    user.press("Make region", "Stop picking")
    user.sees("The region of r1c3 has 2 cells, not 4.")
    for name in ("r2c3", "r2c4"):
        user.tap_cells(name)
        user.press("Join ↑")
    assert user.puzzle["regions"][:8] == [4, 4, 0, 0, 4, 4, 0, 0]
    user.press("Genre and rules", "Dismiss", "Done", "Answer")
    user.sees("This is the only solution")
    assert user.view["result"]["solution"]["values"] == ANSWER


def test_a_loops_lines_are_drawn_and_checked(user):
    user.upload(b"genre: slitherlink\n\n3 3\n1 1", "loop.txt")
    user.tap_side([0], "top")
    user.press("Line", "Done", "Check")
    user.sees("1 marked side checked")
    user.tap_side([0, 1])
    user.press("Line", "Done")
    user.sees("1 mistake")
    user.tap_side([0, 1])
    user.press("Cross", "Done")
    user.sees("2 marked sides checked")


def test_a_doubt_about_a_rule_goes_once_it_is_set_and_a_dot_is_drawn(user):
    puzzle = gridsight.read(SAMPLES / "kropki.json")[0].puzzle
    lost, *dots = puzzle.dots
    user.upload(
        saved(Image.fromarray(draw(replace(puzzle, dots=tuple(dots)), Random(0), Style(pitch=50)).image))
    )
    user.press("Unsure")
    user.page.get_by_role("switch").tap()
    user.sees("No solution as read")
    expect(user.page.locator("#editor").get_by_text("was dropped")).to_have_count(0)
    user.tap_side([lost.a, lost.b])
    user.press({"white": "○ White", "black": "● Black"}[lost.colour], "Done", "Answer")
    user.sees("This is the only solution")


def test_a_typed_clue_stays_in_its_cell_and_cells_come_and_go(user):
    start_empty(user, "Nurikabe", 3, 4)
    user.field("Another clue").tap()
    user.page.keyboard.type("11")
    user.tap_cells("r3c4")
    user.sees("Cell r3c4")
    assert marks(user, "clue") == {(0,): 11}
    expect(user.field("Another clue")).to_have_value("")
    type_in(user, "Another clue", "x y")
    user.sees("“x y” cannot stand at r3c4.")
    user.press("Shape", "Remove cell", "Row above")
    assert (len(user.puzzle["cells"]), marks(user, "clue")) == (15, {(4,): 11})


def test_colours_and_the_limit_are_corrected_and_refused_in_plain_words(user):
    user.upload(b"genre: kami\ngrid: square\n\n0 1 0\n1 1 1", "kami.txt")
    user.press("What was read")
    type_in(user, "Move limit", "2.5")
    user.sees("The move limit must be a whole number, or be left empty.")
    type_in(user, "Move limit", "-1")
    user.sees("The move limit must be a whole number")
    type_in(user, "Move limit", "3")
    user.tap_cells("r1c1")
    user.press("colour 2")
    assert (user.puzzle["clues"][0], user.puzzle["rules"]) == (2, {"move_limit": 3})


@pytest.mark.parametrize("user", ["desktop"], indirect=True)
def test_the_focus_is_kept_and_a_screen_reader_is_told_what_a_cell_holds(user):
    def activate(name):
        user.button(name).press("Enter")
        user.settle()

    told = user.page.locator("#editor [aria-live=polite]")
    user.upload(saved(picture(CLASHING)))
    activate("Correct it")
    expect(user.page.locator("#editor-title")).to_be_focused()
    user.page.keyboard.press("ArrowRight")
    expect(told).to_contain_text("Cell r1c1: clue 4")
    user.page.keyboard.press("Delete")
    expect(told).to_contain_text("Cell r1c1: empty")
    activate("Undo")
    expect(user.button("Undo")).to_be_focused()
    activate("Done")
    expect(user.button("What was read")).to_be_focused()


def test_clues_outside_the_board_and_in_its_blocks_are_drawn(user):
    start_empty(user, "Skyscrapers", 2, 2)
    user.tap_side([0], "left")
    user.press("2", "Done", "Answer")
    assert user.view["result"]["solution"]["values"] == [1, 2, 2, 1]
    user.press("Another picture")
    start_empty(user, "Kakuro", 2, 3)
    block = user.centre("r1c1")
    user.press("Shape", "Remove cell", "Genre and rules")
    user.tap(np.add(block, np.multiply((0.25, -0.25), user.view["pitch"])).tolist())
    type_in(user, "Another sum", "17")
    assert user.puzzle["marks"] == [{"kind": "sum", "cells": [0], "side": 3, "value": 17}]


def test_a_tap_settles_which_numbers_are_clues(user):
    game = puzzles.played(*puzzles.sudoku(6, Random(2)), Random(0), share=0.76)
    grey_clues = Style(theme=Theme(ink=(140, 140, 140), accent=(0, 0, 0)))
    user.upload(saved(Image.fromarray(draw(game, Random(0), grey_clues).image)))
    user.press("What was read")
    user.sees("and then “Clues look like this”")
    user.tap_cells(next(name for name, clue in zip(game.board.names, game.clues, strict=True) if clue))
    user.press("Clues look like this")
    assert (user.puzzle["clues"], user.view["result"]["doubts"]) == (list(game.clues), [])
