"""The board stays large and still, and shows what matters."""

import base64
import json
import math
from dataclasses import replace

import numpy as np
import pytest
from PIL import ImageDraw, ImageOps
from playwright.sync_api import expect

import gridsight
from gridsight_vision.drawing.fonts import font
from support.uploads import ANSWER, SAMPLES, opened, picture, saved, sudoku

pytestmark = pytest.mark.needs("chromium")


@pytest.mark.parametrize(
    ("user", "least"), [("sideways", 260), ("phone", 370), ("desktop", 600)], indirect=["user"]
)
def test_nothing_moves_between_taps_even_with_several_doubts(user, least):
    def layout():
        return [user.box(part) for part in ("#board", "#tasks", "#actions", "[name=forward]")], user.zoom()

    doubts = [
        {"cells": [cell], "message": f"Cell {cell} looks like one thing, but may be another."}
        for cell in range(4)
    ]
    user.upload(
        json.dumps(json.loads(gridsight.export(sudoku(), "json")) | {"source": {"doubts": doubts}}).encode(),
        "a.json",
    )
    tasks = user.box("#tasks")
    user.press("Hint")
    user.sees("Unsure of 4 things")
    user.press("Show me")
    first, forward, hinted = layout(), user.box("[name=forward]"), set()
    assert user.box("#tasks") == tasks and min(first[0][0]["width"], first[0][0]["height"]) >= least
    while hint := user.view["result"].get("hint"):
        assert hint["value"] == ANSWER[hint["cells"][0]]
        hinted.add(hint["cells"][0])
        expect(user.page.locator("#report h2")).to_be_in_viewport(ratio=1)
        user.page.mouse.click(forward["x"] + 20, forward["y"] + forward["height"] - 2)
        user.settle()
        assert layout() == first and "solution" not in user.view["result"]
    assert len(hinted) == 8
    expect(user.page.locator("[name=forward]")).to_be_in_viewport(ratio=1)
    user.tap_cells("r1c2")
    assert (user.box("#board"), user.zoom()) == (first[0][0], first[1])
    expect(user.button("Empty")).to_be_in_viewport(ratio=1)


def test_a_nudge_comes_first_and_a_chain_is_stepped_through(user):
    [given] = gridsight.read(SAMPLES / "kropki.json")
    user.upload(gridsight.export(replace(given.puzzle, clues=(None,) * 36), "json"), "dots.json")
    user.press("Hint")
    hint = user.view["result"]["hint"]
    user.sees(user.view["nudge"]["message"])
    expect(user.page.locator(".scene.hint")).to_have_count(0)
    user.press("Show me")
    for number, step in enumerate(hint["steps"], 1):
        user.sees(step["message"])
        expect(user.page.locator(f".scene.step-{number}")).to_have_count(1)
        user.press("Go on")
    user.sees(hint["message"])
    expect(user.page.locator(".scene.hint")).to_have_count(1)


def test_moves_are_played_by_tapping_their_regions(user):
    user.upload((SAMPLES / "kami.png").read_bytes())
    user.press("Answer")
    view, board = user.view, user.puzzle["clues"]
    for number, move in enumerate(view["moves"], 1):
        user.sees(f"Paint it {user.puzzle['palette'][move['colour']]['name']}")
        if number == 2:
            user.press("Answer")
            user.page.reload()
        user.sees(f"Move {number} of")
        board = [move["colour"] if cell in move["cells"] else own for cell, own in enumerate(board)]
        user.tap(move["tap"])
    user.sees("One colour")
    assert len(set(board)) == 1
    expect(user.page.locator(".painted")).to_have_count(len(view["moves"]))
    user.page.keyboard.press("ArrowLeft")
    user.sees(f"Move {number} of {number}")


def test_a_marker_leaves_a_single_triangle_in_sight(user):
    cells, clues = [[row, 0] for row in range(29)], [int(row == 14) for row in range(29)]
    puzzle = {"genre": "kami", "grid": "triangle", "cells": cells, "clues": clues, "rules": {"move_limit": 1}}
    user.upload(json.dumps(puzzle).encode(), "speck.json")
    user.press("Hint")
    [move] = user.view["moves"]
    assert move["cells"] == [14]
    for _ in range(2):
        corners = [user.on_screen(corner) for corner in user.view["cells"][move["cells"][0]]["corners"]]
        badge = user.box(".badge-on-ring")
        middle = badge["x"] + badge["width"] / 2, badge["y"] + badge["height"] / 2
        assert min(math.dist(middle, corner) for corner in corners) > badge["width"] / 2
        expect(user.page.locator(".marker .ring")).to_have_css("fill", "none")
        user.press("Zoom in", "Zoom in")
    user.tap(move["tap"])
    user.sees("Finished")


def test_fingers_zoom_and_a_mistake_is_brought_into_sight(user):
    user.upload(b"genre: nurikabe\n\n2 . 1\n. . .\n\nentries:\n. . .\nb . .", "shaded.txt")
    fitted = user.zoom()
    user.touch([(170, 250), (220, 250)], [(145, 250), (245, 250)])
    assert user.zoom() == pytest.approx(2 * fitted, rel=0.05)
    user.press("Fit the puzzle")
    user.double_tap(user.centre("r1c3"))
    assert user.zoom() == pytest.approx(2.5 * fitted)
    expect(user.page.locator("#editor")).to_be_hidden()

    wrong = user.view["cells"][3]["corners"]
    assert not all(map(user.is_in_sight, wrong))
    user.press("Check")
    assert all(map(user.is_in_sight, wrong))
    user.press("Answer")
    shown = opened(base64.b64decode(user.page.get_attribute("#picture", "href").partition(",")[2]))
    assert min(shown.getpixel(tuple(np.add(user.centre("r2c1"), user.view["pitch"] / 4)))) > 230


def test_fit_shows_what_is_written_around_the_board(user):
    image = ImageOps.expand(picture(), 200, "white")
    x, y = gridsight.read(image)[0].centres[4]
    ImageDraw.Draw(image).text((x - 65, y), "A", "black", font(30), "mm")
    user.upload(saved(image))
    assert user.is_in_sight((x - 75, y)) and not user.is_in_sight((x - 160, y))


def test_a_board_that_needs_a_guess_is_not_called_faulty_and_keeps_its_guess_until_asked(user):
    user.upload(b"genre: minesweeper\n. 1 .\n", "mines.txt")
    user.sees("How much help?")
    assert "message" not in user.view["result"]
    user.press("Hint")
    user.sees("You will have to guess")
    user.press("Show the best guess")
    assert user.view["result"]["solution"]["guess"]["safe"] == 0.5
    user.press("What was read")
    user.sees("It can be solved")
