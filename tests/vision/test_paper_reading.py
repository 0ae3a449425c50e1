"""Reads KAMI-like screens of our own, and compares them with the levels they were drawn from."""

from dataclasses import replace
from functools import cache
from random import Random

import cv2
import numpy as np
import pytest

from benchmarks.kami_levels import SCREEN
from benchmarks.synthetic.cases import random_kami
from benchmarks.synthetic.drawing.kami_screens import Screen, draw_screen
from benchmarks.synthetic.setters.kami import SQUARES, random_level
from gridsight_puzzles.board import Board
from gridsight_puzzles.puzzle import Puzzle, Rules, Swatch, in_cell
from gridsight_vision.finders.kami import read_kami

WHITE, PINK, PURPLE = (
    Swatch("white", (217, 213, 210)),
    Swatch("pink", (207, 69, 128)),
    Swatch("purple", (71, 38, 94)),
)


@cache
def level(board=SCREEN, seed=1):
    return random_level(Random(seed), board, empty_share=1)


def hand_made(colour_of, palette=(WHITE, PINK, PURPLE), limit=3):
    cells = tuple(position for position in SCREEN.cells if colour_of(*position) is not None)
    clues = tuple(colour_of(*position) for position in cells)
    return Puzzle("kami", Board("triangle", cells), clues, rules=Rules(move_limit=limit), palette=palette)


def stripes(row, col):
    return row // 6 % 3


def shot(puzzle, **style):
    return draw_screen(puzzle, Screen(**style), Random(0))


def read(image):
    return next(read_kami(image))


def assert_same_board(reading, puzzle, centres):
    """The same cells in the same places, with the colours perhaps numbered differently."""
    apart = np.linalg.norm(reading.grid.centres[:, None] - centres, axis=-1)
    true_cells = apart.argmin(axis=1).tolist()
    assert sorted(true_cells) == list(range(len(puzzle.board)))
    assert apart.min(axis=1).max() < 0.1 * reading.grid.pitch
    edges = {tuple(sorted((true_cells[a], true_cells[b]))) for a, b in reading.puzzle.board.edges}
    assert edges == set(puzzle.board.edges)
    renamed = {
        (seen, puzzle.clues[cell]) for seen, cell in zip(reading.puzzle.clues, true_cells, strict=True)
    }
    assert len(renamed) == len(set(puzzle.clues)) == len(set(reading.puzzle.clues))


def assert_read_exactly(image, puzzle, centres):
    reading = read(image)
    assert_same_board(reading, puzzle, centres)
    assert reading.puzzle.rules == puzzle.rules
    assert reading.doubts == ()
    return reading


STYLES = {
    "plain": {},
    "tall": {"toolbar": "block", "notch": 0.9},
    "wider than the screen": {"margin": -0.65, "notch": 0.5, "pitch": 90},
    "tall buttons": {"toolbar": "tall row", "margin": -0.5, "notch": 0.05, "band": 50},
    "tablet": {"margin": 1.4},
    "letterboxed": {"letterbox": 400},
    "sideways": {"quarters": 1},
    "upside down": {"quarters": 2},
    "scribbled on": {"scribbles": 12},
    "from a messenger": {"pitch": 44, "jpeg": 60},
}


@pytest.mark.parametrize("style", STYLES)
def test_triangles_are_read_on_any_screen(style):
    image, centres = shot(level(), **STYLES[style])
    reading = assert_read_exactly(image, level(), centres)
    assert reading.puzzle.clues == level().clues
    assert reading.puzzle.board.names == level().board.names


@pytest.mark.parametrize("style", [{}, {"light": 0.25}, {"quarters": 3, "letterbox": 150}])
def test_squares_are_read(style):
    image, centres = shot(level(SQUARES), toolbar="disc", **style)
    assert_read_exactly(image, level(SQUARES), centres)


@pytest.mark.parametrize("seed", range(6))
def test_random_screens_are_read(seed):
    assert_read_exactly(*random_kami(Random(seed)))


@pytest.mark.parametrize("board", [SCREEN, SQUARES], ids=["triangles", "squares"])
@pytest.mark.parametrize("quarters", [0, 1])
def test_a_picture_cropped_to_the_board_has_no_limit(board, quarters):
    image, centres = shot(level(board), toolbar="none", quarters=quarters)
    assert_read_exactly(image, replace(level(board), rules=Rules()), centres)


def test_a_small_window_on_a_busy_desktop_is_read():
    image, centres = shot(level(), pitch=50)
    desktop = np.full((1100, 1900, 3), (225, 228, 235), np.uint8)
    desktop[:60] = 40, 60, 120
    for y in range(140, 1080, 45):
        cv2.putText(desktop, "Some other window's text", (20, y), 0, 1.6, (20, 20, 20), 2)
    desktop[200 : 200 + image.shape[0], 1200 : 1200 + image.shape[1]] = image
    assert_read_exactly(desktop, level(), centres + np.array([1200, 200]))


def test_hatchings_stand_for_colours():
    puzzle = hand_made(lambda row, col: (row // 5 + col // 3) % 4, palette=(WHITE,) * 4)
    image, centres = shot(puzzle, hatched=True, pitch=70)
    reading = assert_read_exactly(image, puzzle, centres)
    names = [swatch.name for swatch in reading.puzzle.palette]
    assert names == ["light stripes", "dark stripes", "light checks", "dark checks"]


@pytest.mark.parametrize("toolbar", ["row", "none"])
def test_a_little_white_paper_is_told_from_much_empty_space(toolbar):
    def colour_of(row, col):
        return None if row < 9 else 0 if 13 <= row <= 15 and col in (4, 5) else 1 + row // 20

    puzzle = hand_made(colour_of, limit=None if toolbar == "none" else 3)
    image, centres = shot(puzzle, toolbar=toolbar)
    assert_read_exactly(image, puzzle, centres)


def test_a_corner_that_barely_shows_keeps_its_own_colour():
    puzzle = hand_made(lambda row, col: 2 if (row, col) in ((0, 0), (28, 9)) else row // 15)
    image, centres = shot(puzzle, margin=-0.6, notch=0.5, pitch=110)
    assert_read_exactly(image, puzzle, centres)


def test_the_palette_keeps_its_order_and_a_colour_that_is_gone():
    image, _ = shot(hand_made(lambda row, col: 2 * (col > 4)))
    puzzle = read(image).puzzle
    assert [swatch.name for swatch in puzzle.palette] == ["white", "pink", "purple"]
    assert set(puzzle.clues) == {0, 2}
    assert np.allclose([swatch.rgb for swatch in puzzle.palette], [WHITE.rgb, PINK.rgb, PURPLE.rgb], atol=8)


@pytest.mark.parametrize(("limit", "quarters"), [(6, 2), (9, 2), (1, 0), (17, 1), (40, 0)])
def test_the_counter_is_read_whichever_way_is_up(limit, quarters):
    image, _ = shot(hand_made(stripes, limit=limit), quarters=quarters)
    assert read(image).puzzle.rules.move_limit == limit


def test_moves_used_are_taken_from_the_target():
    image, _ = shot(level(SQUARES), toolbar="disc", moves_used=2)
    assert read(image).puzzle.rules == level(SQUARES).rules


def doubts_of(image):
    return " ".join(doubt.message for doubt in read(image).doubts)


def test_a_counter_at_zero_is_no_limit():
    image, _ = shot(hand_made(stripes, limit=0))
    assert read(image).puzzle.rules.move_limit is None
    assert "no moves left" in doubts_of(image)


def test_a_counter_that_is_blotted_out_is_a_doubt():
    image, _ = shot(hand_made(stripes))
    image[-70:-15, 58:98] = 30
    assert read(image).puzzle.rules.move_limit is None
    assert "counter could not be read" in doubts_of(image)


def test_a_toolbar_that_is_not_understood_is_a_doubt():
    image, _ = shot(hand_made(stripes))
    image[-75:-10, 160:205] = 30
    assert "beside the board" in doubts_of(image)


def test_a_row_of_buttons_is_known_by_its_dividers():
    image, centres = shot(level(), toolbar="tall row", notch=0.2, band=40)
    image[-110:-60, 162:202] = 30
    cv2.putText(image, "?", (172, -75 + len(image)), 0, 1, (255, 255, 255), 2)
    assert_read_exactly(image, level(), centres)


@pytest.mark.parametrize("swatch", [WHITE, PURPLE])
def test_a_flat_patch_in_a_colour_of_the_palette_is_paper_in_doubt(swatch):
    image, _ = shot(hand_made(stripes), grain=5)
    image[200:330, 180:320] = swatch.rgb
    reading = read(image)
    assert len(reading.puzzle.board) == len(SCREEN)
    (doubt,) = (doubt for doubt in reading.doubts if "flat patch" in doubt.message)
    assert np.abs(reading.grid.centres[list(doubt.cells)] - (250, 265)).max() < 75


def test_a_board_that_is_cut_short_is_a_doubt():
    image, _ = shot(hand_made(stripes))
    assert "less than a whole" in doubts_of(image[200:])


def test_a_notification_is_not_taken_for_empty_space():
    image, _ = shot(hand_made(lambda row, col: 1 + col % 2))
    image[35:160, 10:-10] = 235
    assert "cover" in doubts_of(image)


def test_a_cell_under_ink_is_a_choice_between_its_neighbours():
    puzzle = hand_made(lambda row, col: 1 + (row > 12) if col == 4 else 0)
    image, _ = shot(puzzle)
    cell = SCREEN.index[12, 4]
    cv2.fillConvexPoly(image, read(image).grid.polygons[cell].round().astype(np.int32), (0, 255, 0))
    cv2.line(image, (200, 362), (270, 358), (0, 0, 255), 9)
    (choice,) = read(image).choices
    assert {candidate.mark for candidate in choice} == {in_cell("clue", cell, colour) for colour in range(3)}


def test_shades_that_are_nearly_one_give_a_doubt_and_a_further_reading():
    greys = Swatch("a", (120, 120, 120)), Swatch("b", (170, 170, 170)), PINK
    image, _ = shot(hand_made(stripes, greys), toolbar="none", shading=0.02, light=0)
    readings = list(read_kami(image))
    assert "hard to tell apart" in readings[0].doubts[0].message
    assert {len(reading.puzzle.palette) for reading in readings} == {2, 3}
    assert readings[0].probability > readings[1].probability


FLOOD_COLOURS = np.array(
    [(230, 30, 30), (250, 230, 20), (30, 200, 60), (50, 80, 240), (240, 140, 20), (130, 20, 170)]
)


@pytest.mark.parametrize(
    ("rows", "cols", "pitch", "gap"), [(4, 4, 60, 0), (14, 14, 40, 0), (12, 20, 36, 2), (50, 50, 14, 0)]
)
def test_a_flat_colour_grid_is_read_with_the_rules_in_doubt(rows, cols, pitch, gap):
    colours = np.random.default_rng(0).integers(6, size=(rows, cols))
    board = FLOOD_COLOURS[colours].repeat(pitch, axis=0).repeat(pitch, axis=1).astype(np.uint8)
    board[np.arange(rows * pitch) % pitch < gap] = board[:, np.arange(cols * pitch) % pitch < gap] = 215
    image = np.pad(board, ((70, 55), (23, 23), (0, 0)), constant_values=215)
    cv2.putText(image, "0 / 25", (20, 45), 0, 1, (0, 0, 0), 2)
    puzzle = Puzzle("kami", Board.rectangle(rows, cols), tuple(colours.ravel().tolist()))
    reading = read(image)
    assert_same_board(
        reading, puzzle, (np.array(puzzle.board.cells)[:, ::-1] + 0.5) * pitch + np.array([23, 70])
    )
    (doubt,) = reading.doubts
    assert "rules were assumed" in doubt.message


def test_glare_makes_no_new_colour():
    assert_read_exactly(*random_kami(Random(1013)))


@pytest.mark.parametrize("limit", [2, 5, 17])
def test_the_counter_is_read_in_a_mirrored_picture(limit):
    image, _ = shot(hand_made(stripes, limit=limit))
    assert read(image[:, ::-1].copy()).puzzle.rules.move_limit == limit
