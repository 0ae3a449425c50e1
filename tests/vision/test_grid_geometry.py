import math

import numpy as np
import pytest

from gridsight_puzzles import geometry
from gridsight_puzzles.board import Board
from gridsight_vision.grid import Grid
from gridsight_vision.sampling import Sampler

ELL = ((0, 0), (0, 1), (1, 0), (2, 0))


def laid(board, pitch=10, margin=0):
    return Grid(board, np.array(geometry.outlines(board)) * pitch + margin)


@pytest.mark.parametrize(("tiling", "turns"), [("square", 4), ("hex", 12), ("triangle", 12)])
def test_rotation_moves_up_clockwise_and_keeps_the_cells(tiling, turns):
    grid = laid(Board(tiling, ELL))
    for steps in range(turns):
        rotated, angle = grid.rotated(steps), math.tau * steps / turns
        assert np.allclose((0, -1) @ rotated.frames, (10 * math.sin(angle), -10 * math.cos(angle)))
        assert sorted(rotated.centres.round(6).tolist()) == sorted(grid.centres.round(6).tolist())
        assert len(rotated.board.edges) == len(grid.board.edges)


@pytest.mark.parametrize("pitch", [20, 400])
def test_crops_are_upright_at_any_size(pitch):
    picture = np.zeros((3 * pitch, 3 * pitch, 3), np.uint8)
    picture[: 3 * pitch // 2] = 255
    grid = laid(Board.rectangle(1, 1), pitch, 1.5 * pitch - 0.5)
    sampler = Sampler(picture, grid)
    [upright], [on_its_side] = sampler.cells(grid, 8), sampler.cells(grid.rotated(1), 8)
    assert upright[:, 0, 0].tolist() == on_its_side[0, :, 0].tolist() == [255] * 4 + [0] * 4


@pytest.mark.parametrize(
    "board",
    [
        Board("square", ELL),
        *(Board(tiling, ELL, turned=turned) for tiling in ("hex", "triangle") for turned in (False, True)),
    ],
)
def test_a_mirror_exchanges_left_and_right_and_keeps_the_cells(board):
    grid = laid(board)
    mirrored = grid.mirrored()
    assert np.allclose(mirrored.frames, [[-10, 0], [0, 10]])
    assert sorted(mirrored.centres.round(6).tolist()) == sorted(grid.centres.round(6).tolist())
    assert len(mirrored.board.edges) == len(grid.board.edges)


@pytest.mark.parametrize("tiling", ["square", "hex", "triangle"])
@pytest.mark.parametrize("turned", [False, True])
def test_a_rim_lies_where_the_lattice_would_go_on(tiling, turned):
    whole = laid(Board(tiling, ELL, turned=turned)).with_rim
    assert whole.board.cells[: len(ELL)] == ELL
    assert all(None not in others for others in whole.board.across[: len(ELL)])
    assert np.allclose(whole.polygons, laid(whole.board).polygons)
