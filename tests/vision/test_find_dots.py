import cv2
import numpy as np
import pytest

from gridsight_puzzles.board import Board
from gridsight_vision.detectors.vertices import dotted_share
from gridsight_vision.finders import find_grids
from gridsight_vision.grid import Grid
from gridsight_vision.sampling import Sampler
from support.finding import check, page_for, ruled
from support.sketches import BLACK, WHITE, Sketch, hexagon, photographed, place, shrunk, triangles

SEVEN = Board.rectangle(7, 7)
BOARDS = {
    "square": Board.rectangle(5, 8),
    "pointy": hexagon(3, without=[(3, 0), (0, -3)]),
    "flat-top": hexagon(3, turned=True),
    "triangles": triangles(11, 6),
    "turned triangles": triangles(11, 6, turned=True),
}
GREY = (190, 190, 190)


def dot(sketch, polygons, radius):
    for x, y in np.unique(polygons.reshape(-1, 2).round(2), axis=0):
        if radius:
            cv2.circle(sketch.pixels, (round(16 * x), round(16 * y)), 16 * radius, BLACK, -1, cv2.LINE_AA, 4)
        else:
            sketch.pixels[round(y), round(x)] = BLACK


def dotted(board, pitch=44, radius=2, margin=40):
    sketch, polygons = page_for(board, pitch, margin)
    dot(sketch, polygons, radius)
    sketch.number(shrunk(polygons[::3], 0.6 if board.tiling == "triangle" else 0.8))
    return sketch, polygons


def outline(sketch, board, polygons, inside, **style):
    """Draws the loop around some cells."""
    for cell in inside:
        for side, other in enumerate(board.across[cell]):
            if other not in inside:
                sketch.line(polygons[cell, side], np.roll(polygons[cell], -1, axis=0)[side], **style)


@pytest.mark.parametrize("radius", [0, 2, 5])
@pytest.mark.parametrize("name", BOARDS)
def test_dots_of_any_size_make_an_upright_board(name, radius):
    board = BOARDS[name]
    sketch, polygons = dotted(board, 50, radius)
    (grid,) = check(sketch.pixels, polygons)
    assert (grid.board.tiling, grid.board.turned) == (board.tiling, board.turned)
    assert np.abs(place(grid.board, 50, 40) - grid.polygons).max() < 2


def test_light_dots_on_a_dark_page():
    sketch, polygons = dotted(SEVEN)
    check(255 - sketch.pixels, polygons)


@pytest.mark.parametrize(("name", "degrees"), list(zip(BOARDS, (30, 10, 170, -8, 55), strict=True)))
def test_dots_follow_perspective_and_curl(name, degrees):
    sketch, polygons = dotted(BOARDS[name])
    check(*photographed(sketch.pixels, polygons, degrees, tilt=0.25, curl=0.02))


def test_the_edge_of_a_shadow_hides_no_dot():
    sketch, polygons = dotted(SEVEN, radius=1)
    sketch.pixels[:, :42] //= 2
    check(cv2.GaussianBlur(sketch.pixels, (0, 0), 1), polygons)


def test_a_giant_board():
    sketch, polygons = dotted(Board.rectangle(45, 30), 26, 1)
    check(sketch.pixels, polygons)


@pytest.mark.parametrize("gap", [10, 22, 44])
def test_a_frame_and_a_caption_add_no_cells(gap):
    sketch, polygons = dotted(SEVEN, radius=1, margin=100)
    cv2.rectangle(sketch.pixels, (100 - gap,) * 2, (408 + gap,) * 2, BLACK, 3)
    sketch.prose(60, 412 + gap, lines=3)
    check(sketch.pixels, polygons)


@pytest.mark.parametrize("name", ["square", "flat-top", "triangles"])
def test_a_players_line_may_hide_dots(name):
    board = BOARDS[name]
    sketch, polygons = dotted(board, 50)
    outline(sketch, board, polygons, range(len(board) // 3), width=5)
    for x, y in polygons[-8::2, :2].mean(axis=1):
        sketch.line((x - 3, y - 3), (x + 3, y + 3))
        sketch.line((x - 3, y + 3), (x + 3, y - 3))
    check(sketch.pixels, polygons, within=0.07)


def test_scattered_strokes_leave_no_dot_with_all_its_neighbours_free():
    sketch, polygons = dotted(SEVEN, 50, 4)
    for corners in polygons[[row % 3 == 0 and col % 3 == 0 for row, col in SEVEN.cells]]:
        sketch.line(corners[0], corners[1], width=5)
    check(sketch.pixels, polygons, within=0.07)


def test_shaded_cells_may_hide_dots():
    sketch, polygons = dotted(SEVEN, radius=3)
    sketch.fill(polygons[[1, 2, 9, 14, 21, 22]], BLACK)
    check(sketch.pixels, polygons, within=0.07)


def test_guide_lines_that_a_player_has_partly_erased():
    sketch, polygons = dotted(SEVEN, radius=3)
    left = Board.rectangle(7, 4)
    sketch.rule(left, place(left, 44, 40), GREY, border=1)
    dot(sketch, polygons, 3)
    check(sketch.pixels, polygons)


def test_a_rule_above_a_honeycomb_closes_no_notch():
    sketch, polygons = dotted(BOARDS["flat-top"], 50, 3)
    sketch.line((0, 15), (sketch.pixels.shape[1], 15))
    check(sketch.pixels, polygons)


def test_a_blot_on_a_corner_loses_no_cell():
    sketch, polygons = dotted(SEVEN)
    sketch.fill(polygons[[0, 24]] - 22, WHITE, 0.5)
    check(sketch.pixels, polygons)


def test_a_board_of_dots_beside_a_ruled_one():
    sketch, ruling, dots = Sketch(760, 380), place(SEVEN, 44, 30), place(SEVEN, 44, (420, 30))
    sketch.rule(SEVEN, ruling)
    dot(sketch, dots, 2)
    sketch.number(dots[::3])
    check(sketch.pixels, ruling, dots)


@pytest.mark.parametrize("pitch", [6, 12, 30])
def test_halftones_and_dotted_paper_are_no_grid(pitch):
    sketch, polygons = page_for(Board.rectangle(20, 20), pitch)
    dot(sketch, polygons, 1)
    assert find_grids(sketch.pixels) == []


def test_a_table_of_small_numbers_is_no_lattice_of_dots():
    sketch, polygons = page_for(Board.rectangle(24, 24), 28)
    for centre, number in zip(
        polygons.mean(axis=1), np.random.default_rng(0).integers(40, size=576), strict=True
    ):
        sketch.write(str(number), centre, 9)
    assert find_grids(sketch.pixels) == []


def share(pixels, board, polygons):
    grid = Grid(board, polygons)
    return dotted_share(Sampler(pixels, grid), grid)


@pytest.mark.parametrize("name", BOARDS)
def test_dots_stand_out_from_the_lines_that_meet_them(name):
    board = BOARDS[name]
    sketch, polygons = ruled(board, 50, colour=GREY, width=2, border=2)
    assert share(sketch.pixels, board, polygons) < 0.15
    dot(sketch, polygons, 3)
    assert share(sketch.pixels, board, polygons) > 0.85
    assert share(255 - sketch.pixels, board, polygons) > 0.85


@pytest.mark.parametrize("name", BOARDS)
def test_crossings_in_a_photograph_are_no_dots(name):
    sketch, polygons = ruled(BOARDS[name], border=1)
    pixels, moved = photographed(sketch.pixels, polygons, degrees=5, tilt=0.1)
    assert share(pixels, BOARDS[name], moved) < 0.15


def test_the_gaps_between_round_tiles_are_no_dots():
    sketch, polygons = page_for(SEVEN, 60, page=(60, 60, 60))
    for corners in shrunk(polygons, 0.66).astype(np.int32):
        cv2.fillConvexPoly(sketch.pixels, corners, WHITE)
        cv2.polylines(sketch.pixels, [corners], True, WHITE, 17, cv2.LINE_AA)
    assert share(sketch.pixels, SEVEN, polygons) < 0.15
