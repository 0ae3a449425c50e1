import json
from dataclasses import replace

import numpy as np
from PIL import Image

import gridsight
from gridsight import Board, Options, Puzzle, Rules
from support.commands import SAMPLES

TWO_WAYS = Puzzle("sudoku", Board.rectangle(4, 4), tuple(int(n) or None for n in "0034341200434320"))
"""Its 1s and 2s can swap in four cells, and its last cell is 1."""


def test_a_nudge_says_where_to_look_and_not_what_to_write(run):
    [full], [nudged] = (gridsight.hint(SAMPLES / "sudoku.json", Options(nudge=n)) for n in (False, True))
    assert nudged.hint is None and set(full.hint.cells) < set(nudged.nudge.cells)
    printed = json.loads(run("hint", str(SAMPLES / "sudoku.json"), "--nudge", "--json").out)
    assert "hint" not in printed and printed["nudge"]["message"] == nudged.nudge.message
    assert "must" not in nudged.nudge.message


def test_a_chain_is_printed_and_written_under_its_picture(run, tmp_path):
    dots = replace(gridsight.read(SAMPLES / "kropki.json")[0].puzzle, clues=(None,) * 36)
    (tmp_path / "dots.json").write_bytes(gridsight.export(dots, "json"))
    ran, [result] = run("hint", "dots.json", "-o", "hint.png"), gridsight.hint(dots)
    assert len(result.hint.steps) > 1
    assert all(f"{n}. {step.message}" in ran.out for n, step in enumerate(result.hint.steps, 1))
    assert Image.open(tmp_path / "hint.png").height > result.annotated().height


def test_a_clean_check_says_so_on_its_picture():
    [result] = gridsight.check(SAMPLES / "sudoku.json")
    assert not np.array_equal(result.annotated(), replace(result, message="").annotated())


def test_several_solutions_show_where_they_differ_and_give_only_what_holds_in_all():
    [result] = gridsight.hint(TWO_WAYS)
    assert (result.status, result.solution, result.differences) == ("multiple", None, (0, 1, 8, 9))
    assert (result.hint.cells, result.hint.value) == ((15,), 1)
    [stuck] = gridsight.hint(replace(TWO_WAYS, entries=(*[None] * 15, 1)))
    assert stuck.hint is None
    for number in (1, 2):
        [chosen] = gridsight.hint(replace(TWO_WAYS, entries=(number, *[None] * 14, 1)))
        assert chosen.hint.value == (number if chosen.hint.cells == (9,) else 3 - number)


def test_a_move_is_hinted_though_the_limit_cannot_be_met():
    strip = Puzzle("kami", Board.rectangle(1, 5), (0, 1, 0, 1, 0), rules=Rules(move_limit=1))
    [result] = gridsight.hint(strip)
    assert result.status == "unsolvable" and result.hint.message.endswith("not within the limit.")
