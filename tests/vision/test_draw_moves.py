"""KAMI's markers, steps and region graph."""

import io
from functools import cache
from itertools import combinations
from random import Random

import cv2
import numpy as np
import pytest
from PIL import Image

from benchmarks.kami_levels import SCREEN, flood_it
from benchmarks.synthetic.drawing.kami_screens import Screen, draw_screen
from benchmarks.synthetic.setters.kami import SQUARES, random_level
from gridsight_puzzles import geometry
from gridsight_puzzles.answers.moves import play, region, regions
from gridsight_puzzles.board import Board
from gridsight_puzzles.genres.kami import Kami
from gridsight_puzzles.marks.colour import colour_rgb
from gridsight_puzzles.outcome import Move
from gridsight_puzzles.puzzle import Puzzle
from gridsight_solvers.effort import Effort
from gridsight_solvers.kami import solve
from gridsight_vision.drawing.moves.graph_layout import laid_out
from gridsight_vision.drawing.moves.markers import place_markers
from gridsight_vision.drawing.moves.region_graph import draw_region_graph
from gridsight_vision.drawing.moves.steps import step_frames, steps_gif, steps_sheet
from gridsight_vision.drawing.moves.taps import draw_moves, tap_points
from gridsight_vision.finders.kami import read_kami
from gridsight_vision.grid import Grid
from gridsight_vision.printing.raster import picture_of

PITCH = 60
BOARD_HEIGHT = 14 * PITCH


def moves_for(puzzle):
    return solve(Kami(), puzzle, Effort(engine="greedy")).solution.moves


@cache
def game(seed=1, board=SCREEN, **style):
    puzzle = random_level(Random(seed), board)
    pixels, centres = draw_screen(puzzle, Screen(pitch=PITCH, **style), Random(0))
    offsets = np.array(geometry.outlines(puzzle.board)) - np.array(geometry.centres(puzzle.board))[:, None]
    return (
        Image.fromarray(pixels),
        Grid(puzzle.board, centres[:, None] + offsets * PITCH),
        puzzle,
        moves_for(puzzle),
    )


def cell_at(grid, point):
    return int(np.argmax([cv2.pointPolygonTest(p.astype(np.float32), point, True) for p in grid.polygons]))


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("board", [SCREEN, SQUARES], ids=["triangles", "squares"])
def test_taps_are_well_inside_the_region_as_it_is_at_that_move(seed, board):
    image, grid, puzzle, moves = game(seed, board, toolbar="none")
    taps = tap_points(grid, puzzle, moves, image.size)
    for (x, y), move, state in zip(taps, moves, play(puzzle, moves), strict=False):
        around = [(x + dx, y + dy) for dx in (-4, 4) for dy in (-4, 4)]
        assert {cell_at(grid, point) for point in around} <= region(puzzle.board, state, move.cell)


@pytest.mark.parametrize("position", [(28, 4), (0, 5), (14, 0), (28, 9)])
def test_a_cut_cell_is_tapped_where_it_shows(position):
    image, grid, _, _ = game(2, margin=-0.6)
    cell = grid.board.index[position]
    puzzle = Puzzle("kami", grid.board, tuple(int(other == cell) for other in range(len(grid.board))))
    (marker,), radius = place_markers(grid, puzzle, [Move(cell, 0)], image.size)
    assert cv2.pointPolygonTest(grid.polygons[cell].astype(np.float32), tuple(marker.tap), True) > -1
    assert 0 <= marker.tap[0] < image.width
    assert 0 <= marker.tap[1] < BOARD_HEIGHT
    assert (marker.centre > 0.5 * radius).all()
    assert (marker.centre < np.array([image.width, BOARD_HEIGHT]) - 0.5 * radius).all()


def test_no_marker_hides_another_even_when_one_cell_is_painted_again_and_again():
    puzzle = Puzzle("kami", Board.rectangle(7, 7), tuple(int(cell == 24) for cell in range(49)))
    image, grid = picture_of(Kami(), puzzle)
    markers, radius = place_markers(
        grid, puzzle, [Move(24, colour) for colour in (2, 3, 1, 2, 0)], image.size
    )
    assert {cell_at(grid, tuple(marker.tap)) for marker in markers} == {24}
    assert min(np.linalg.norm(a.centre - b.centre) for a, b in combinations(markers, 2)) > 1.85 * radius


def test_markers_are_in_the_colour_to_paint_on_an_untouched_original():
    image, grid, puzzle, moves = game()
    before = image.copy()
    drawn = draw_moves(image, grid, puzzle, moves)
    assert (image, drawn.size) == (before, before.size)
    markers, radius = place_markers(grid, puzzle, moves, image.size)
    for marker, move in zip(markers, moves, strict=True):
        x, y = marker.centre.round().astype(int)
        assert drawn.getpixel((x, y - round(0.65 * radius))) == puzzle.palette[move.colour].rgb


def test_a_single_move_lights_up_its_region():
    image, grid, puzzle, moves = game()
    drawn = np.asarray(draw_moves(image, grid, puzzle, moves[:1]), int)
    lit = region(puzzle.board, play(puzzle, ())[0], moves[0].cell)
    x, y = grid.centres.clip(0).astype(int).T
    dimmed = drawn[y, x].sum(axis=1) < 0.8 * np.asarray(image, int)[y, x].sum(axis=1)
    assert np.delete(dimmed, list(lit)).mean() > 0.95
    assert dimmed[list(lit)].mean() < 0.5


def test_each_frame_shows_the_board_after_its_move_and_leaves_the_toolbar_alone():
    image, grid, puzzle, moves = game()
    frames = step_frames(image, grid, puzzle, moves)
    assert frames[0] == image
    for frame, state in zip(frames, play(puzzle, moves), strict=True):
        pixels = np.asarray(frame)
        assert (pixels[BOARD_HEIGHT + 3 :] == np.asarray(image)[BOARD_HEIGHT + 3 :]).mean() > 0.97
        assert np.mean(np.equal(next(read_kami(pixels)).puzzle.clues, state)) > 0.98


def test_a_clean_drawing_is_repainted_to_its_very_edge():
    board = Board("triangle", tuple((row, col) for row in range(5) for col in range(4)))
    puzzle = Puzzle("kami", board, tuple(int(row > 1) for row, _ in board.cells))
    image, grid = picture_of(Kami(), puzzle)
    last = step_frames(image, grid, puzzle, [Move(0, 1)])[-1]
    outer_half = ((grid.centres[1] + grid.polygons[1, 0]) / 2).round().astype(int)
    assert np.allclose(last.getpixel(tuple(outer_half)), colour_rgb(puzzle, 1), atol=20)


def test_the_sheet_and_the_animation_hold_every_frame():
    image, grid, puzzle, moves = game()
    frames = step_frames(image, grid, puzzle, moves)
    sheet = steps_sheet(frames, puzzle, moves)
    assert sheet.width * sheet.height > len(frames) * 640 * 640 * image.width / image.height
    animation = Image.open(io.BytesIO(steps_gif(frames)))
    assert (animation.format, animation.n_frames) == ("GIF", len(moves) + 1)


def test_a_board_that_is_already_won_has_one_frame():
    puzzle = flood_it(3, 1, seed=0)
    frames = step_frames(*picture_of(Kami(), puzzle), puzzle, ())
    assert Image.open(io.BytesIO(steps_gif(frames))).n_frames == 1
    assert steps_sheet(frames, puzzle, ()).width > 0


def count_nodes(image, puzzle):
    """Only the nodes keep their colours at full strength."""
    pixels = np.asarray(image)
    masks = ((pixels == colour_rgb(puzzle, colour)).all(axis=-1) for colour in set(puzzle.clues))
    discs = (
        cv2.findContours(mask.astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0] for mask in masks
    )
    return sum(cv2.contourArea(disc) > 150 for found in discs for disc in found)


def test_the_region_graph_has_a_node_for_each_region_over_the_picture():
    image, grid, puzzle, _ = game()
    drawn = draw_region_graph(Kami(), puzzle, image, grid)
    assert drawn.size == image.size
    assert count_nodes(drawn, puzzle) == len(regions(puzzle.board, puzzle.clues))


@pytest.mark.parametrize(
    "puzzle",
    [
        flood_it(5, 3, seed=0),
        Puzzle("kami", Board.graph(7, [(0, 1), (1, 2), (2, 0), (2, 3), (4, 5)]), (0, 1, 2, 2, 0, 1, 0)),
        Puzzle("kami", Board.graph(1, []), (0,)),
    ],
    ids=["squares", "graph in parts", "one node"],
)
def test_the_region_graph_of_a_text_puzzle_stands_alone(puzzle):
    assert count_nodes(draw_region_graph(Kami(), puzzle), puzzle) == len(regions(puzzle.board, puzzle.clues))


@pytest.mark.parametrize("side", [4, 22])
def test_a_mesh_is_laid_out_flat(side):
    edges = list(Board.rectangle(side, side).edges)
    places = laid_out(side * side, edges)
    lengths = np.linalg.norm(np.diff(places[edges], axis=1), axis=-1)
    assert 0.7 < np.median(lengths) < 1.5
    assert np.linalg.norm(places[0] - places[-1]) > side
