"""Every picture is tried as a board of paper first, so it must stay silent on all that are not."""

from random import Random

import cv2
import numpy as np
import pytest

from benchmarks.kami_levels import SCREEN
from benchmarks.synthetic.cases import GENRES, case, photographed_case
from benchmarks.synthetic.drawing.kami_screens import Screen, draw_screen
from benchmarks.synthetic.setters.kami import SQUARES, random_level
from gridsight_vision.colour_names import named
from gridsight_vision.finders.kami import read_kami

TINTS = np.array([(250, 200, 120), (140, 200, 250), (170, 230, 150), (250, 170, 190)], np.uint8)


def is_read(image):
    return next(read_kami(image), None) is not None


@pytest.mark.parametrize("seed", [seed for seed in range(8) if GENRES[seed % len(GENRES)] != "kami"])
def test_other_genres_are_not_paper(seed):
    assert not is_read(case(seed).image)


@pytest.mark.parametrize("seed", range(2))
def test_photographs_are_not_paper(seed):
    assert not is_read(photographed_case(seed).image)


@pytest.mark.parametrize("board", [SCREEN, SQUARES], ids=["triangles", "squares"])
def test_a_menu_of_thumbnails_is_not_a_level(board):
    rng, screen = Random(0), Screen(pitch=24, toolbar="none")
    thumbnails = [draw_screen(random_level(rng, board, 0), screen, rng)[0] for _ in range(3)]
    spaced = [np.pad(one, ((24, 24), (24, 24), (0, 0)), constant_values=230) for one in thumbnails]
    assert is_read(spaced[0])
    assert not is_read(np.vstack([np.hstack(spaced), np.hstack(spaced[::-1])]))


def test_a_ruled_grid_with_tinted_boxes_is_not_paper():
    image = TINTS[np.add.outer(np.arange(540) // 180, np.arange(540) // 180) % 4]
    image[::60] = image[:, ::60] = 40
    assert not is_read(np.pad(image, ((30, 30), (30, 30), (0, 0)), constant_values=255))


def test_coloured_tiles_with_numbers_are_not_paper():
    rng = Random(0)
    image = np.array([[rng.choice(TINTS) for _ in range(6)] for _ in range(6)]).repeat(80, 0).repeat(80, 1)
    for row, col in np.ndindex(6, 6):
        cv2.putText(image, str(rng.randint(1, 9)), (80 * col + 22, 80 * row + 58), 0, 1.8, (0, 0, 0), 4)
    assert not is_read(image)


def test_a_ruled_sheet_on_a_grained_table_is_not_paper():
    image = np.full((900, 600, 3), (150, 100, 55), np.float32)
    image[150:750, 50:550] = 235
    image[150:750:50, 50:550] = image[150:750, 50:550:50] = 60
    image += np.random.default_rng(0).normal(0, 4, (900, 600, 1))
    assert not is_read(image.clip(0, 255).astype(np.uint8))


@pytest.mark.parametrize("shape", [(1, 1), (3, 4000), (45, 45), (41, 9000), (700, 500)])
@pytest.mark.parametrize("block", [1, 10_000])
def test_noise_and_blank_pictures_of_any_shape_are_not_paper(shape, block):
    rows, cols = (np.arange(size) // block for size in shape)
    noise = np.random.default_rng(0).integers(256, size=(*shape, 3), dtype=np.uint8)
    assert not is_read(noise[np.ix_(rows, cols)])


def test_like_colours_get_different_names():
    reds = np.array([(210, 40, 40), (200, 50, 50), (190, 40, 60), (20, 125, 130)], np.uint8)
    names = [swatch.name for swatch in named(reds)]
    assert len(set(names)) == 4
    assert "red" in names[:3]
    assert names[3] == "teal"
