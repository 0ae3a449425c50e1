import numpy as np
import pytest

from gridsight_puzzles.board import Board
from gridsight_vision.finders import find_grids
from support.finding import check, page_for
from support.sketches import photographed, shrunk

FIVE = Board.rectangle(5, 5)


def draw_boxes(sketch, boxes):
    for corners in boxes:
        for start, end in zip(corners, np.roll(corners, -1, axis=0), strict=True):
            sketch.line(start, end)


def boxed(board=FIVE, pitch=64, width=30, margin=40):
    """Square boxes of some width in pixels, with a few signs between them."""
    sketch, polygons = page_for(board, pitch, margin)
    centres = polygons.mean(axis=1)
    boxes = centres[:, None] + np.sign(polygons - centres[:, None]) * width / 2
    draw_boxes(sketch, boxes)
    sketch.number(boxes[::7])
    for cell in (0, 6, 10):
        sketch.write("<", centres[cell : cell + 2].mean(axis=0), 14)
    return sketch, polygons


@pytest.mark.parametrize("width", [29, 36, 45])
@pytest.mark.parametrize("side", [4, 7])
def test_cells_reach_from_gap_to_gap(side, width):
    sketch, polygons = boxed(Board.rectangle(side, side), width=width)
    check(sketch.pixels, polygons, within=0.03)


def test_the_pitch_may_differ_across_and_down():
    sketch, polygons = boxed(pitch=np.array([72, 54]), width=33)
    check(sketch.pixels, polygons, within=0.03)


def test_little_boxes_in_the_gaps_are_no_cells():
    sketch, polygons = boxed(pitch=80, width=42)
    little = shrunk(polygons, 0.3)
    draw_boxes(sketch, little[[col < 4 for _, col in FIVE.cells]] + (40, 0))
    draw_boxes(sketch, little[:20] + np.array([0, 40]))
    check(sketch.pixels, polygons, within=0.03)


def test_a_filled_box_is_a_cell():
    sketch, polygons = boxed(width=40)
    sketch.fill(polygons[[0, 8, 24]], (200, 200, 200), 0.66)
    check(sketch.pixels, polygons, within=0.03)


def test_a_newspapers_boxes_among_print_and_notes():
    sketch, polygons = boxed(margin=90)
    sketch.prose(0, 0, lines=5)
    sketch.prose(0, 405, lines=5)
    for corners in polygons[5::3]:
        sketch.write("245", corners[:2].mean(axis=0) + np.array([0, 10]), 11)
    check(*photographed(sketch.pixels, polygons, degrees=12, tilt=0.25, curl=0.015), within=0.06)


def test_keys_that_stand_apart_are_no_board():
    sketch, polygons = page_for(Board.rectangle(4, 3), 80)
    draw_boxes(sketch, shrunk(polygons, 0.5))
    sketch.number(shrunk(polygons, 0.5))
    assert find_grids(sketch.pixels) == []
