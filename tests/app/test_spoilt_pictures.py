"""A board of free outline that has lost a clue or some cells is doubted, and a sound one is not."""

from dataclasses import replace
from functools import cache
from random import Random

import cv2
import numpy as np
import pytest

import gridsight
from benchmarks.synthetic.accidents import ACCIDENTS, spoil
from benchmarks.synthetic.drawing.photographs import photograph
from benchmarks.synthetic.drawing.pictures import draw
from benchmarks.synthetic.drawing.style import DARK, Style, Theme
from benchmarks.synthetic.puzzles import played
from gridsight_vision.completeness.symptoms import cells_in_glare
from gridsight_vision.detectors.blocks import beside_lost_cells
from gridsight_vision.finders import find_grids
from gridsight_vision.observation import Observation
from gridsight_vision.sampling import Sampler
from support.commands import SAMPLES

STYLES = {"atsumari": Style(), "nurikabe": Style(), "slitherlink": Style(lines="none", outline=0)}


@cache
def sample(name):
    [result] = gridsight.solve(SAMPLES / f"{name}.json")
    return result.puzzle, result.solution


def middle_clue(puzzle):
    clues = [cell for cell, clue in enumerate(puzzle.clues) if clue]
    return clues[len(clues) // 2]


def read(image):
    return gridsight.read(np.ascontiguousarray(image), gridsight.Options(ocr="builtin"))[0]


def doubted_points(result):
    return np.array([result.centres[cell] for doubt in result.doubts for cell in doubt.cells]).reshape(-1, 2)


@pytest.mark.parametrize("accident", ACCIDENTS)
@pytest.mark.parametrize("name", STYLES)
def test_an_accident_is_doubted_where_it_struck(name, accident):
    puzzle, _ = sample(name)
    sound = draw(puzzle, Random(0), STYLES[name])
    image, centres = spoil(sound, middle_clue(puzzle), accident, Random(2))
    points = doubted_points(read(image))
    assert len(points)
    if accident in ("sticker", "big sticker", "touch", "glare"):
        assert np.linalg.norm(points - centres[middle_clue(puzzle)], axis=1).min() < 1.5 * Style.pitch


@pytest.mark.parametrize(
    "style",
    [{"selection": True, "pencil_marks": 0.3}, {"scribbled": True}, {"theme": DARK, "backing": "disc"}],
)
@pytest.mark.parametrize("name", STYLES)
def test_highlights_notes_and_a_players_marks_raise_no_doubt(name, style):
    result = read(draw(played(*sample(name), Random(0)), Random(0), replace(STYLES[name], **style)).image)
    assert (result.puzzle.genre, result.doubts) == (name, ())


def test_a_grey_disc_among_pencil_marks_in_a_photograph_is_doubted():
    puzzle, solution = sample("nurikabe")
    rng = Random(0)
    image, centres = photograph(*draw(played(puzzle, solution, rng, 0.8), rng, Style(scribbled=True)), rng)
    assert not read(image).doubts
    middle, pitch = centres[middle_clue(puzzle)], np.linalg.norm(centres[1] - centres[0])
    touched = cv2.circle(image.copy(), middle.round().astype(int), round(0.42 * pitch), (90, 90, 92), -1)
    assert "Something covers" in read(touched).doubts[0].message


def test_what_is_left_of_a_lost_tile_is_doubted():
    theme = Theme(page=(190, 190, 185), cell=(236, 236, 232))
    image, centres = draw(
        sample("atsumari")[0], Random(0), Style(lines="tiles", thin=0.06, outline=0, theme=theme)
    )
    image = image.copy()
    image[: round(centres[0, 1])] = theme.page
    result = read(image)
    assert len(result.centres) < len(centres) and len(doubted_points(result))


def test_dots_that_run_on_beyond_a_blank_band_are_doubted():
    image, centres = draw(sample("slitherlink")[0], Random(0), STYLES["slitherlink"])
    image = image.copy()
    image[round(centres[0, 1]) - 18 : round(centres[0, 1]) + 66] = 255
    assert any("Dots run on" in doubt.message for doubt in read(image).doubts)


def test_a_banner_that_stops_short_of_the_nearest_dots_is_doubted():
    puzzle, _ = sample("slitherlink")
    image, centres = draw(puzzle, Random(0), replace(STYLES["slitherlink"], margin=1.5))
    image = image.copy()
    image[: round(centres[:, 1].min()) + 2] = 30
    assert any("lies against the board" in doubt.message for doubt in read(image).doubts)


def test_a_finger_over_a_board_of_discs_is_no_disc():
    puzzle, _ = sample("binairo")
    puzzle = replace(puzzle, symbols=("light", "dark"), marks=())
    image, centres = draw(puzzle, Random(0), Style())
    x, y = centres[puzzle.clues.index(None)].round().astype(int).tolist()
    covered = cv2.ellipse(image.copy(), (x - 6, y - 6), (30, 26), 45, 0, 360, (222, 170, 135), -1)
    assert not read(image).doubts
    assert "neither of the two symbols" in read(covered).doubts[0].message


def test_glare_is_seen_where_it_spills_across_the_outline():
    puzzle, _ = sample("atsumari")
    image, centres = draw(puzzle, Random(0), Style(theme=DARK, margin=1.5))
    [grid] = find_grids(image)
    y, x = np.indices(image.shape[:2]) - (centres[-1, ::-1] + (25, 0))[:, None, None]
    lit = (image + 0.5 * np.exp(-(x**2 + y**2) / 30**2)[..., None] * (255 - image)).astype(np.uint8)
    sound, spoilt = (
        cells_in_glare(Observation(Sampler(each, grid), grid, "builtin")) for each in (image, lit)
    )
    assert sound == []
    assert grid.cell_at(centres[-1]) in spoilt


def test_a_crop_through_the_outermost_dots_is_doubted():
    puzzle, _ = sample("slitherlink")
    image, centres = draw(puzzle, Random(0), Style(margin=0.4, outline=0.02))
    (left, top), (right, bottom) = (
        centres.min(axis=0).round().astype(int),
        centres.max(axis=0).round().astype(int),
    )
    even = image[top - 35 : bottom + 35, left - 35 : right + 35]
    assert not any("The picture ends" in doubt.message for doubt in read(even).doubts)
    assert any("The picture ends" in doubt.message for doubt in read(even[12:]).doubts)


def test_an_open_cell_that_was_not_found_among_the_blocks_is_pointed_out():
    puzzle, _ = sample("kakuro")
    image, centres = draw(puzzle, Random(0), Style(dark_blocks=True))
    [grid] = find_grids(image)
    last = grid.cell_at(centres[-1])
    cut = grid.only(cell for cell in range(len(grid.board)) if cell != last)
    whole, short = (
        beside_lost_cells(Observation(Sampler(image, each), each, "builtin")) for each in (grid, cut)
    )
    assert whole == []
    assert cut.cell_at(centres[-2]) in short
