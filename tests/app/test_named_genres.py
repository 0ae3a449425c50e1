"""A genre that the user names is taken wherever the board can hold it."""

import pytest

import gridsight
from gridsight import Board, Options
from gridsight.register import RULEBOOKS
from gridsight_puzzles.blanks import playable_on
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
