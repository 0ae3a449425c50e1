"""Boards on which paint hides the lines, or changes how they look."""

import cv2
import numpy as np
import pytest

from benchmarks.synthetic.cases import case
from gridsight_puzzles.board import Board
from gridsight_vision.finders import find_grids
from support.finding import check, page_for, ruled
from support.sketches import BLACK, WHITE, hexagon

GREY = (170, 170, 170)


@pytest.mark.parametrize("hidden", [1, 4])
def test_the_frame_takes_in_rows_whose_lines_are_painted_over(hidden):
    board = Board.rectangle(9, 9)
    sketch, polygons = ruled(board, colour=(200, 200, 200), margin=60)
    sketch.fill(polygons[-9 * hidden :], (200, 200, 200))
    sketch.rule(board, polygons, dashes=())
    check(sketch.pixels, polygons)


def test_a_frame_round_a_bordered_board_and_its_caption_adds_no_cells():
    sketch, polygons = ruled(Board.rectangle(7, 7), margin=70)
    cv2.rectangle(sketch.pixels, (70, 70), (350, 390), BLACK, 3)
    sketch.write("Level 12", (210, 370), 16)
    check(sketch.pixels, polygons)


def test_large_dots_on_the_sides_of_large_cells_show_no_finer_cells():
    board = Board.rectangle(4, 4)
    sketch, polygons = ruled(board, pitch=208, colour=GREY, width=3, border=11)
    for line in (((446, 30), (446, 862)), ((30, 446), (862, 446))):
        sketch.line(*line, width=11)
    dots = [
        (1, 2),
        (2, 3),
        (0, 4),
        (2, 6),
        (3, 7),
        (4, 5),
        (4, 8),
        (5, 9),
        (8, 9),
        (9, 10),
        (9, 13),
        (10, 14),
    ]
    for number, pair in enumerate([*dots, (11, 15), (13, 14), (14, 15)]):
        centre = np.rint(polygons[list(pair)].mean(axis=(0, 1))).astype(int)
        cv2.circle(sketch.pixels, centre, 26, WHITE if number % 4 else BLACK, -1, cv2.LINE_AA)
        cv2.circle(sketch.pixels, centre, 26, BLACK, 4, cv2.LINE_AA)
    sketch.number(polygons[[6, 7]])
    check(sketch.pixels, polygons)


def test_large_discs_beside_the_short_sides_of_hexagons():
    sketch, polygons = ruled(hexagon(2), pitch=78, colour=GREY, border=5)
    for centre in np.rint(polygons[[2, 4, 5, 8, 10, 18]].mean(axis=1)).astype(int):
        cv2.circle(sketch.pixels, centre, 27, (0, 40, 230), -1, cv2.LINE_AA)
    check(sketch.pixels, polygons)


def test_dashes_that_stop_short_of_one_end_of_each_side():
    sketch, polygons = page_for(Board.rectangle(8, 7), 60)
    for corners in polygons:
        for start, end in (corners[[0, 1]], corners[[0, 3]]):
            sketch.line(start, start + 0.72 * (end - start), (120, 120, 120), 2)
    sketch.rule(Board.rectangle(8, 7), polygons, border=5, dashes=())
    check(sketch.pixels, polygons)


@pytest.mark.parametrize(
    ("genre", "seed"),
    [("minesweeper", 1000), ("minesweeper", 1032), ("minesweeper", 260034), ("zip", 260026)],
    ids=["two sorts of square", "two sorts of hexagon", "a column of numbers", "a wide path"],
)
def test_generated_screens(genre, seed):
    made = case(seed, genre=genre)
    assert len(made.centres) in [len(grid.board) for grid in find_grids(made.image)]
