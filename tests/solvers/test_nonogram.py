"""Nonogram, against brute force."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gridsight
from benchmarks.synthetic.setters.nonogram import nonogram, of_picture
from gridsight.register import GENRES
from gridsight_puzzles.board import Board
from gridsight_puzzles.marks.outside import runs_in
from gridsight_puzzles.outcome import Solution
from gridsight_solvers.constraints.runs import Runs
from gridsight_solvers.effort import Effort
from support.following import finish_by_hints, patient  # noqa: F401

GENRE = GENRES["nonogram"]


@settings(max_examples=25)
@given(st.randoms(use_true_random=True))
def test_verdict_and_solutions_match_brute_force(rng):
    board = Board.rectangle(*rng.choice(((3, 3), (2, 5))))
    one, other = (of_picture(board, tuple(rng.randrange(2) for _ in board.cells)) for _ in "ab")
    marks = [rng.choices(pair, (9, 1))[0] for pair in zip(one.marks, other.marks, strict=True)]
    puzzle = replace(one, marks=tuple(mark for mark in marks if rng.random() < 0.9))
    outcome = GENRE.solve(puzzle, Effort(max_solutions=10_000))
    fillings = product((0, 1), repeat=len(board))
    truths = [values for values in fillings if not any(GENRE.rulebook.faults(puzzle, Solution(values)))]
    assert outcome.verdict == ("unsolvable", "solved", "multiple")[min(len(truths), 2)]
    assert sorted(found.values for found in (outcome.solution, *outcome.others) if found) == truths


@settings(max_examples=80)
@given(
    st.lists(st.integers(1, 4), max_size=3), st.dictionaries(st.integers(0, 7), st.integers(0, 1), max_size=4)
)
def test_a_line_settles_just_what_all_its_fillings_share(lengths, known):
    fillings = [
        values
        for values in product((0, 1), repeat=8)
        if runs_in(values) == tuple(lengths) and known.items() <= set(enumerate(values))
    ]
    shared = fillings and dict(set.intersection(*(set(enumerate(each)) for each in fillings)) - known.items())
    assert Runs("", (), tuple(range(8)), tuple(lengths)).forced(known) == (shared if fillings else None)


def test_hints_are_true_and_finish_the_puzzle():
    puzzle, solution = nonogram(8, 8, Random(0))
    assert GENRE.rulebook.style_on(finish_by_hints(puzzle, solution)).is_finished()


def test_totals_that_differ_are_refused_at_once():
    [result] = gridsight.solve(of_picture(Board.rectangle(4, 4), (0,) * 16), _setting("r1c1-left", "1 1"))
    assert (result.status, "out by 2" in result.message) == ("unsolvable", True)


@pytest.mark.parametrize("typed", ["2 1", "2,1", "2.1", "2, 1"])
def test_runs_may_be_typed_in_any_way(typed):
    [result] = gridsight.read(of_picture(Board.rectangle(1, 4), (0,) * 4), _setting("r1c1-left", typed))
    assert "2 1" in [mark.value for mark in result.puzzle.marks]


def _setting(place, value):
    return gridsight.Options(corrections={place: value})
