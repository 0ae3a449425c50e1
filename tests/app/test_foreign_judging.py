"""The judge of other programs' pictures, and the figures of our own pages."""

import json
from dataclasses import replace

import pytest

import gridsight
from benchmarks.foreign.figures import PAINTERS
from benchmarks.foreign.judging import judge
from gridsight import Board
from gridsight.register import GENRES
from support.uploads import SAMPLES


def solved(source):
    [result] = gridsight.solve(source)
    return result.to_json()


def test_our_pages_draw_every_genre():
    assert {*PAINTERS, "kami"} == set(GENRES)


@pytest.mark.parametrize("genre", ["sudoku", "atsumari", "hashi", "numberlink", "kami", "shikaku"])
def test_the_true_answer_is_right(genre):
    result = solved(SAMPLES / f"{genre}.json")
    assert judge(result["puzzle"], [result])[0] == "right"
    assert judge(result["puzzle"], [result | {"doubts": [{"message": "Unsure."}]}])[0] == "doubted"
    assert judge(result["puzzle"], [result, result])[0] == "missed"


def test_a_board_may_be_read_on_its_side():
    [truth] = gridsight.read(SAMPLES / "masyu.json")
    cells = [(col, truth.puzzle.board.span[0] - 1 - row) for row, col in truth.puzzle.board.cells]
    turned = solved(replace(truth.puzzle, board=Board("square", tuple(cells))))
    assert judge(truth.to_json()["puzzle"], [turned])[0] == "right"


@pytest.mark.parametrize("genre", ["sudoku", "atsumari", "hashi", "numberlink", "kami", "shikaku"])
def test_a_false_answer_is_wrong_unless_it_is_doubted(genre):
    result = solved(SAMPLES / f"{genre}.json")
    false = json.loads(json.dumps(result))
    answer = false["solution"]
    if values := answer.get("values"):
        values[0] = next(value for value in values if value != values[0])
    else:
        (answer.get("lines") or answer["moves"]).pop()
    assert judge(result["puzzle"], [false])[0] == "wrong"
    assert judge(result["puzzle"], [false | {"doubts": [{"message": "Unsure."}]}])[0] == "missed"
