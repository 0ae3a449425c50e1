from dataclasses import replace

import pytest

import gridsight
from gridsight.register import RULEBOOKS
from gridsight_puzzles.board import Board
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.genres.atsumari import Atsumari
from gridsight_puzzles.genres.kami import Kami
from gridsight_puzzles.genres.kropki import Kropki
from gridsight_puzzles.genres.kropki_prism import KropkiPrism
from gridsight_puzzles.genres.nurikabe import Nurikabe
from gridsight_puzzles.genres.sudoku import Sudoku
from gridsight_puzzles.outcome import Move, Solution
from gridsight_puzzles.puzzle import Dot, Puzzle, Rules
from support.commands import SAMPLES

RING = ((0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1))
FLOWER = Board("hex", ((0, 0), *RING))


def blank(rows, cols, **parts):
    return replace(Puzzle(None, Board.rectangle(rows, cols), (None,) * rows * cols), **parts)


def faults(rulebook, puzzle, values, **extras):
    return " ".join(rulebook.faults(rulebook.settle(puzzle), Solution(tuple(map(int, values)), **extras)))


@pytest.mark.parametrize(
    ("clues", "values", "fault"),
    [
        ((2, None, None, None, None, None), "001111", ""),
        (("?", None, None, None, None, None), "001111", ""),
        ((3, None, None, None, None, None), "001111", "does not match"),
        ((2, 2, None, None, None, None), "001111", "does not match"),
        ((1, None, None, None, None, None), "011111", "pool"),
        ((None, 2, None, None, None, None), "101101", "not all joined"),
        ((2, None, None, None, None, 1), "001111", "wrong colour"),
    ],
)
def test_the_nurikabe_checker(clues, values, fault):
    found = faults(Nurikabe(), blank(2, 3, clues=clues), values)
    assert fault in found if fault else not found


def test_atsumari_forbids_a_black_flower_but_not_a_white_one():
    assert "pool" in faults(Atsumari(), Puzzle(None, FLOWER, (0,) + (None,) * 6), "1111111")
    assert not faults(Atsumari(), Puzzle(None, FLOWER, (7,) + (None,) * 6), "0000000")


def test_a_letter_stands_for_its_value():
    puzzle = Puzzle(None, FLOWER, ("X",) + (None,) * 6)
    assert not faults(Atsumari(), puzzle, "0111111", symbols={"X": 1})
    assert "does not match" in faults(Atsumari(), puzzle, "0111111", symbols={"X": 2})


def test_the_sudoku_checker_minds_boxes():
    assert not faults(Sudoku(), blank(4, 4), "1234341221434321")
    assert "box" in faults(Sudoku(), blank(4, 4), "1234234134124123")


@pytest.mark.parametrize("colour", ["white", "black"])
def test_one_and_two_take_either_dot_and_need_one(colour):
    dots = tuple(Dot(a, b, colour) for a, b in Board.rectangle(2, 2).edges)
    assert not faults(Kropki(), blank(2, 2, dots=dots), "1221")
    assert "would need a dot" in faults(Kropki(), blank(2, 2, dots=dots[1:]), "1221")
    assert not faults(Kropki(), blank(2, 2, dots=dots[1:], rules=Rules(all_dots=False)), "1221")


def test_the_kami_checker_plays_the_moves():
    puzzle = blank(1, 3, clues=(0, 1, 0), rules=Rules(move_limit=1))
    assert not faults(Kami(), puzzle, "", moves=(Move(1, 0),))
    assert "more than one colour" in faults(Kami(), puzzle, "", moves=(Move(0, 1),))
    assert "more than 1 moves" in faults(Kami(), puzzle, "", moves=(Move(0, 1), Move(2, 1)))


@pytest.mark.parametrize(
    ("rulebook", "puzzle", "message"),
    [
        (Sudoku(), blank(4, 5), "'cells': Sudoku needs a full square"),
        (Sudoku(), blank(5, 5), "'box': no boxes fit"),
        (Sudoku(), blank(4, 4, rules=Rules(box=(3, 2))), "'box': 3×2"),
        (Sudoku(), blank(4, 4, clues=(5,) + (None,) * 15), "'clues': 5 cannot stand in r1c1"),
        (Sudoku(), blank(4, 4, dots=(Dot(0, 1, "white"),)), "'dots': Sudoku has no dots"),
        (Sudoku(), blank(4, 4, regions=(0,) * 16), "'regions'"),
        (Kropki(), blank(4, 4, dots=(Dot(0, 5, "white"),)), "do not touch"),
        (Kropki(), blank(4, 4, rules=Rules(digits=3)), "'digits' is 3"),
        (KropkiPrism(), blank(4, 6), "do not fold"),
        (Nurikabe(), blank(1, 2, clues=(0, None)), "'clues': 0"),
        (Nurikabe(), blank(1, 2, entries=(2, None)), "'entries': 2"),
        (Nurikabe(), blank(1, 2, clues=(1,)), "'clues' has 1 items"),
        (Nurikabe(), Puzzle(None, FLOWER, (None,) * 7), "'grid'"),
        (Kami(), blank(1, 2), "'clues': null"),
    ],
)
def test_the_door_names_the_field(rulebook, puzzle, message):
    with pytest.raises(BadInputError, match=message):
        rulebook.settle(puzzle)


def test_every_genre_has_a_sample_whose_answer_is_the_only_one():
    results = [result for path in sorted(SAMPLES.glob("*.txt")) for result in gridsight.solve(path)]
    assert {result.puzzle.genre for result in results} == set(RULEBOOKS)
    for result in results:
        assert (result.status, result.doubts) == ("solved", ())
        assert result.solution.unique or not RULEBOOKS[result.puzzle.genre].takes_any_answer
