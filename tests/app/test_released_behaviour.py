"""What earlier releases printed and saved. Add to released.json and saved/; never change what is there."""

import json
import re
import shutil
from pathlib import Path

import pytest

import gridsight
from support.commands import ROOT

SAVED = Path(__file__).with_name("saved")
PRINTED = json.loads(Path(__file__).with_name("released.json").read_text("utf-8"))


@pytest.mark.parametrize("command", PRINTED)
def test_a_command_prints_what_it_did(run, tmp_path, command):
    shutil.copytree(ROOT / "tests" / "puzzles" / "format1", tmp_path, dirs_exist_ok=True)
    ran = run(*command.split())
    untimed = re.sub(r', "seconds": {.*?}', "", ran.out)
    assert [ran.code, *untimed.splitlines()] == PRINTED[command]


@pytest.mark.parametrize("name", ["every-genre.txt", "every-genre.json"])
def test_a_saved_collection_opens_whole_and_is_saved_as_it_was(name):
    results = gridsight.solve(SAVED / name)
    assert gridsight.export(results, "text") == (SAVED / "every-genre.txt").read_bytes()
    assert gridsight.export(results, "json") == (SAVED / "every-genre.json").read_bytes()


def test_a_file_that_was_saved_with_its_answers_gives_its_puzzles():
    puzzles = [result.puzzle for result in gridsight.read(SAVED / "with-answers.txt")]
    kept = [result.puzzle for result in gridsight.read(SAVED / "every-genre.json")]
    assert [puzzle.genre for puzzle in puzzles] == ["akari", "hashi", "killer", "nonogram"]
    assert all(puzzle in kept for puzzle in puzzles)
