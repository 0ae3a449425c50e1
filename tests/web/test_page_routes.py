import base64
import json
import re
from dataclasses import replace

import numpy as np
import pytest

import gridsight
from gridsight.exporting import FORMATS
from gridsight.inputs import Input
from gridsight.web.page.answering import answer
from gridsight.web.page.downloads import FILES, SITES
from gridsight.web.page.question import Question
from gridsight.web.page.sheets import read_sheet
from support.uploads import ANSWER, CLASHING, SAMPLES, opened, picture, saved


class Upload:
    def __init__(self, client, data):
        self.client, self.key = client, client.post("/page/uploads", content=data).json()["key"]

    def post(self, what, **question):
        return self.client.post(f"/page/uploads/{self.key}/{what}", json=question)

    def view(self, **question):
        return self.post("view", **question).raise_for_status().json()


@pytest.fixture(scope="module")
def sudoku(client):
    return Upload(client, saved(picture()))


def test_nothing_is_revealed_before_the_user_chooses(sudoku):
    view = sudoku.view(corrections=[("r1c2", "entry:4")])
    assert view["result"].keys() == {"source", "page", "status", "puzzle", "centres", "doubts", "seconds"}
    shown = opened(base64.b64decode(view["picture"].partition(",")[2]))
    assert np.abs(np.asarray(shown, int) - np.asarray(picture())).max() < 40


@pytest.mark.parametrize("task", [None, "hint", "check", "solve"])
def test_an_export_holds_the_answer_only_once_it_is_asked_for(sudoku, task):
    assert ("solution" in sudoku.post("download/json", task=task).json()) == (task == "solve")


def test_every_export_is_offered_and_can_be_had(sudoku):
    assert FILES.keys() | SITES.keys() == {"picture", *FORMATS} - {"line"}  # its link holds the line
    assert all(sudoku.post(f"download/{format}", task="solve").status_code == 200 for format in FILES)
    assert [link["site"] for link in sudoku.view()["links"]] == ["puzz.link", "Penpa+"]


def test_hints_go_on_from_each_other_to_the_answer_once_a_mistake_is_rubbed_out(sudoku):
    asked = {"task": "hint", "corrections": [("r1c2", "entry:4")]}
    followed = [{"cells": sudoku.view(**asked)["result"]["mistakes"], "value": None}]
    while hint := (result := sudoku.view(**asked, followed=followed)["result"]).get("hint"):
        followed.append({"cells": hint["cells"], "value": hint["value"]})
    puzzle = result["puzzle"]
    assert [clue or entry for clue, entry in zip(puzzle["clues"], puzzle["entries"], strict=True)] == ANSWER


def test_following_a_kami_hint_spends_a_move(client):
    kami = Upload(client, (SAMPLES / "kami.json").read_bytes())
    before = kami.view(task="hint")["result"]
    after = kami.view(task="hint", followed=[before["hint"]])["result"]
    assert after["puzzle"]["rules"]["move_limit"] == before["puzzle"]["rules"]["move_limit"] - 1
    assert after["puzzle"]["clues"][before["hint"]["cells"][0]] == before["hint"]["value"]
    assert after["status"] == "solved"


def test_a_correction_settles_its_own_doubt_and_no_other():
    [seen] = gridsight.solve(saved(picture(CLASHING)))
    doubts = gridsight.Doubt((0,), "r1c1 may be 1."), gridsight.Doubt((2,), "r1c3 may be 2.")
    found = answer(replace(seen, doubts=doubts), Question(task="solve", corrections=[("r1c1", "1")]))
    assert (list(found.result.solution.values), found.result.doubts) == (ANSWER, doubts[1:])


def test_a_hexagon_keeps_its_place_when_one_before_it_is_removed(client):
    atsumari = Upload(client, (SAMPLES / "atsumari.json").read_bytes())
    first = atsumari.view(corrections=[("r1c1", "hole")])["cells"][0]
    assert (first["name"], first["place"]) == ("r1c1", "r1c2")


def test_a_change_of_genre_reads_the_picture_again(sudoku):
    assert sudoku.view(genre="nurikabe")["result"]["puzzle"]["genre"] == "nurikabe"
    assert "cannot be played" in sudoku.post("view", genre="kropki-prism").json()["error"]


def test_a_large_picture_is_held_small_with_its_cells_in_place(monkeypatch):
    monkeypatch.setattr("gridsight.web.page.sheets._LONGEST_SIDE", picture().width // 2)
    data = saved(picture())
    [small], [whole] = read_sheet(Input("large", data), 1, None).results, gridsight.solve(data)
    assert np.array(small.centres) == pytest.approx(np.array(whole.centres) / 2, abs=1)


def test_a_puzzle_that_cannot_be_drawn_is_refused(client):
    graph = {"genre": "kami", "grid": "graph", "cells": [[0], [1]], "edges": [[0, 1]], "clues": [0, 1]}
    assert Upload(client, json.dumps(graph)).post("view").status_code == 422


@pytest.mark.parametrize(
    "question",
    [
        {"page": 2},
        {"task": "everything"},
        {"genre": "chess"},
        {"corrections": [("r9c9", "1")]},
        {"corrections": [("r1c1", "hole")]},
        {"corrections": [("r1c1-r1c2", "white")]},
        {"rules": {"digits": "many"}},
        {"task": "hint", "followed": [{"cells": [99], "value": 1}]},
        {"task": "hint", "followed": [{"cells": [1], "value": 99}]},
    ],
)
def test_a_question_that_does_not_fit_is_refused(sudoku, question):
    assert sudoku.post("view", **question).status_code == 422


def test_the_borders_between_boxes_are_part_of_what_was_read(sudoku):
    view = sudoku.view()
    middle = np.mean(view["result"]["centres"], axis=0)
    heaviest = max(view["layers"]["reading"], key=lambda element: element.get("stroke-width", 0))
    borders = np.array(re.findall(r"[\d.]+", heaviest["d"]), float).reshape(-1, 2, 2)
    assert len(borders) == 8
    assert all(np.abs(ends.mean(axis=0) - middle).min() < 2 for ends in borders)
