"""Ink that a genre does not explain is a doubt that says where. A player's own marks are none."""

import json
from dataclasses import replace
from random import Random

import numpy as np
import pytest
from PIL import Image, ImageDraw

import gridsight
from benchmarks.synthetic import puzzles
from benchmarks.synthetic.drawing.pictures import draw
from benchmarks.synthetic.drawing.style import Style
from benchmarks.synthetic.setters import marked
from gridsight_puzzles.places import Place
from gridsight_puzzles.puzzle import Mark, edited

BUILT_IN = gridsight.Options(ocr="builtin")
SUDOKU, SOLUTION = puzzles.sudoku(6, Random(1))
STYLE = Style(pitch=64, margin=1.2)


def solved(image):
    [result] = gridsight.solve(np.asarray(image), BUILT_IN)
    return result


def said(result):
    return " ".join(doubt.message for doubt in result.doubts)


@pytest.mark.parametrize(
    ("marks", "words"),
    [
        ([Mark("sign", Place((a, a + 1)), "<") for a in (0, 7, 15, 26)], "the signs at r1c1-r1c2"),
        ([Mark("outside", Place((a,), 0), 6) for a in (0, 1, 3, 4)], "outside the grid at r1c1-top"),
    ],
)
def test_marks_of_another_genre_on_a_sudoku_are_named(marks, words):
    result = solved(draw(edited(SUDOKU, marks), Random(0), STYLE).image)
    assert (result.puzzle.genre, words in said(result)) == ("sudoku", True)


def test_cages_that_contradict_a_sudokus_answer_are_never_passed_over():
    cages = marked.killer(6, Random(5))[0].marks
    result = solved(draw(replace(SUDOKU, marks=cages), Random(0), STYLE).image)
    assert result.status != "solved" or result.doubts


def test_a_line_through_a_sudokus_cells_is_named():
    pixels, centres = draw(replace(SUDOKU), Random(0), STYLE)
    line = Image.new("RGB", pixels.shape[1::-1], "white")
    ImageDraw.Draw(line).line([tuple(centres[cell]) for cell in (6, 10, 28)], (190, 190, 190), 16, "curve")
    assert "does not explain the lines at" in said(solved(np.minimum(pixels, np.asarray(line))))


def test_highlights_notes_and_entries_raise_no_doubt():
    game = puzzles.played(SUDOKU, SOLUTION, Random(0), share=0.3)
    result = solved(
        draw(game, Random(0), replace(STYLE, selection=True, pencil_marks=0.8, chrome="phone")).image
    )
    assert (result.status, result.doubts, result.puzzle.entries) == ("solved", (), game.entries)


@pytest.mark.parametrize(
    ("extra", "words"),
    [
        ({"marks": [{"kind": "cage", "cells": [0, 1], "value": 3}]}, "the cage marks at r1c1, r1c2"),
        ({"thermometers": [["r1c1", "r1c2"]]}, "thermometers"),
    ],
)
def test_marks_in_a_file_that_its_genre_does_not_use_are_named(extra, words):
    file = json.loads(gridsight.export([SUDOKU], "json")) | extra
    [result] = gridsight.solve(json.dumps(file).encode())
    assert (result.status, words in said(result)) == ("solved", True)


def test_a_large_grid_of_another_game_is_reported_beside_a_known_one():
    rng, board = Random(0), gridsight.Board.rectangle(9, 14)
    clues = tuple(rng.randint(1, 9) if rng.random() < 0.45 else None for _ in board.cells)
    other = draw(gridsight.Puzzle("nurikabe", board, clues), rng, Style(pitch=40, margin=1)).image
    own = draw(SUDOKU, rng, Style(pitch=40, margin=2.5)).image
    results = gridsight.solve(np.hstack([own, other]), BUILT_IN)
    assert [result.status for result in results] == ["solved", "no-puzzle"]
