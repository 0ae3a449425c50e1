"""A genre that the user names is taken wherever the board can hold it."""

import json

import pytest

import gridsight
from gridsight import Board, Options
from gridsight.register import RULEBOOKS
from gridsight_puzzles.blanks import playable_on
from gridsight_puzzles.naming import own_name
from support.uploads import ANSWER, picture, sudoku

PLAYABLE = [rulebook.name for rulebook in playable_on(Board.rectangle(4, 4), RULEBOOKS.values())]


@pytest.mark.parametrize("genre", RULEBOOKS)
def test_the_genres_that_are_offered_are_those_that_are_taken(genre):
    [result] = gridsight.read(picture(), Options(genre=genre, ocr="builtin"))
    assert result.puzzle.genre == (genre if genre in PLAYABLE else None)


def test_regions_that_were_not_seen_are_a_doubt_and_can_be_put_in():
    [unseen] = gridsight.read(picture(), Options(genre="jigsaw"))
    assert unseen.puzzle.clues == sudoku().clues
    assert "were seen" in unseen.doubts[0].message
    boxes = {"r1c1+r1c2+r2c1+r2c2": "region:alone", "r1c3+r1c4+r2c3": "region:alone", "r2c4": "region:left"}
    [drawn] = gridsight.solve(picture(), Options(genre="jigsaw", corrections=boxes))
    assert drawn.puzzle.regions[:8] == (4, 4, 5, 5, 4, 4, 5, 5)
    assert list(drawn.solution.values) == ANSWER


@pytest.mark.parametrize("name", ["Towers", "towers", "SKYSCRAPERS"])
def test_a_genre_is_taken_by_any_name_that_it_is_sold_under(name):
    cells = [[0, 0]]
    for file in (
        f"genre: {name}\n1\n",
        json.dumps({"genre": name, "grid": "square", "cells": cells, "clues": [1]}),
    ):
        assert gridsight.read(file.encode())[0].puzzle.genre == "skyscrapers"
    assert gridsight.read(b"1 .\n. .\n", Options(genre=name))[0].puzzle.genre == "skyscrapers"
    assert gridsight.read(picture(), Options(genre=name, ocr="builtin"))[0].puzzle.genre == "skyscrapers"


def test_no_two_genres_share_a_name():
    for rulebook in RULEBOOKS.values():
        assert {own_name(name, RULEBOOKS) for name in (rulebook.title, *rulebook.other_names)} == {
            rulebook.name
        }
