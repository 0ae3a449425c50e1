"""The network reads only the sides that show some ink."""

import cv2
import numpy as np
import pytest

from gridsight_puzzles import geometry
from gridsight_puzzles.board import Board
from gridsight_puzzles.places import Place
from gridsight_vision.detectors import side_marks
from gridsight_vision.grid import Grid
from gridsight_vision.observation import Observation
from gridsight_vision.sampling import Sampler

SIDE, PITCH = 12, 40


def ruled():
    picture = np.full(((SIDE + 2) * PITCH,) * 2 + (3,), 255, np.uint8)
    for at in range(PITCH, (SIDE + 2) * PITCH, PITCH):
        picture[at, PITCH:-PITCH] = picture[PITCH:-PITCH, at] = 90
    return picture


def observed(picture):
    board = Board.rectangle(SIDE, SIDE)
    grid = Grid(board, (np.array(geometry.outlines(board)) + 1.5) * PITCH)
    return Observation(Sampler(picture, grid), grid, "builtin")


def test_a_bare_board_never_reaches_the_network(monkeypatch):
    monkeypatch.setattr(side_marks, "read_sides", lambda crops: pytest.fail("it was run"))
    assert not observed(ruled()).side_marks.has_any


@pytest.mark.parametrize("grey", [0, 90])
def test_one_dot_among_hundreds_of_sides_is_found(grey):
    picture = cv2.circle(ruled(), (8 * PITCH, round(5.5 * PITCH)), 5, (grey,) * 3, -1, cv2.LINE_AA)
    observation = observed(picture)
    odds = observation.signs("black")[:, 0]
    assert observation.side_marks.has_any
    assert [place for place, dot in zip(observation.sides, odds, strict=True) if dot > 0.5] == [
        Place((54, 55))
    ]


def test_a_bold_line_is_told_from_the_thin_ones_that_are_read_as_one():
    observation = observed(cv2.line(ruled(), (8 * PITCH, 5 * PITCH), (8 * PITCH, 6 * PITCH), (0, 0, 0), 4))
    strokes = zip(observation.sides, observation.side_marks.stroke, strict=True)
    assert [place for place, stroke in strokes if stroke > 0.5] == [Place((54, 55))]
