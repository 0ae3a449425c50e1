"""What lies at a board's rim or beside it, and is or is not part of it."""

import cv2
import numpy as np
import pytest

from gridsight_puzzles.board import Board
from support.finding import check, page_for, ruled
from support.sketches import BLACK, WHITE, Sketch, hexagon, photographed, place, shrunk

SIX, NINE = Board.rectangle(6, 6), Board.rectangle(9, 9)
DARK = (30, 40, 50)


def where(board, wanted):
    return np.array([wanted(row, col) for row, col in board.cells])


@pytest.mark.parametrize("overhang", [10, 32])
def test_lines_that_overhang_the_border_make_no_cells(overhang):
    sketch, polygons = page_for(NINE, margin=60)
    for at in range(60, 421, 40):
        sketch.line((at, 60 - overhang), (at, 420 + overhang))
        sketch.line((60 - overhang, at), (420 + overhang, at))
    sketch.number(polygons[::4])
    check(sketch.pixels, polygons)


def test_a_dark_panel_of_tall_keys_is_not_the_boards_shading():
    sketch, polygons = Sketch(360, 700, DARK), place(SIX, 60, (0, 60))
    sketch.fill(polygons, WHITE)
    sketch.rule(SIX, polygons, (200, 200, 200), border=1)
    keys = Board.rectangle(2, 6)
    sketch.rule(keys, place(keys, (60, 120), (0, 420)), BLACK, border=1)
    check(sketch.pixels, polygons)


@pytest.mark.parametrize("page", [WHITE, BLACK])
def test_black_clue_blocks_are_cells(page):
    board = Board.rectangle(7, 7)
    sketch, polygons = page_for(board, 50, page=page)
    blocks = where(board, lambda row, col: row * col == 0 or (row, col) in ((1, 1), (3, 3), (3, 4), (5, 2)))
    sketch.fill(polygons[~blocks], WHITE)
    sketch.fill(polygons[blocks], BLACK)
    sketch.rule(board, polygons, border=1)
    for corners in polygons[blocks][1:]:
        sketch.line(corners[0], corners[2], WHITE, 2)
        sketch.write("17", 0.7 * corners[1] + 0.3 * corners[3], 11, WHITE)
    check(sketch.pixels, polygons, within=0.07)


def test_discs_and_coordinates_are_no_clue_blocks():
    sketch, polygons = page_for(SIX, 50, margin=60)
    sketch.fill(polygons, (0, 110, 0))
    sketch.rule(SIX, polygons)
    for centre in polygons[::5].mean(axis=1).astype(int):
        cv2.circle(sketch.pixels, centre, 17, WHITE, -1, cv2.LINE_AA)
    sketch.number(np.concatenate([polygons[:6] - (0, 50), polygons[::6] - (50, 0)]))
    check(sketch.pixels, polygons)


def test_slashed_cells_are_no_triangles():
    sketch, polygons = ruled(NINE, 50)
    for corners in polygons[where(NINE, lambda row, col: row < 3 or col < 2)]:
        sketch.line(corners[0], corners[2])
    (grid,) = check(sketch.pixels, polygons)
    assert grid.board.tiling == "square"


@pytest.mark.parametrize(("colour", "every"), [(WHITE, 1), ((250, 220, 150), 2)])
def test_boxed_clues_round_a_board_are_no_cells(colour, every):
    board = Board.rectangle(7, 7)
    sketch, polygons = page_for(board, 50, page=DARK)
    rims = where(board, lambda row, col: (row in (0, 6)) + (col in (0, 6)))
    sketch.fill(polygons[rims == 0], WHITE, 0.9)
    sketch.fill(polygons[rims == 1], colour, 0.9)
    sketch.number(polygons[rims == 1][::every])
    check(sketch.pixels, polygons[rims == 0], within=0.07)


@pytest.mark.parametrize("is_played", [False, True])
def test_ruled_stacks_of_clues_are_no_cells(is_played):
    board, heights = Board.rectangle(11, 11), (1, 3, 2, 1, 1, 2, 3, 1)
    sketch, polygons = ruled(board, 36)
    clues = where(board, lambda *at: min(at) < 3 <= max(at) and min(at) >= 3 - heights[max(at) - 3])
    within = polygons[where(board, lambda *at: min(at) >= 3)]
    sketch.number(polygons[clues])
    for corners in shrunk(within[::8], 0.6) if is_played else ():
        sketch.line(corners[0], corners[2], width=2)
        sketch.line(corners[1], corners[3], width=2)
    check(sketch.pixels, within)


def test_a_full_first_row_and_column_are_no_clues():
    sketch, polygons = ruled(NINE)
    sketch.number(polygons[where(NINE, lambda row, col: row + col > 0 and (row * col) % 5 == 0)])
    check(sketch.pixels, polygons)


def test_a_frame_with_round_corners_keeps_its_corner_cells():
    sketch, polygons = ruled(SIX, 60, colour=(150, 150, 150), width=2, border=0)
    turns = np.linspace(0, 2 * np.pi, 80, endpoint=False) + 0.01
    way = np.stack([np.cos(turns), np.sin(turns)], axis=1)
    frame = 210 + 152 * np.sign(way) + 28 * way
    for start, end in zip(frame, np.roll(frame, 1, axis=0), strict=True):
        sketch.line(start, end, (150, 150, 150), 2)
    check(sketch.pixels, polygons, within=0.1)


def test_the_papers_edge_closes_no_notch_of_a_heavy_border():
    board = hexagon(3, turned=True)
    sketch, polygons = ruled(board, 70, margin=9, border=5)
    check(*photographed(sketch.pixels, polygons, degrees=3))


def test_wallpaper_that_runs_off_the_picture_is_no_board():
    sketch, polygons = Sketch(700, 420), place(NINE, 40, 30)
    sketch.rule(NINE, polygons)
    sketch.rule(NINE, place(NINE, 44, (450, -20)) @ np.array([[0.97, 0.1], [-0.1, 0.97]]), (200, 200, 200))
    check(sketch.pixels, polygons)


def test_an_icon_is_no_board():
    sketch, polygons = ruled(SIX, 70, margin=90)
    sketch.rule(SIX, place(SIX, 12, 6), border=1)
    sketch.number(shrunk(polygons[::5], 0.8))
    check(sketch.pixels, polygons)
