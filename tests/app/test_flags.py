"""The quick parser and Typer read one table of flags, and must understand every command line alike."""

import os
import subprocess
import sys

import pytest
import typer
from hypothesis import given
from hypothesis import strategies as st

from gridsight.cli.commands import app
from gridsight.cli.flags import COMMANDS
from gridsight.cli.quick_parser import values_of
from support.commands import SAMPLES

TYPER = typer.main.get_command(app).commands
ODD_WORDS = ["a.png", "b c", "-", "--", "-5", "-5,0,9,9", "-h", "--js", "--json=1", "-oout", "--genre="]


def by_typer(name, words):
    context = TYPER[name].make_context(name, list(words))
    return plain(context.params)


def plain(values):
    """Typer makes its paths and lists only as it calls the command."""
    listed = {key: list(value) if isinstance(value, tuple) else value for key, value in values.items()}
    return {key: str(value) for key, value in listed.items() if value not in (None, [])}


def spellings(flag):
    value = flag.choices[-1] if flag.choices else "7"
    if flag.is_switch:
        return [[flag.name]]
    return [[f"{flag.name}={value}"], *([name, value] for name in flag.names)]


@pytest.mark.parametrize("name", [name for name, command in COMMANDS.items() if command.has_inputs])
@given(data=st.data())
def test_a_line_that_the_quick_parser_takes_means_the_same_to_typer(name, data):
    usual = [words for flag in COMMANDS[name].flags for words in spellings(flag)]
    odd = [[word] for word in (*ODD_WORDS, "--crop", "--set")]
    parts = data.draw(st.lists(st.sampled_from(usual) | st.sampled_from(odd), max_size=4))
    words = [word for part in parts for word in part] + ["z.png"] + ["--to", "pdf"] * (name == "export")
    values = values_of([name, *words])
    assert values or any(part in odd for part in parts)
    assert not values or plain(values) == by_typer(name, words)


def test_a_line_that_is_left_to_typer_is_run_too(run):
    ran = run("solve", "--no-image", "--json", "--crop", "-5,-5,9999,9999", "--", SAMPLES / "kropki.png")
    assert (ran.code, ran.results[0]["status"]) == (0, "solved")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("solve", "INPUT"),
        ("solve a.png --jsn", "--json"),
        ("solve a.png --ocr mine", "builtin"),
        ("read a.png --nudge", "--nudge"),
        ("export a.png", "--to"),
        ("slove a.png", "slove"),
    ],
)
def test_a_mistake_in_usage_is_named(run, arguments, cause):
    ran = run(*arguments.split())
    assert ran.code == 2 and cause in ran.err


def test_a_shell_gets_its_completions():
    asking = {"_GRIDSIGHT_COMPLETE": "complete_bash", "COMP_WORDS": "gridsight hint --nu", "COMP_CWORD": "2"}
    ran = subprocess.run([sys.executable, "-m", "gridsight"], env=os.environ | asking, capture_output=True)
    assert ran.stdout.split() == [b"--nudge"]


@pytest.mark.skipif(sys.platform == "win32", reason="a closed pipe is another error there")
def test_a_reader_that_has_had_enough_gets_no_complaint():
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "gridsight", "solve", SAMPLES / "sudoku.txt"]
    ran = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (ran.returncode, ran.stderr) == (1, b"")
