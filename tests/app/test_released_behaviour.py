"""What release 0.1.0 printed for its own puzzle files. Add to released.json; never change what is in it."""

import json
import re
import shutil
from pathlib import Path

import pytest

from support.commands import ROOT

PRINTED = json.loads(Path(__file__).with_name("released.json").read_text("utf-8"))


@pytest.mark.parametrize("command", PRINTED)
def test_a_command_prints_what_it_did(run, tmp_path, command):
    shutil.copytree(ROOT / "tests" / "puzzles" / "format1", tmp_path, dirs_exist_ok=True)
    ran = run(*command.split())
    untimed = re.sub(r', "seconds": {.*?}', "", ran.out)
    assert [ran.code, *untimed.splitlines()] == PRINTED[command]
