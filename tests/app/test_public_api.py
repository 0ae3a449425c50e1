"""What a release promises. Add to these lists; never change or remove what is in them."""

import dataclasses
import inspect
from importlib.metadata import version

import numpy as np
import pytest
import typer
from PIL import Image

import gridsight
from gridsight.cli.commands import app
from gridsight.web.access import Access
from gridsight.web.application import application
from gridsight.web.limits import Limits
from gridsight.web.openapi import description
from support.commands import ROOT, SAMPLES

FUNCTIONS = {
    "solve": "source options",
    "read": "source options",
    "hint": "source options",
    "check": "source options",
    "solve_many": "sources options executor",
    "export": "items to solutions clues_only",
}
FUNCTIONS["export"] += " sure_only paper per_page"
RECORDS = {
    "Options": "genre rules corrections pages puzzle time_limit max_solutions ocr engine shortest",
    "Result": "source page status message puzzle solution others clash doubts mistakes hint seconds",
    "Puzzle": "genre board clues dots rules entries palette regions",
    "Board": "tiling cells links turned",
    "Rules": "digits box all_dots banish_unfriendly move_limit",
    "Dot": "a b colour",
    "Swatch": "name rgb",
    "Solution": "values symbols code moves optimal",
    "Move": "cell colour",
    "Hint": "cells value because technique message",
    "Doubt": "cells message repair seen used",
}
RECORDS |= {"Mark": "kind place value", "Place": "cells side"}
RECORDS["Puzzle"] += " marks"
RECORDS["Solution"] += " lines unique"
RECORDS["Solution"] += " guess"
RECORDS["Rules"] += " mines"
RECORDS["Hint"] += " sides"
RECORDS["Hint"] += " steps unit"
RECORDS["Step"] = "cells message rule sides unit"
RECORDS["Result"] += " wrong_sides"
RECORDS["Options"] += " crop turn corners size"
RECORDS["Options"] += " clue_like"
RECORDS["Puzzle"] += " symbols"
RECORDS["Options"] += " nudge"
RECORDS["Result"] += " nudge"
RECORDS["Rules"] += " stars unique_lines"
MEMBERS = {"Result": "centres differences annotated to_json", "Board": "rectangle graph names neighbours"}
DEFAULTS = {"genre": None, "rules": {}, "corrections": {}, "pages": None, "puzzle": None, "time_limit": 10.0}
DEFAULTS |= {"max_solutions": 2, "ocr": "auto", "engine": "auto", "shortest": False, "nudge": False}
DEFAULTS |= dict.fromkeys(["crop", "turn", "corners", "size", "clue_like"])
GENRES = "atsumari nurikabe sudoku kropki jigsaw kropki-prism kami"
GENRES += " killer futoshiki slitherlink kenken kakuro suguru skyscrapers sudoku-x nonogram zip numberlink"
GENRES += " masyu hashi minesweeper hitori starbattle binairo akari tents"
CHOICES = {
    ("solve", "--ocr"): "auto builtin tesseract",
    ("solve", "--engine"): "auto sat search greedy",
    ("solve", "--image-format"): "png jpeg webp same",
    ("export", "--to"): "json text svg png pdf puzzlink penpa tatham line sudokuwiki",
    ("export", "--paper"): "a4 letter",
}
PARAMETERS = "task genre page time_limit crop turn corners size"
ROUTES = {"/api/v1/{task}": PARAMETERS, "/api/v1/{task}.{suffix}": f"{PARAMETERS} suffix upright"}
READING = "--output -o --genre --rule --set --pages --puzzle --ocr --time-limit --jobs"
DRAWING = f"{READING} --json --no-image --image-format --skip-existing"
READING += " --crop --turn --corners --size"
DRAWING += " --crop --turn --corners --size --upright"
READING += " --report"
DRAWING += " --report"
READING += " --clue-like"
DRAWING += " --clue-like"
FLAGS = {
    "solve": f"{DRAWING} --steps --graph --dimacs --all --engine --shortest",
    "read": DRAWING,
    "hint": DRAWING,
    "check": DRAWING,
    "export": f"{READING} --to --solution --clues-only --sure-only --paper --per-page",
    "serve": "--port --lan",
}
FLAGS["serve"] += " --public-url"
FLAGS["hint"] += " --nudge"


def test_the_public_names():
    assert set(gridsight.__all__) == {*FUNCTIONS, *RECORDS, "BadInputError"}
    assert gridsight.__version__ == version("gridsight")


@pytest.mark.parametrize("name", {**FUNCTIONS, **RECORDS})
def test_arguments_and_fields(name):
    parameters = inspect.signature(getattr(gridsight, name)).parameters
    assert [each for each in parameters if not each.startswith("_")] == (FUNCTIONS | RECORDS)[name].split()


@pytest.mark.parametrize("name", MEMBERS)
def test_members(name):
    assert set(MEMBERS[name].split()) <= set(dir(getattr(gridsight, name)))


def test_commands_and_flags():
    commands = typer.main.get_command(app).commands
    flags = {
        name: {o for p in command.params for o in p.opts if o[0] == "-"} for name, command in commands.items()
    }
    assert flags == {name: set(words.split()) for name, words in FLAGS.items()}


@pytest.mark.parametrize(("command", "flag"), CHOICES)
def test_the_values_of_flags(command, flag):
    parse = typer.main.get_command(app).commands[command].make_context
    needed = ["a.png", "--to", "pdf"] if command == "export" else ["a.png"]
    for value in CHOICES[command, flag].split():
        assert value in parse(command, [*needed, flag, value]).params.values()


def test_the_default_options():
    assert DEFAULTS.items() <= dataclasses.asdict(gridsight.Options()).items()


def test_the_names_of_genres():
    results = gridsight.read(ROOT / "tests" / "app" / "saved" / "every-genre.json")
    assert {result.puzzle.genre for result in results} == set(GENRES.split())


def test_the_routes_and_their_parameters():
    paths = description(application(Access(), Limits()))["paths"]
    for path, names in ROUTES.items():
        assert set(names.split()) <= {parameter["name"] for parameter in paths[path]["post"]["parameters"]}


def test_the_fields_of_lines_guesses_and_times():
    [result] = gridsight.solve(SAMPLES / "numberlink.json")
    assert {"lines", "unique"} <= result.to_json()["solution"].keys()
    assert result.to_json()["seconds"].keys() == {"read", "solve"} <= set(dir(result.seconds))
    [result] = gridsight.solve(
        gridsight.Puzzle("minesweeper", gridsight.Board.rectangle(1, 3), (None, 1, None))
    )
    assert (result.status, result.solution.values, result.solution.guess.safe) == (
        "multiple",
        (None,) * 3,
        0.5,
    )
    assert result.to_json()["solution"]["guess"] == {"cell": result.solution.guess.cell, "safe": 0.5}


def test_the_fields_of_hints_and_nudges():
    [hinted] = gridsight.hint(SAMPLES / "slitherlink.json")
    assert {"cells", "value", "because", "technique", "message", "sides"} <= hinted.to_json()["hint"].keys()
    [nudged] = gridsight.hint(SAMPLES / "sudoku.json", gridsight.Options(nudge=True))
    assert nudged.hint is None and {"cells", "message", "rule"} <= nudged.to_json()["nudge"].keys()


def test_the_json_fields():
    [result] = gridsight.solve(SAMPLES / "sudoku-played.png")
    fields = "source page status message puzzle centres solution mistakes doubts seconds"
    assert list(result.to_json()) == fields.split()
    repair = gridsight.Doubt((3,), "why", repair=True, seen=None, used=7)
    assert dataclasses.replace(result, doubts=(repair,)).to_json()["doubts"] == [
        {"cells": [3], "message": "why", "seen": None, "used": 7}
    ]


def test_every_kind_of_source_gives_the_same_answer():
    path = SAMPLES / "kropki.png"
    [expected] = gridsight.solve(path)
    image = Image.open(path).convert("RGB")
    for source in (str(path), path.read_bytes(), image, np.asarray(image), expected.puzzle):
        [result] = gridsight.solve(source)
        assert result.solution == expected.solution
        assert result.annotated().mode == "RGB"


def test_a_bad_source_raises():
    with pytest.raises(gridsight.BadInputError, match="no such file"):
        gridsight.solve("nowhere.png")
    with pytest.raises(TypeError, match="not int"):
        gridsight.solve(7)
