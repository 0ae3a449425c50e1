import cv2
import numpy as np
import pytest

from gridsight_puzzles import geometry
from gridsight_puzzles.board import Board
from gridsight_vision.finders import find_grids
from support.finding import check, page_for, ruled
from support.sketches import BLACK, WHITE, Sketch, hexagon, photographed, place, shrunk, squares, triangles

NINE, SIX = Board.rectangle(9, 9), Board.rectangle(6, 6)
NET = squares(
    "..###.....", "..###.....", "##########", "##########", "##########", ".......###", ".......###"
)
BOARDS = {
    "square": Board.rectangle(5, 7),
    "net": NET,
    "pointy": hexagon(3),
    "flat-top": hexagon(3, turned=True),
    "triangles": triangles(11, 6),
    "turned triangles": triangles(11, 6, turned=True),
}
GREY, BLUE = (150, 150, 150), (40, 90, 200)


@pytest.mark.parametrize("name", BOARDS)
def test_a_board_comes_back_upright_and_in_reading_order(name):
    board = BOARDS[name]
    sketch, polygons = ruled(board, pitch=50)
    sketch.number(shrunk(polygons[::4], 0.7))
    (grid,) = check(sketch.pixels, polygons)
    assert (grid.board.tiling, grid.board.turned) == (board.tiling, board.turned)
    assert np.abs(place(grid.board, 50, 30) - grid.polygons).max() < 2
    heights_first = [(round(y, 3), x) for x, y in geometry.centres(grid.board)]
    assert heights_first == sorted(heights_first)
    assert set(grid.board.origin) <= {0, 1}


@pytest.mark.parametrize(("name", "degrees"), list(zip(BOARDS, (30, -100, 10, 170, -8, 55), strict=True)))
def test_polygons_follow_perspective_and_curl(name, degrees):
    sketch, polygons = ruled(BOARDS[name], margin=40)
    (grid,) = check(*photographed(sketch.pixels, polygons, degrees, tilt=0.25, curl=0.02), within=0.07)
    (right_x, right_y), (down_x, down_y) = grid.frames.mean(axis=0)
    assert right_x * down_y > right_y * down_x
    assert abs(np.degrees(np.arctan2(right_y - down_x, right_x + down_y))) < (
        45 if name in ("square", "net") else 16
    )


STYLES = {
    "faint": {"colour": (235, 235, 235), "border": 1},
    "yellow": {"colour": (255, 230, 0), "width": 2},
    "heavy": {"width": 6, "border": 8},
    "borderless": {"border": 0},
    "dashed": {"dashes": ((0, 0.12), (0.3, 0.42), (0.58, 0.7), (0.88, 1))},
}


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("board", [SIX, hexagon(3)], ids=["square", "hex"])
def test_lines_of_any_style_light_or_dark(board, style):
    sketch, polygons = ruled(board, **STYLES[style])
    sketch.number(polygons[::5])
    check(sketch.pixels, polygons)
    check(255 - sketch.pixels, polygons)


def test_a_small_board_with_broken_lines_discs_and_no_border():
    sketch, polygons = ruled(Board.rectangle(4, 4), 110, colour=GREY, border=0, dashes=((0.17, 0.83),))
    for centre in polygons[[0, 6, 9, 15]].mean(axis=1).astype(int):
        cv2.circle(sketch.pixels, centre, 44, (235, 235, 235), -1, cv2.LINE_AA)
    sketch.number(polygons[[0, 6, 9, 15]])
    check(sketch.pixels, polygons)


def test_dots_hide_no_faint_line():
    sketch, polygons = ruled(SIX, 60, colour=(220, 220, 220), border=0)
    middles = (polygons[:-6, 2] + polygons[:-6, 3]) / 2, (polygons[1::2, 0] + polygons[1::2, 3]) / 2
    for count, middle in enumerate(np.concatenate(middles).astype(int)):
        cv2.circle(sketch.pixels, middle, 9, WHITE if count % 3 else BLACK, -1, cv2.LINE_AA)
        cv2.circle(sketch.pixels, middle, 9, BLACK, 1, cv2.LINE_AA)
    check(sketch.pixels, polygons)


@pytest.mark.parametrize("size", [0.92, 0.7])
@pytest.mark.parametrize(
    "board", [SIX, hexagon(3, without=[(1, 0)])], ids=["square", "hex with a tile missing"]
)
def test_tiles_meet_in_the_middle_of_their_gaps(board, size):
    sketch, polygons = page_for(board, page=(225, 225, 225))
    sketch.fill(polygons, BLUE, size)
    sketch.number(polygons[::5], WHITE)
    check(sketch.pixels, polygons, within=0.07)


def test_a_tile_that_differs_from_the_page_only_in_hue():
    sketch, polygons = page_for(hexagon(3), page=(200, 200, 200))
    sketch.fill(polygons, WHITE, 0.9)
    sketch.fill(polygons[:2], (170, 205, 228), 0.92)
    check(sketch.pixels, polygons, within=0.07)


def test_bevelled_tiles():
    sketch, polygons = page_for(NINE, 24, page=(200, 200, 200))
    for a, b, c, d in shrunk(polygons, 0.88):
        for start, end, colour in ((a, b, WHITE), (a, d, WHITE), (b, c, (110,) * 3), (d, c, (110,) * 3)):
            sketch.line(start, end, colour, 2)
    check(sketch.pixels, polygons, within=0.12)


def test_a_chequerboard_needs_no_lines():
    sketch, polygons = page_for(SIX, page=GREY)
    sketch.fill(polygons, WHITE)
    sketch.fill(polygons[[sum(position) % 2 == 0 for position in SIX.cells]], (200, 220, 240))
    check(sketch.pixels, polygons)


@pytest.mark.parametrize("gap", [4, 9])
def test_gaps_between_boxes_do_not_split_a_board(gap):
    polygons = place(NINE, 44, 30) + gap * (np.array(NINE.cells)[:, None, ::-1] // 3)
    sketch = Sketch(480, 480, page=(60, 60, 70))
    sketch.fill(polygons, WHITE, 0.93)
    sketch.number(polygons[::4])
    check(sketch.pixels, polygons, within=0.18)


def test_a_highlight_may_hide_the_lines_of_a_row_and_a_column():
    sketch, polygons = ruled(NINE, colour=(215, 215, 215))
    sketch.fill(polygons[[row == 4 or col == 6 for row, col in NINE.cells]], (215, 215, 215))
    check(sketch.pixels, polygons)


def test_a_wide_hole_is_left_out_but_a_ringed_one_is_a_cell():
    wide = [(1, 0), (2, 0)]
    sketch, _ = ruled(hexagon(4, without=[*wide, (-2, 1)]))
    check(sketch.pixels, place(hexagon(4, without=wide), 40, 30))


def test_letters_around_a_net_are_not_cells():
    sketch, polygons = ruled(NET, margin=40)
    for cell, across in enumerate(NET.across):
        for side in (side for side, other in enumerate(across) if other is None and cell % 2):
            outside = polygons[cell, side] + polygons[cell, (side + 1) % 4] - polygons[cell].mean(axis=0)
            sketch.write("ABCDE"[cell % 5], outside, 20)
    check(sketch.pixels, polygons)


@pytest.mark.parametrize("margin", [-6, 0, 5, 40])
@pytest.mark.parametrize("name", ["square", "net", "pointy", "flat-top"])
def test_the_pictures_edge_neither_makes_nor_takes_cells(name, margin):
    sketch, polygons = ruled(BOARDS[name], margin=margin)
    check(sketch.pixels, polygons, within=0.07)


def test_a_margin_one_cell_wide_on_a_dark_table_is_not_a_row():
    sketch, polygons = page_for(SIX, margin=100, page=(40, 40, 40))
    sketch.fill(place(Board.rectangle(1, 1), 320, 60), WHITE)
    sketch.rule(SIX, polygons)
    check(sketch.pixels, polygons)


@pytest.mark.parametrize("gap", [14, 24, 40])
def test_a_solution_beside_its_puzzle(gap):
    board = Board.rectangle(7, 7)
    puzzle, solution = place(board, 40, 6), place(board, 40, (286 + gap, 6))
    sketch = Sketch(600 + gap, 330, page=GREY)
    sketch.fill(place(Board.rectangle(1, 1), (572 + gap, 292), 0), WHITE)
    black = squares("..####.", "###..#.", "#.####.", "#.#..##", "###..#.", "..####.", "..#..#.")
    sketch.fill(solution[[board.index[position] for position in black.cells]], BLACK)
    sketch.rule(board, puzzle)
    sketch.rule(board, solution)
    check(sketch.pixels, puzzle, solution, within=0.12)


def test_an_article_beside_a_board_adds_no_cells():
    polygons = place(NINE, 40, 20)
    sketch = Sketch(520, 520)
    sketch.rule(NINE, polygons, colour=(110, 110, 110))
    sketch.prose(386, 10, lines=22)
    sketch.prose(10, 382, lines=7)
    sketch.line((420, 0), (420, 380))
    check(*photographed(sketch.pixels, polygons, degrees=4, tilt=0.1), within=0.07)


@pytest.mark.parametrize("gap", [9, 13, 40])
def test_a_keypad_in_line_with_the_board_is_not_joined_to_it(gap):
    polygons, keys = place(NINE, 40, 20), place(Board.rectangle(1, 9), 40, (20, 380 + gap))
    sketch = Sketch(400, 520, page=(205, 210, 220))
    sketch.fill(np.concatenate([polygons, keys]), WHITE, 0.9)
    sketch.number(np.concatenate([polygons[::4], keys]))
    check(sketch.pixels, polygons, within=0.12)


def test_a_page_of_mixed_boards_is_read_row_by_row():
    sketch = Sketch(1240, 1750)
    layout = (
        (hexagon(4), 50, (80, 140)),
        (NINE, 56, (660, 100)),
        (NET, 22, (90, 900)),
        (triangles(13, 8), 70, (600, 860)),
    )
    boards = [place(*each) for each in layout]
    for (board, _, _), polygons in zip(layout, boards, strict=True):
        sketch.rule(board, polygons)
    sketch.prose(80, 1450, lines=8, height=20)
    check(sketch.pixels, *boards)


@pytest.mark.parametrize(("cells", "pitch"), [(12, 11), (5, 700)])
def test_cells_of_any_size(cells, pitch):
    sketch, polygons = ruled(
        Board.rectangle(cells, cells), pitch, width=1 + pitch // 100, border=1 + pitch // 50
    )
    check(sketch.pixels, polygons)


def test_ten_thousand_cells():
    sketch = Sketch(1640, 1640)
    sketch.pixels[20:1621:16, 20:1621] = sketch.pixels[20:1621, 20:1621:16] = 0
    (grid,) = find_grids(sketch.pixels)
    assert grid.board == Board.rectangle(100, 100)
    assert np.abs(grid.polygons - place(grid.board, 16, 20)).max() < 1


def test_cells_need_not_be_square():
    polygons = place(SIX, (70, 40), 20)
    sketch = Sketch(460, 280)
    sketch.rule(SIX, polygons)
    check(sketch.pixels, polygons)


@pytest.mark.parametrize("shape", [(3, 3), (4, 3), (2, 5), (4, 4)])
def test_a_keypad_alone_is_no_grid(shape):
    sketch, keys = page_for(Board.rectangle(*shape), 70, margin=60)
    sketch.fill(keys, BLUE, 0.88)
    sketch.number(keys, WHITE)
    assert find_grids(sketch.pixels) == []


@pytest.mark.parametrize("size", [(1, 1), (2, 3000), (30, 30), (300, 400), (9000, 26)])
def test_blank_pictures_and_noise_hold_no_grid(size):
    assert find_grids(Sketch(*size).pixels) == []
    assert find_grids(np.random.default_rng(1).integers(0, 256, (*size, 3), np.uint8)) == []


def test_prose_is_no_grid():
    sketch = Sketch(500, 400)
    sketch.prose(5, 5, lines=22)
    assert find_grids(sketch.pixels) == []


def test_black_cells_at_the_edge_of_a_tight_crop_are_not_the_page():
    sketch, polygons = ruled(SIX, margin=0)
    sketch.fill(polygons[[2, 3, 4, 13, 19, 26, 29, 35]], BLACK)
    check(sketch.pixels, polygons, within=0.08)


def test_a_thumbnail_gives_its_cells_rather_than_its_boxes():
    sketch, polygons = ruled(NINE, 80, margin=8, colour=(200, 200, 200), width=4)
    boxes = Board.rectangle(3, 3)
    sketch.rule(boxes, place(boxes, 240, 8), width=12, border=12)
    sketch.number(polygons[::2])
    small = cv2.resize(sketch.pixels, None, fx=0.25, fy=0.25, interpolation=cv2.INTER_AREA)
    check(small, (polygons + 0.5) / 4 - 0.5)


def test_a_plain_board_does_not_hide_a_dashed_one_beside_it():
    sketch = Sketch(760, 420)
    plain, dashed = place(NINE, 40, 30), place(SIX, 50, (420, 30))
    sketch.rule(NINE, plain)
    sketch.rule(SIX, dashed, dashes=((0.1, 0.4), (0.6, 0.9)))
    check(sketch.pixels, plain, dashed)


def test_bold_blocks_do_not_hide_the_pale_cells_within_them():
    board, blocks = Board.rectangle(25, 25), Board.rectangle(5, 5)
    sketch, polygons = page_for(board, 26, page=GREY)
    sketch.rule(board, polygons, colour=WHITE)
    sketch.rule(blocks, place(blocks, 130, 30), width=2)
    check(sketch.pixels, polygons, within=0.1)


@pytest.mark.parametrize(("grey", "width"), [(160, 7), (245, 2)])
def test_cage_borders_may_outnumber_the_thin_lines(grey, width):
    sketch, polygons = ruled(SIX, 60, colour=(grey,) * 3, border=width)
    domino = Board.rectangle(2, 1)
    for corners in polygons[[row % 2 == 0 for row, _ in SIX.cells]]:
        sketch.rule(domino, place(domino, 60, corners[0]), (grey,) * 3, border=width)
    check(sketch.pixels, polygons)


@pytest.mark.parametrize(("pitch", "spacing"), [(44, 8), (45, 5), (95, 13)])
def test_a_honeycomb_of_fine_dotted_lines(pitch, spacing):
    board, rng = hexagon(4), np.random.default_rng(0)
    sketch, polygons = page_for(board, pitch)
    for corners, across in zip(polygons, board.across, strict=True):
        for side in (side for side in range(6) if side < 3 or across[side] is None):
            start, end = corners[side], corners[(side + 1) % 6]
            step = spacing / np.linalg.norm(end - start)
            for share in np.arange(rng.uniform(0, step), 1, step):
                cv2.circle(sketch.pixels, np.rint(start + share * (end - start)).astype(int), 1, GREY, -1)
    sketch.number(shrunk(polygons[::4], 0.7))
    check(sketch.pixels, polygons, within=0.07)


@pytest.mark.parametrize(("rows", "cols"), [(3, 3), (3, 2)])
def test_glyphs_show_the_cells_where_only_boxes_are_drawn(rows, cols):
    side, boxes = rows * cols, Board.rectangle(rows, cols)
    sketch, polygons = page_for(Board.rectangle(side, side), 44)
    sketch.rule(boxes, place(boxes, 44 * np.array([rows, cols]), 30), width=2)
    sketch.number(polygons[np.random.default_rng(0).random(side * side) < 0.45])
    check(sketch.pixels, polygons, within=0.07)


def test_a_small_board_with_notes_is_not_taken_for_boxes():
    sketch, polygons = ruled(Board.rectangle(4, 4), 110)
    sketch.number(polygons[::3])
    for corners in polygons[1::3]:
        sketch.number(shrunk(place(Board.rectangle(2, 2), 50, corners[0] + 5), 0.6))
    check(sketch.pixels, polygons)
