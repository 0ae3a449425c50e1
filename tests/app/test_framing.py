"""The user says where the grid is, and which way is up."""

import numpy as np
import pytest
from PIL import Image

import gridsight
from gridsight import BadInputError, Options
from support.commands import SAMPLES
from support.uploads import ANSWER, CLASHING, blank, picture, sudoku


def corners_of(result):
    points = result._sighting.grid.polygons
    side = result.puzzle.board.span[1]
    return points[[0, side - 1, -1, -side], range(4)]


@pytest.mark.parametrize("name", ["sudoku-photo.jpg", "kropki.png"])
def test_corners_that_are_a_little_off_are_moved_onto_the_lines(name):
    [found] = gridsight.solve(SAMPLES / name)
    pitch = found._sighting.grid.pitch
    slips = np.array([(1, -1), (1, 1), (-1, 1), (0, -1)]) * 0.22 * pitch
    corners = (corners_of(found) + slips)[[2, 0, 3, 1]].tolist()
    [given] = gridsight.solve(SAMPLES / name, Options(corners=corners, size=found.puzzle.board.span))
    assert given.solution == found.solution
    assert np.array(given.centres) == pytest.approx(np.array(found.centres), abs=0.1 * pitch)


def test_a_crop_picks_one_puzzle_and_its_cells_keep_their_pixels():
    width, height = picture().size
    both = Image.fromarray(np.hstack([picture(CLASHING), picture()]))
    [_, whole] = gridsight.solve(both)
    [part] = gridsight.solve(both, Options(crop=(width, 0, 3 * width, height)))
    assert list(part.solution.values) == ANSWER
    assert np.array(part.centres) == pytest.approx(np.array(whole.centres), abs=1)


def test_a_turn_lets_a_game_screen_be_read_on_its_side():
    screen = Image.open(SAMPLES / "kami.png")
    [plain], [turned] = (
        gridsight.read(screen),
        gridsight.read(screen.rotate(90, expand=True), Options(turn=90)),
    )
    assert turned.puzzle == plain.puzzle
    x, y = plain.centres[0]
    assert turned.centres[0] == pytest.approx((y, screen.width - 1 - x), abs=0.2)


def test_a_turn_overrules_the_glyphs():
    [result] = gridsight.read(picture().rotate(180), Options(genre="sudoku", turn=0))
    assert result.centres[0] < result.centres[-1]


@pytest.mark.parametrize("degrees", [90, 180])
def test_the_annotated_picture_can_be_upright(run, degrees):
    picture().save("plain.png")
    picture().rotate(degrees, expand=True).save("turned.png")
    assert run("solve", "plain.png", "turned.png", "--upright", "--jobs", 1).code == 0
    plain, turned = (np.asarray(Image.open(f"{name}.solved.png"), float) for name in ("plain", "turned"))
    assert np.abs(plain - turned).mean() < 1


def test_the_flags_give_a_grid(run):
    picture().save("puzzle.png")
    corners = ",".join(f"{at:.0f}" for at in corners_of(gridsight.read(picture())[0]).flat)
    ran = run("read", "puzzle.png", "--json", "--corners", corners, "--size", "4x4", "--turn", 0)
    assert ran.results[0]["puzzle"]["clues"] == list(sudoku().clues)


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        ("--turn 45", "0, 90"),
        ("--crop 1,2,3", "LEFT,TOP"),
        ("--crop 9,9,1,1", "in that order"),
        ("--crop 900,0,999,99", "outside the picture"),
        ("--size 4x4", "together"),
        ("--size four --corners 0,0,99,0,99,99,0,99", "ROWSxCOLUMNS"),
        ("--size 0x4 --corners 0,0,99,0,99,99,0,99", "from 1 to"),
        ("--size 4x4 --corners 0,0,50,0,70,0,99,0", "four-sided"),
        ("--size 4x4 --corners 0,0,9999,0,99,99,0,99", "far outside"),
    ],
)
def test_a_frame_that_cannot_be_is_refused(run, flags, complaint):
    blank().save("blank.png")
    ran = run("solve", "blank.png", *flags.split())
    assert ran.code == 2 and complaint in " ".join(ran.err.split())


def test_corners_must_be_numbers():
    with pytest.raises(BadInputError, match="four corners"):
        Options(corners=[(0, 0), (9, 0), (9, float("nan")), (0, 9)], size=(2, 2))
