"""Minesweeper, against brute force."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gridsight
from benchmarks.synthetic.setters.boards import hex_board, hexagon
from benchmarks.synthetic.setters.minesweeper import minesweeper
from gridsight.register import GENRES
from gridsight_puzzles.board import Board
from gridsight_puzzles.places import touching
from gridsight_puzzles.puzzle import Puzzle, Rules
from gridsight_solvers.effort import Effort
from support.following import finish_by_hints, patient  # noqa: F401

GENRE = GENRES["minesweeper"]
_ = None


def strip(*clues, **more):
    return Puzzle("minesweeper", Board.rectangle(1, len(clues)), clues, **more)


def risks_by_brute_force(puzzle):
    """With no total, each cell is a mine one time in six. None if nothing fits."""
    covered, near = [cell for cell, clue in enumerate(puzzle.clues) if clue is None], touching(puzzle.board)
    weights = {}
    for values in product((0, 1), repeat=len(covered)):
        mines = frozenset(cell for cell, value in zip(covered, values, strict=True) if value)
        is_met = all(clue in (None, len(mines & set(near[cell]))) for cell, clue in enumerate(puzzle.clues))
        if is_met and puzzle.rules.mines in (None, len(mines)):
            weights[mines] = 5 ** (len(covered) - len(mines))
    total = sum(weights.values())
    return (
        {c: sum(w for mines, w in weights.items() if c in mines) / total for c in covered} if total else None
    )


@settings(max_examples=120)
@given(st.randoms(use_true_random=True))
def test_certain_cells_and_guesses_match_brute_force(rng):
    board = rng.choice((Board.rectangle(3, 4), Board.rectangle(2, 6), hex_board(hexagon(1))))
    mines = {cell for cell in range(len(board)) if rng.random() < 0.3}
    shown = rng.sample(range(len(board)), rng.randint(2, 4))
    clues = tuple(
        len(mines & set(near)) if cell in shown else None for cell, near in enumerate(touching(board))
    )
    puzzle = Puzzle("minesweeper", board, clues, rules=Rules(mines=rng.choice((None, len(mines), 3))))
    outcome, risks = GENRE.solve(puzzle, Effort()), risks_by_brute_force(puzzle)
    if risks is None:
        assert outcome.verdict == "unsolvable"
        return
    certain = {cell: risk for cell, risk in risks.items() if risk in (0, 1)}
    assert outcome.verdict == ("solved" if certain else "multiple")
    assert outcome.solution.values == tuple(map(certain.get, range(len(board))))
    if guess := outcome.solution.guess:
        assert 1 - guess.safe == pytest.approx(risks[guess.cell]) == min(risks.values())
    assert bool(guess) == (0 < min(risks.values()) < 1)


def test_a_guess_is_said_to_be_one():
    [result] = gridsight.solve(strip(_, 1, _), gridsight.Options(rules={"mines": 1}))
    assert (result.status, "a guess" in result.message, "50%" in result.message) == ("multiple", True, True)
    assert result.to_json()["solution"] == {"values": [None] * 3, "guess": {"cell": 0, "safe": 0.5}}


def test_a_flag_that_may_be_wrong_makes_nothing_safe():
    puzzle = strip(_, 1, _, _, 0, entries=(1, _, _, _, _))
    [solved], [hinted] = gridsight.solve(puzzle), gridsight.hint(replace(puzzle, entries=(1, _, _, 0, _)))
    assert (solved.solution.values, solved.mistakes) == ((_, _, _, 0, _), ())
    assert (hinted.hint, "solved" in hinted.message) == (None, False)


def test_a_flag_on_a_safe_cell_is_a_mistake():
    [result] = gridsight.check(strip(1, _, 1, _, entries=(_, _, _, 1)))
    assert result.mistakes == (3,)


def test_hints_are_true_and_reach_all_that_is_certain():
    puzzle, solution = minesweeper(Board.rectangle(9, 9), Random(0))
    assert finish_by_hints(puzzle, solution).entries == solution.values
