import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.formats.json_format import to_json
from gridsight_puzzles.formats.reading import MAX_TEXT_BYTES, parse_puzzles
from support.any_puzzle import RULEBOOKS, any_puzzle, settled

KEPT = sorted(Path(__file__).parent.glob("format*/*.json"))
"""Files as each release saved them, which every later one must open. Add to them, and never change one."""
PAIR = {"genre": "nurikabe", "grid": "square", "cells": [[0, 0], [0, 1]], "clues": [1, None]}
ONE = json.dumps(PAIR)
RESULT = json.dumps({"source": "a.png", "status": "solved", "puzzle": PAIR})
NO_PUZZLE = json.dumps({"source": "b.png", "status": "no-puzzle", "puzzle": PAIR | {"genre": None}})


def test_remarks_are_not_taken_for_misspelt_marks():
    assert settled(json.dumps(PAIR | {"remarks": "checked"})) == settled(ONE)


@pytest.mark.parametrize("genre", RULEBOOKS)
@settings(max_examples=10)
@given(st.randoms(use_true_random=True))
def test_json_gives_the_puzzle_back(genre, rng):
    puzzle = any_puzzle(genre, rng)
    assert settled(json.dumps(to_json(puzzle, RULEBOOKS[genre].settings))) == [puzzle]


@pytest.mark.parametrize("path", KEPT, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_kept_files_keep_their_meaning(path):
    as_json, as_text = (path.with_suffix(suffix).read_text() for suffix in (".json", ".txt"))
    (puzzle,) = settled(as_json)
    assert settled(as_text) == [puzzle]
    assert json.loads(as_json).items() <= to_json(puzzle, RULEBOOKS[puzzle.genre].settings).items()


def test_every_genre_has_a_kept_file():
    assert {json.loads(path.read_text())["genre"] for path in KEPT} == set(RULEBOOKS)


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("\ufeff" + json.dumps(PAIR, indent=2), 1),
        (ONE.replace("[1, ", "[1.0, ").replace("nurikabe", "Nurikabe"), 1),
        (json.dumps(PAIR | {"name": "Monday", "source": "https://puzz.link/p?nurikabe/2/1/1g"}, indent=1), 1),
        (f"```json\n// Monday\n{ONE}\n```\n", 1),
        (f"[{ONE}, {ONE}]", 2),
        (f"{ONE}\r\n\r\n{ONE}\r\n", 2),
        (f'{RESULT}\n{{"status": "bad-input"}}\n{NO_PUZZLE}\n{RESULT}\n', 2),
    ],
)
def test_the_ways_that_puzzles_come_in_json(text, count):
    assert settled(text) == settled(ONE) * count


def test_the_option_gives_a_genre_to_a_grid_without_one():
    assert settled(NO_PUZZLE, "nurikabe") == settled(ONE)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (ONE[:-9], "line 1, column .*ends too soon"),
        (ONE.replace('"', "'"), "line 1, column 2: broken JSON"),
        (json.dumps(PAIR | {"format": float("nan")}), "'format' must be a whole number"),
        ("[]", "holds no puzzle"),
        (NO_PUZZLE, "holds no puzzle"),
        (f"[{ONE}, 5]", "puzzle 2: .*JSON object"),
        (json.dumps(PAIR | {"format": 3}), "upgrade"),
        (json.dumps(PAIR | {"genre": "chess"}), "'genre' must be one of"),
        (json.dumps(PAIR | {"clues": [1]}), "'clues' has 1 items"),
        (json.dumps(PAIR | {"dot": []}), "did you mean 'dots'"),
        (json.dumps(PAIR | {"all_dots": False}), "belongs inside 'rules'"),
        (ONE[:-1] + ', "clues": [2, null]}', "'clues' is given twice"),
        ("[" * 40 + "]" * 40, "nested"),
        ('{"a": "]]", "b":' * 33 + "1" + "}" * 33, "nested"),
        ("[" * 100_000, "nested"),
        ("[" + "9" * 5000 + "]", "digits"),
    ],
    ids=lambda value: value[:30],
)
def test_a_malformed_file_is_refused_with_its_cause(text, message):
    with pytest.raises(BadInputError, match=message):
        settled(text)


def test_a_huge_file_is_refused_before_it_is_parsed():
    with pytest.raises(BadInputError, match="up to 10 MB"):
        parse_puzzles(b"[" * (MAX_TEXT_BYTES + 1), RULEBOOKS)


@settings(max_examples=120)
@given(st.randoms(use_true_random=True))
def test_any_value_in_any_field_is_read_or_refused(rng):
    data = to_json(any_puzzle(rng.choice(list(RULEBOOKS)), rng))
    holder, key = data, rng.choice(list(data))
    while isinstance(inner := holder[key], list | dict) and inner and rng.random() < 0.7:
        holder, key = inner, rng.choice(list(inner) if isinstance(inner, dict) else range(len(inner)))
    holder[key] = rng.choice([None, True, -1, 0, 999_999, 10**30, 0.5, float("nan"), "", "?", [], {}, [[]]])
    try:
        assert settled(json.dumps(data))
    except BadInputError as error:
        assert "\n" not in str(error)


@pytest.mark.parametrize("kind", ["OUTSIDE", " Outside "])
def test_the_kind_of_a_mark_may_have_capitals_and_spaces(kind):
    text = (Path(__file__).parent / "format2" / "tents.json").read_text()
    assert settled(text.replace('"outside"', json.dumps(kind))) == settled(text)
