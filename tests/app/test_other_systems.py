"""Full disks, signals, poor consoles and odd file names."""

import io
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import gridsight
from gridsight_vision.tesseract_program import find_tesseract, tesseract_library
from support.commands import SAMPLES

GRIDSIGHT = [sys.executable, "-m", "gridsight"]
posix = pytest.mark.skipif(sys.platform == "win32", reason="it needs POSIX's signals, limits and file names")


def with_little_room(*arguments, room, **options):
    import resource

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    return subprocess.run(
        [*GRIDSIGHT, *arguments], stderr=subprocess.PIPE, text=True, preexec_fn=limit, **options
    )


@posix
def test_a_pdf_that_does_not_fit_is_not_left_behind(tmp_path):
    arguments = "solve", SAMPLES / "booklet.pdf", "--pages", "1", "--puzzle", "1", "-o", tmp_path
    ran = with_little_room(*arguments, room=8192, stdout=subprocess.PIPE)
    assert (ran.returncode, ran.stderr.count("\n"), list(tmp_path.iterdir())) == (2, 1, [])
    assert "cannot write" in ran.stderr and "too large" in ran.stderr


@posix
@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("arguments", [["solve"], ["export", "--to", "json"], ["solve", "--help"]])
def test_a_full_standard_output_gets_one_line(tmp_path, arguments, unbuffered):
    with (tmp_path / "out").open("w") as out:
        environment = os.environ | {"PYTHONUNBUFFERED": unbuffered}
        ran = with_little_room(*arguments, SAMPLES / "sudoku.txt", room=20, stdout=out, env=environment)
    assert (ran.returncode, ran.stderr) == (2, "gridsight: cannot write to standard output: file too large\n")


@posix
@pytest.mark.parametrize(("name", "code"), [("SIGTERM", 143), ("SIGKILL", -9)])
def test_workers_end_with_the_command(tmp_path, name, code):
    board = gridsight.Board.rectangle(20, 20)
    flood = gridsight.Puzzle("kami", board, tuple(np.random.default_rng(0).integers(6, size=400).tolist()))
    (tmp_path / "hard.json").write_bytes(gridsight.export([flood], "json"))
    inputs = [SAMPLES / "sudoku.txt", tmp_path / "hard.json"]
    command = [*GRIDSIGHT, "solve", *inputs, "--json", "--shortest", "--time-limit", "100", "--jobs", "2"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.send_signal(getattr(signal, name))
        _, errors = process.communicate(timeout=60)  # the pipes stay open as long as any worker lives
    assert process.returncode == code and b"Traceback" not in errors


def test_a_console_without_box_characters_gets_plain_ones(run, monkeypatch):
    monkeypatch.setattr(sys, "stdout", console := io.TextIOWrapper(io.BytesIO(), "cp1252"))
    run("solve", shutil.copy(SAMPLES / "sudoku.txt", "数.txt"))
    heading, *board = console.buffer.getvalue().decode("ascii").splitlines()
    assert heading.startswith(r"\u6570.txt") and "|" in board[1]
    assert set("".join(board)) <= set("123456789 |-+")


@posix
def test_a_file_name_cannot_steer_the_terminal(run):
    name, shown = "a\x1b[2J\n\u202e.txt", r"a\x1b[2J\n\u202e.txt"
    shutil.copy(SAMPLES / "sudoku.txt", name)
    ran = run("solve", name, f"gone{name}", "-o", "out", "--jobs", "1")
    assert ran.out.startswith(shown) and ran.err.count(f"gone{shown}") == 2
    assert not {"\x1b", "\u202e"} & set(ran.out + ran.err)


@pytest.mark.parametrize(("variable", "folder"), [("ProgramFiles", "."), ("LOCALAPPDATA", "Programs")])
def test_tesseract_is_found_where_windows_has_it(monkeypatch, tmp_path, variable, folder):
    for name in ("PATH", "ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA"):
        monkeypatch.setenv(name, str(tmp_path) if name == variable else "")
    monkeypatch.setattr("pytesseract.pytesseract.tesseract_cmd", "tesseract")
    assert find_tesseract() is None
    program = tmp_path / folder / "Tesseract-OCR" / "tesseract.exe"
    program.parent.mkdir(parents=True)
    program.touch()
    assert Path(tesseract_library().pytesseract.tesseract_cmd) == program
