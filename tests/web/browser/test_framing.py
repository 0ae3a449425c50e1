"""Every picture can reach an answer."""

import numpy as np
import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

import gridsight
from gridsight_vision.drawing.fonts import font
from support.uploads import ANSWER, CLASHING, CLUES, opened, picture, saved

pytestmark = pytest.mark.needs("chromium")

CORNERS = [(60, 50), (340, 50), (340, 330), (60, 330)]


def unruled():
    """Its numbers float on the page, with no grid to find."""
    image = Image.new("RGB", (420, 400), "white")
    for cell, clue in enumerate(CLUES.replace(" ", "")):
        centre = (95 + 70 * (cell % 4), 85 + 70 * (cell // 4))
        ImageDraw.Draw(image).text(centre, clue.strip("."), "black", font(44), "mm")
    return image


def drag_corners(user, corners):
    """The handles go clockwise from the top left."""
    expect(user.page.locator(".handle")).to_have_count(4)
    for handle, corner in zip(user.page.locator(".handle").all(), corners, strict=True):
        box = handle.bounding_box()
        middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        user.touch([middle], [user.on_screen(corner, "frame-board")])


def test_with_no_grid_found_four_corners_and_a_size_give_one(user):
    user.upload(saved(unruled()))
    user.sees("No grid was found")
    drag_corners(user, CORNERS)
    user.press("Read it")
    user.sees("Give its rows and columns")
    user.field("Rows").fill("4")
    user.press("Read it", "What was read")
    user.choose("genre", "Sudoku")
    user.page.reload()
    user.press("Answer")
    assert user.view["result"]["solution"]["values"] == ANSWER


def test_a_picture_is_cropped_and_turned(user):
    width, height = picture().size
    user.upload(saved(Image.fromarray(np.hstack([picture(CLASHING), picture()]))))
    user.press("Crop or turn")
    for count in ("Rows", "Columns"):
        user.field(count).fill("")
    drag_corners(user, [(width, 0), (2 * width, 0), (2 * width, height), (width, height)])
    user.press("Read it", "Answer")
    assert user.view["result"]["solution"]["values"] == ANSWER
    user.press("What was read", "Crop or turn", "Turn", "Read it")
    assert user.view["size"] == [height, 2 * width]


def test_a_missing_row_is_pointed_out_and_added(user):
    [whole] = gridsight.read(picture())
    user.upload(saved(picture()))
    user.press("What was read", "Crop or turn")
    drag_corners(user, whole._sighting.grid.polygons[[0, 3, 11, 8], range(4)].tolist())
    user.field("Rows").fill("3")
    user.press("Read it")
    user.press("What was read")
    user.sees("A row seems to be missing")
    user.press("Add or remove cells")
    user.tap(whole.centres[12])
    assert len(user.puzzle["cells"]) == 13
    user.press("Undo", "Row below", "Done", "Answer")
    assert user.view["result"]["solution"]["values"] == ANSWER


def test_a_turned_photograph_is_shown_and_saved_upright(user):
    user.upload(saved(picture().rotate(180)))
    assert user.centre("r1c1") < user.centre("r4c4")
    user.press("Answer")
    answered = opened(user.save("Your picture")[1])
    expected = gridsight.solve(picture())[0].annotated()
    assert np.abs(np.asarray(answered, int) - expected).mean() < 2
