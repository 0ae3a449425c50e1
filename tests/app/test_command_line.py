import json
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from pysat.formula import CNF
from pysat.solvers import Minisat22

import gridsight
from support.commands import SAMPLES

AMBIGUOUS = b"genre: sudoku\n1 2 3 4\n3 4 1 2\n. . . .\n. . . .\n"
CLASHING = b"genre: sudoku\n1 . . 1\n. . . .\n. 2 . .\n. . . .\n"


def copied(name, to=None):
    return Path(shutil.copy(SAMPLES / name, to or name))


def test_solve_prints_the_answer_and_writes_the_picture_beside_its_input(run):
    picture = copied("atsumari.png", "Rätsel 謎.png")
    ran = run("solve", picture)
    assert (ran.code, ran.err) == (0, "wrote Rätsel 謎.solved.png\n")
    assert "Atsumari, 61 cells: solved" in ran.out and "\nX = " in ran.out
    before, after = Image.open(picture).convert("RGB"), Image.open("Rätsel 謎.solved.png")
    assert before.size == after.size and before.tobytes() != after.tobytes()
    assert picture.read_bytes() == (SAMPLES / "atsumari.png").read_bytes()


def test_a_bytopia_prints_its_code(run):
    [result] = gridsight.solve(SAMPLES / "bytopia.json")
    assert f"Solution code: {result.solution.code}\n" in run("solve", SAMPLES / "bytopia.txt").out


def test_kami_gives_taps_steps_and_a_graph(run):
    picture = copied("kami.png")
    [result] = run("solve", picture, "--json", "--steps", "--graph", "graph.png").results
    moves, (width, height) = result["solution"]["moves"], Image.open(picture).size
    assert len(moves) == 5
    assert all(0 <= x < width and 0 <= y < height for x, y in (move["tap"] for move in moves))
    assert Image.open("kami.steps.gif").n_frames > len(moves)
    assert {"kami.steps.png", "kami.solved.png", "graph.png"} < {path.name for path in Path().iterdir()}


@pytest.mark.parametrize(
    ("content", "cause"), [(None, "no such file"), (b"", "empty"), (b"Dear diary", "not a picture")]
)
def test_a_bad_file_gets_one_line(run, content, cause):
    if content is not None:
        Path("bad.png").write_bytes(content)
    ran = run("solve", "bad.png")
    assert (ran.code, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert ran.err.startswith("bad.png: ") and cause in ran.err


def test_a_picture_with_no_grid_gets_one_line(run):
    Image.new("RGB", (300, 200), "white").save("blank.png")
    ran = run("solve", "blank.png")
    assert (ran.code, ran.err.count("\n")) == (1, 1)
    assert "No grid was found" in ran.err and not Path("blank.solved.png").exists()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--genre", "chess"], "must be one of"),
        (["--rule", "speed=9"], "no setting"),
        (["--rule", "move_limit=9"], "has no rule 'move_limit'"),
        (["--set", "r3c5"], "NAME=VALUE"),
        (["--set", "r33c5=1"], "no cell 'r33c5'"),
        (["--set", "r1c1=77"], "77 cannot stand"),
        (["--set", "r1c1-r3c3=white"], "do not touch"),
        (["--pages", "0"], "--pages"),
        (["--pages", "7"], "none of the pages"),
        (["--puzzle", "2"], "no puzzle 2"),
        (["--jobs", "0"], "at least 1"),
        (["--time-limit", "0"], "time limit"),
        (["-o", "kropki.png"], "never overwritten"),
        (["-o", "out.svg"], "cannot write out.svg"),
        (["-o", "kropki.png/under/out.png"], "cannot write"),
    ],
)
def test_bad_usage_names_its_cause(run, flags, cause):
    ran = run("solve", copied("kropki.png"), *flags)
    assert ran.code == 2 and cause in ran.err
    assert Path("kropki.png").read_bytes() == (SAMPLES / "kropki.png").read_bytes()


def test_a_missing_tesseract_says_how_to_install_it(run, monkeypatch):
    monkeypatch.setenv("PATH", "")
    ran = run("solve", SAMPLES / "sudoku.png", "--ocr", "tesseract")
    assert ran.code == 2 and "install" in ran.err


def test_several_solutions_are_listed_with_their_differences(run):
    ran = run("solve", "-", "--json", "--all", "3", stdin=AMBIGUOUS)
    [result] = ran.results
    assert (ran.code, result["status"], len(result["others"])) == (1, "multiple", 2)
    assert min(result["differences"]) >= 8 and "differ in r3c" in result["message"]


def test_a_clash_is_named(run):
    [result] = run("solve", "-", "--json", stdin=CLASHING).results
    assert (result["status"], result["clash"]) == ("unsolvable", [0, 3])
    assert "r1c1, r1c4" in result["message"]


def test_the_formula_is_satisfiable_when_the_puzzle_is(run):
    for puzzle, expected in ((AMBIGUOUS, True), (CLASHING, False)):
        run("solve", "-", "--dimacs", "formula.cnf", stdin=puzzle)
        with Minisat22(CNF(from_file="formula.cnf").clauses) as solver:
            assert solver.solve() is expected


def test_set_overrides_a_reading_and_is_never_repaired(run):
    [result] = run("solve", SAMPLES / "sudoku-played.png", "--json", "--no-image", "--set", "r1c2=4").results
    assert (result["status"], result["puzzle"]["clues"][1]) == ("unsolvable", 4)


def test_set_changes_dots_entries_and_cells(run):
    def read(name, *settings):
        flags = [word for setting in settings for word in ("--set", setting)]
        return run("read", SAMPLES / name, "--json", "--no-image", *flags).results[0]

    kropki = read("kropki.png", "r1c1-r1c2=black", "r2c2=entry:3")["puzzle"]
    assert [0, 1, "black"] in kropki["dots"] and kropki["entries"][7] == 3
    atsumari = read("atsumari.png", "r5c2=hole", "r1c1=y")
    assert (len(atsumari["centres"]), atsumari["puzzle"]["clues"][0]) == (60, "Y")


def test_what_read_prints_is_a_puzzle_file(run):
    text = run("read", copied("nurikabe.png")).out
    assert Path("nurikabe.read.png").exists()
    assert gridsight.read(text.encode())[0].puzzle == gridsight.read(SAMPLES / "nurikabe.json")[0].puzzle


def test_check_names_the_wrong_entry_and_nothing_else(run):
    ran = run("check", copied("sudoku-played.png"), "--json")
    [result] = ran.results
    assert (ran.code, result["mistakes"], "solution" in result) == (1, [40], False)
    before, after = (
        np.asarray(Image.open(f"sudoku-played{end}.png").convert("RGB")) for end in ("", ".checked")
    )
    changed = np.argwhere((before != after).any(axis=2))[:, ::-1]
    pitch = result["centres"][1][0] - result["centres"][0][0]
    assert np.abs(changed - result["centres"][40]).max() < 0.6 * pitch


def test_a_hint_is_one_step_and_waits_for_mistakes_to_be_mended(run):
    [solved] = gridsight.solve(SAMPLES / "sudoku-played.json")
    [held] = run("hint", SAMPLES / "sudoku-played.json", "--json").results
    [given] = run("hint", SAMPLES / "sudoku-played.json", "--json", "--set", "r5c5=none").results
    assert ("hint" in held, held["mistakes"], "solution" in given) == (False, [40], False)
    assert solved.solution.values[given["hint"]["cells"][0]] == given["hint"]["value"]


def test_export_prints_text_and_writes_drawings(run):
    picture = copied("kropki.png")
    source = {"file": "kropki.png", "page": 1, "status": "solved", "doubts": []}
    expected = json.loads((SAMPLES / "kropki.json").read_text()) | {"source": source}
    assert json.loads(run("export", picture, "--to", "json").out) == expected
    assert run("export", picture, SAMPLES / "nurikabe.txt", "--to", "pdf", "--solution").code == 0
    assert Path("kropki.clean.pdf").read_bytes().startswith(b"%PDF")


def test_a_puzzle_that_a_format_refuses_costs_only_itself(run):
    ran = run("export", SAMPLES / "kami.txt", SAMPLES / "nurikabe.txt", "--to", "puzzlink")
    assert ran.code == 2 and "KAMI" in ran.err and "p?nurikabe/9/9/" in ran.out


def test_version(run):
    assert run("--version") == (0, f"gridsight {gridsight.__version__}\n", "")


@pytest.mark.parametrize(
    ("arguments", "unused"),
    [
        (["--help"], "cv2 numpy PIL"),
        (["solve", SAMPLES / "nurikabe.txt"], "cv2 numpy PIL typer"),
        (["solve", SAMPLES / "sudoku.png", "-o", "out.png"], "typer rich pydantic pypdfium2 multiprocessing"),
    ],
)
def test_libraries_load_only_when_needed(tmp_path, arguments, unused):
    command = [sys.executable, "-X", "importtime", "-m", "gridsight", *arguments]
    imported = subprocess.run(command, capture_output=True, check=True, cwd=tmp_path).stderr.decode().split()
    assert "gridsight.cli" in imported
    assert not {*unused.split(), "fastapi", "uvicorn"} & set(imported)


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C is not a signal there")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_ends_a_long_solve_without_a_traceback(tmp_path, jobs):
    board = gridsight.Board.rectangle(20, 20)
    flood = gridsight.Puzzle("kami", board, tuple(np.random.default_rng(0).integers(6, size=400).tolist()))
    (tmp_path / "hard.json").write_bytes(gridsight.export([flood], "json"))
    inputs = [SAMPLES / "sudoku.txt", tmp_path / "hard.json"]
    flags = ["--json", "--shortest", "--time-limit", "600", "--jobs", jobs]
    command = [sys.executable, "-m", "gridsight", "solve", *inputs, *flags]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background shell ignores it
    ) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        _, errors = process.communicate(timeout=60)
    assert process.returncode == 130 and b"Traceback" not in errors
