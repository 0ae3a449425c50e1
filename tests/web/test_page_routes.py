import base64
import json
import re
from dataclasses import replace

import numpy as np
import pytest

import gridsight
from gridsight.exporting.formats import FORMATS
from gridsight.inputs import Input
from gridsight.pictures.doubt_wording import odd
from gridsight.register import RULEBOOKS
from gridsight.web.page import layout
from gridsight.web.page.answering import answer
from gridsight.web.page.downloads import FILES, SITES
from gridsight.web.page.editing import edit, flat_grid
from gridsight.web.page.layout import written_box
from gridsight.web.page.menus import empty_puzzle, pads
from gridsight.web.page.question import Question
from gridsight.web.page.reading import read_page
from gridsight_puzzles.marks.kind import NoClue
from gridsight_puzzles.scene.boards import printed
from gridsight_vision.printing.raster import picture_of
from support.uploads import ANSWER, CLASHING, SAMPLES, opened, picture, saved


class Upload:
    def __init__(self, client, data):
        self.client, self.key = client, client.post("/page/uploads", content=data).json()["key"]

    def post(self, what, **question):
        return self.client.post(f"/page/uploads/{self.key}/{what}", json=question)

    def view(self, **question):
        return self.post("view", **question).raise_for_status().json()

    def download(self, format, contents="entries", **question):
        return self.post("download", format=format, contents=contents, questions=[question])

    def mark(self, kind, cells, word):
        view = self.view()
        anchors = [view["cells"][cell]["anchor"] for cell in cells]
        return {"kind": kind, "cells": anchors, "word": word, "genre": view["result"]["puzzle"]["genre"]}


@pytest.fixture(scope="module")
def sudoku(client):
    return Upload(client, saved(picture()))


def test_nothing_is_revealed_before_the_user_chooses(sudoku):
    view = sudoku.view(corrections=[sudoku.mark("entry", [1], "4")])
    assert view["result"].keys() == {"source", "page", "status", "puzzle", "centres", "doubts", "seconds"}
    shown = opened(base64.b64decode(view["picture"].partition(",")[2]))
    assert np.abs(np.asarray(shown, int) - np.asarray(picture())).max() < 40


@pytest.mark.parametrize("contents", ["clues", "entries", "answers"])
def test_an_export_holds_the_answer_only_once_it_is_asked_for(sudoku, contents):
    assert ("solution" in sudoku.download("json", contents, task="solve").json()) == (contents == "answers")


def test_every_export_is_offered_and_can_be_had(sudoku):
    assert FILES.keys() | SITES.keys() == {"picture", *FORMATS} - {"line"}  # its link holds the line
    assert all(sudoku.download(format, "answers").status_code == 200 for format in FILES)
    assert {link["site"] for link in sudoku.view()["links"]} >= {"puzz.link", "Penpa+"}


def test_hints_go_on_from_each_other_to_the_answer_once_a_mistake_is_rubbed_out(sudoku):
    asked = {"task": "hint", "corrections": [sudoku.mark("entry", [1], "4")]}
    followed = [{"cells": sudoku.view(**asked)["result"]["mistakes"], "value": None}]
    while hint := (result := sudoku.view(**asked, followed=followed)["result"]).get("hint"):
        followed.append({"cells": hint["cells"], "value": hint["value"]})
    puzzle = result["puzzle"]
    assert [clue or entry for clue, entry in zip(puzzle["clues"], puzzle["entries"], strict=True)] == ANSWER


def test_several_solutions_are_marked_at_once_and_one_is_shown_only_when_asked_for(client):
    upload = Upload(client, b"genre: sudoku\n. . 3 4\n3 4 1 2\n. . 4 3\n4 3 2 .\n")
    assert upload.view()["layers"]["differs"] and "solution" not in upload.view()["layers"]
    assert upload.view(task="hint")["result"]["hint"]["cells"] == [15]
    assert upload.view(task="solve")["layers"]["solution"]


def test_a_kami_hint_is_given_though_the_limit_cannot_be_met(client):
    strip = gridsight.Puzzle(
        "kami", gridsight.Board.rectangle(1, 5), (0, 1, 0, 1, 0), rules=gridsight.Rules(move_limit=1)
    )
    view = Upload(client, gridsight.export(strip, "json")).view(task="hint")
    assert "not within the limit" in view["result"]["hint"]["message"] and len(view["moves"]) == 1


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
    correction = {"kind": "clue", "cells": seen.centres[:1], "word": "1", "genre": "sudoku"}
    found = answer(replace(seen, doubts=doubts), Question(task="solve", corrections=[correction]))
    assert (list(found.result.solution.values), found.result.doubts) == (ANSWER, doubts[1:])


def test_a_hexagon_keeps_its_corrections_as_others_go_and_come_back(client):
    atsumari = Upload(client, (SAMPLES / "atsumari.json").read_bytes())
    whole, asked = atsumari.view(), {"corrections": [atsumari.mark("clue", [1], "9")], "is_hurried": True}
    changes = [{"at": whole["cells"][0]["anchor"], "is_cell": is_cell} for is_cell in (False, True)]
    assert atsumari.view(**asked, reshaped=changes[:1])["result"]["puzzle"]["clues"][0] == 9
    assert (
        atsumari.view(**asked, reshaped=changes)["result"]["puzzle"]
        == atsumari.view(**asked)["result"]["puzzle"]
    )


def test_a_limit_that_the_user_sets_settles_the_doubt_that_the_counter_is_odd():
    puzzle = gridsight.Puzzle(
        "kami", gridsight.Board.rectangle(2, 2), (0, 1, 1, 1), rules=gridsight.Rules(move_limit=9)
    )
    [seen] = gridsight.solve(puzzle)
    seen = replace(seen, doubts=(odd(puzzle, "The counter allows 9 moves."),))
    assert answer(seen, Question()).result.doubts
    assert not answer(seen, Question(corrections=[{"rule": "move_limit", "value": 1}])).result.doubts


@pytest.mark.parametrize("genre", RULEBOOKS)
def test_every_genre_has_an_empty_board_whose_every_key_works(genre):
    [seen] = gridsight.read(json.dumps(empty_puzzle(genre, *RULEBOOKS[genre].usual_size)).encode())
    grid, puzzle = flat_grid(seen.puzzle), seen.puzzle
    sides = list(layout.sides(RULEBOOKS[genre], puzzle, grid))
    inner = next(cell for cell, around in enumerate(puzzle.board.across) if None not in around)
    keypads = pads(RULEBOOKS[genre], puzzle)
    drawn = {k.name for k in RULEBOOKS[genre].kinds if k.form != "board" and not issubclass(k, NoClue)}
    assert {pad["kind"] for pad in keypads} == drawn
    for pad in (pad for pad in keypads if sides or not pad["onSides"]):  # a bridge needs islands first
        side = next((side for side in sides if pad["kind"] in side["kinds"]), {"cells": [inner]})
        place = {"cells": grid.centres[side["cells"]].tolist(), "direction": side.get("direction")}
        made = set()
        for key in pad["keys"]:
            word = "none" if key["value"] is None else str(key["value"])
            question = Question(corrections=[{"kind": pad["kind"], "word": word, "genre": genre, **place}])
            made.add(edit(seen, puzzle, question).puzzle)
        assert made - {puzzle} or pad["typed"]


def test_every_genre_that_is_offered_is_taken(client, sudoku):
    for upload in (sudoku, Upload(client, b"1.3.\n.41.\n2..3\n4.2.")):
        offered = upload.view()["genres"]
        assert "jigsaw" in offered and "kropki-prism" not in offered
        assert [upload.view(genre=genre)["result"]["puzzle"]["genre"] for genre in offered] == offered


def test_a_large_picture_is_held_small_with_its_cells_in_place(monkeypatch):
    monkeypatch.setattr("gridsight.web.page.reading._LONGEST_SIDE", picture().width // 2)
    data = saved(picture())
    [small], [whole] = read_page(Input("large", data), 1).results, gridsight.solve(data)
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
        {"corrections": [{"kind": "clue", "cells": [[-99, -99]], "word": "1", "genre": "sudoku"}]},
        {"corrections": [{"kind": "dot", "cells": [[0, 0]], "word": "white", "genre": "sudoku"}]},
        {"corrections": [{"rule": "digits", "value": 99}]},
        {"corrections": [{"rule": "move_limit", "value": 3}]},
        {"frame": {"corners": [[0.5, 0.5]] * 4, "size": [4, 4]}},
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


def test_fit_reaches_the_far_end_of_a_stack_of_clues():
    rulebook = RULEBOOKS["nonogram"]
    stack = gridsight.Mark("runs", gridsight.Place((0,), 3), "1 1 1 1")
    puzzle = gridsight.Puzzle("nonogram", gridsight.Board.rectangle(2, 7), (None,) * 14, marks=(stack,))
    image, grid = picture_of(rulebook, puzzle)
    left, *_ = written_box(image, grid, printed(rulebook, puzzle))
    assert left < grid.centres[0, 0] - 3.9 * grid.pitch
