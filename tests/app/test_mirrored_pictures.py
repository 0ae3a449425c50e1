"""A picture that is mirrored or upside down is read as it was drawn, or the user is told."""

from functools import cache
from itertools import count
from random import Random

import numpy as np
import pytest

import gridsight
from benchmarks.synthetic.drawing.pictures import draw
from benchmarks.synthetic.drawing.style import Style
from benchmarks.synthetic.puzzles import prism
from gridsight_puzzles.genres.kropki_prism import BYTOPIA
from support.commands import SAMPLES

MIRRORED, UPSIDE_DOWN = np.s_[:, ::-1], np.s_[::-1, ::-1]


def solved(image):
    [result] = gridsight.solve(np.ascontiguousarray(image), gridsight.Options(ocr="builtin"))
    return result


@cache
def clueless_net():
    nets = (prism(BYTOPIA, Random(seed), band=True) for seed in count())
    return next((puzzle, solution) for puzzle, solution in nets if not any(puzzle.clues))


@pytest.mark.parametrize("name", ["sudoku", "atsumari", "nurikabe"])
def test_a_mirrored_picture_is_read_and_said_to_be_mirrored(name):
    [truth] = gridsight.solve(SAMPLES / f"{name}.json")
    image, centres = draw(truth.puzzle, Random(0), Style())
    result = solved(image[MIRRORED])
    assert result.solution.values == truth.solution.values
    assert (
        np.abs(np.multiply(result.centres, (-1, 1)) + np.array([image.shape[1] - 1, 0]) - centres).max() < 4
    )
    [doubt] = result.doubts
    assert "mirrored" in doubt.message
    assert result.annotated().size[0] >= image.shape[1]


@pytest.mark.parametrize("writing", [{"edge_marks": True, "margin": 1}, {"chrome": "phone"}])
@pytest.mark.parametrize(("pose", "doubts"), [(np.s_[:], 0), (UPSIDE_DOWN, 0), (MIRRORED, 1)])
def test_the_writing_round_a_net_says_which_way_its_code_runs(writing, pose, doubts):
    puzzle, solution = clueless_net()
    result = solved(draw(puzzle, Random(0), Style(**writing)).image[pose])
    assert (result.solution.code, len(result.doubts)) == (solution.code, doubts)


def test_a_net_with_no_writing_is_taken_as_it_is_shown():
    puzzle, solution = clueless_net()
    result = solved(draw(puzzle, Random(0), Style()).image[UPSIDE_DOWN])
    assert (result.solution.code, result.doubts) == (solution.code[::-1], ())
