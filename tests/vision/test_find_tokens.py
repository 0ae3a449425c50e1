import cv2
import numpy as np
import pytest

from gridsight_puzzles.board import Board
from gridsight_vision.finders import find_grids
from support.finding import check, page_for
from support.sketches import BLACK, WHITE, Sketch, photographed, place, shrunk, squares

ISLANDS = squares("#.#..#.#", ".#..#...", "#.#..#.#", "........", ".#..#.#.", "#......#", "..#...#.")
BOARD = Board.rectangle(7, 8)
ON_BOARD = [BOARD.index[position] for position in ISLANDS.cells]


def draw_discs(sketch, polygons, radius, paper=WHITE):
    for centre in np.rint(polygons.mean(axis=1)).astype(int):
        cv2.circle(sketch.pixels, centre, radius, paper, -1, cv2.LINE_AA)
        cv2.circle(sketch.pixels, centre, radius, BLACK, 2, cv2.LINE_AA)
    sketch.number(polygons, BLACK if paper == WHITE else WHITE)


def islands(radius=19, paper=WHITE):
    sketch, polygons = page_for(BOARD, 44)
    draw_discs(sketch, polygons[ON_BOARD], radius, paper)
    return sketch, polygons


@pytest.mark.parametrize(("radius", "paper"), [(16, WHITE), (25, WHITE), (19, BLACK)])
def test_numbered_discs_make_a_rectangle_of_cells(radius, paper):
    sketch, polygons = islands(radius, paper)
    (grid,) = check(sketch.pixels, polygons)
    assert grid.board == BOARD


def test_discs_follow_perspective():
    sketch, polygons = islands()
    check(*photographed(sketch.pixels, polygons, degrees=14, tilt=0.2, curl=0.01), within=0.1)


def test_guide_lines_through_the_discs_are_not_the_cells():
    sketch, polygons = page_for(BOARD, 44)
    guides = Board.rectangle(6, 7)
    sketch.rule(guides, place(guides, 44, 52), (170, 170, 170), border=1)
    draw_discs(sketch, polygons[ON_BOARD], 17)
    check(sketch.pixels, polygons)


def test_bridges_hide_no_disc():
    sketch, polygons = page_for(BOARD, 44)
    centres = polygons[ON_BOARD].mean(axis=1)
    for first, second in ((0, 1), (1, 2), (0, 6), (3, 9), (9, 14)):
        sketch.line(centres[first], centres[second], width=3)
    draw_discs(sketch, polygons[ON_BOARD], 19)
    check(sketch.pixels, polygons)


@pytest.mark.parametrize("left", [470, 490])
def test_two_boards_side_by_side(left):
    sketch, boards = Sketch(880, 370), [place(BOARD, 44, (x, 30)) for x in (30, left)]
    for polygons in boards:
        draw_discs(sketch, polygons[ON_BOARD], 19)
    check(sketch.pixels, *boards)


def test_discs_drawn_by_hand_keep_their_rows_and_columns():
    rng, sketch = np.random.default_rng(0), Sketch(620, 520)
    rows, cols = np.array([50, 125, 185, 0, 290, 385, 450]), np.array([50, 110, 200, 0, 290, 370, 470, 545])
    centres = np.array([(cols[col], rows[row]) for row, col in ISLANDS.cells])
    centres += rng.integers(-8, 9, centres.shape)
    draw_discs(sketch, centres[:, None] + place(Board.rectangle(1, 1), 50, -25), 26)
    (grid,) = find_grids(sketch.pixels)
    cells = [grid.board.index[row - (row > 3), col - (col > 3)] for row, col in ISLANDS.cells]
    assert np.abs(grid.centres[cells] - centres).max() < 3


@pytest.mark.parametrize("shape", [(4, 3), (5, 4), (2, 5)])
def test_round_keys_are_no_board(shape):
    sketch, polygons = page_for(Board.rectangle(*shape), 60)
    draw_discs(sketch, polygons, 22)
    assert find_grids(sketch.pixels) == []


def test_noughts_are_no_discs():
    sketch, polygons = page_for(BOARD, 60)
    for centre in polygons[ON_BOARD].mean(axis=1).astype(int):
        cv2.ellipse(sketch.pixels, centre, (11, 14), 0, 0, 360, BLACK, 4, cv2.LINE_AA)
    assert find_grids(sketch.pixels) == []


def test_round_clues_do_not_widen_the_board_within_them():
    sketch, inner = Sketch(380, 380), Board.rectangle(5, 5)
    polygons = place(inner, 50, 65)
    sketch.rule(inner, polygons)
    draw_discs(sketch, np.concatenate([polygons[:5] - (0, 50), polygons[::5] - (50, 0)]), 18)
    check(sketch.pixels, polygons)


def test_tiles_with_no_lines_fill_their_panel():
    board = Board.rectangle(8, 9)
    sketch, polygons = page_for(board, 44, page=(40, 40, 40))
    sketch.fill(polygons, BLACK)
    tiles = polygons[[board.index[row + 1, col] for row, col in ISLANDS.cells]]
    sketch.fill(tiles, (20, 110, 20))
    sketch.number(shrunk(tiles, 0.9), WHITE)
    check(sketch.pixels, polygons, within=0.07)


def test_the_round_digits_of_a_keypad_are_no_discs():
    sketch, polygons = Sketch(640, 370), place(BOARD, 44, 30)
    draw_discs(sketch, polygons[ON_BOARD], 19)
    for centre, digit in zip(np.add(polygons[[7, 23, 39]].mean(axis=1), (159, 17)), "689", strict=True):
        cv2.putText(sketch.pixels, digit, centre.astype(int), cv2.FONT_HERSHEY_SIMPLEX, 1.7, BLACK, 3)
    check(sketch.pixels, polygons)


def test_discs_may_take_nearly_all_crossings_if_they_stand_unevenly_apart():
    board = Board.rectangle(9, 8)
    sketch, polygons = page_for(board, 44)
    spots = [(row, col) for row in (0, 2, 5, 8) for col in (0, 2, 5, 7) if row != 2 or col in (0, 7)]
    draw_discs(sketch, polygons[[board.index[spot] for spot in spots]], 19)
    check(sketch.pixels, polygons)


def test_empty_columns_do_not_part_a_board_into_narrow_halves():
    half, board = (
        ("#.#.#", ".#...", "#..#.", ".....", ".#..#", "#....", "..#..", ".....", "#...#"),
        Board.rectangle(9, 12),
    )
    sketch, polygons = page_for(board, 44)
    discs = squares(*(f"{row}..{row}" for row in half))
    draw_discs(sketch, polygons[[board.index[spot] for spot in discs.cells]], 19)
    check(sketch.pixels, polygons)
