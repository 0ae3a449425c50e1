"""Boards on which paint hides the lines, or changes how they look."""

import cv2
import numpy as np
import pytest

from gridsight_puzzles.board import Board
from support.finding import check, page_for, ruled
from support.sketches import BLACK, WHITE, hexagon

GREY = (170, 170, 170)


@pytest.mark.parametrize("board", [Board.rectangle(10, 10), hexagon(4)], ids=["squares", "hexagons"])
def test_lines_may_be_lighter_than_some_tiles_and_darker_than_others(board):
    sketch, polygons = page_for(board, page=GREY)
    sketch.fill(polygons, WHITE, 0.9)
    sketch.fill(polygons[: len(polygons) // 2], (90, 90, 90), 0.9)
    check(sketch.pixels, polygons)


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
    sketch, polygons = ruled(board, pitch=200, colour=GREY, width=2, border=8)
    for line in (((430, 30), (430, 830)), ((30, 430), (830, 430))):
        sketch.line(*line, width=10)
    for number, (first, second) in enumerate(board.edges[:17]):
        centre = np.rint(polygons[[first, second]].mean(axis=(0, 1))).astype(int)
        cv2.circle(sketch.pixels, centre, 27, WHITE if number % 3 else BLACK, -1, cv2.LINE_AA)
        cv2.circle(sketch.pixels, centre, 27, BLACK, 4, cv2.LINE_AA)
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
