"""Hitori, against brute force."""

from itertools import product
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

import gridsight
from benchmarks.synthetic.puzzles import played
from benchmarks.synthetic.setters.hitori import hitori
from gridsight.register import GENRES
from gridsight_puzzles.board import Board
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import Puzzle
from gridsight_solvers.effort import Effort
from support.following import finish_by_hints, patient  # noqa: F401

GENRE = GENRES["hitori"]


@settings(max_examples=20)
@given(st.randoms(use_true_random=True))
def test_verdict_and_solutions_match_brute_force(rng):
    puzzle = Puzzle("hitori", Board.rectangle(3, 3), tuple(rng.choices((1, 2, 3, None), (5, 5, 5, 1), k=9)))
    outcome = GENRE.solve(puzzle, Effort(max_solutions=10_000))
    truths = [
        each for each in product((0, 1), repeat=9) if not any(GENRE.rulebook.faults(puzzle, Solution(each)))
    ]
    assert outcome.verdict == ("unsolvable", "solved", "multiple")[min(len(truths), 2)]
    assert sorted(found.values for found in (outcome.solution, *outcome.others) if found) == truths


def test_hints_are_true_and_finish_the_puzzle_with_its_numbers_kept():
    puzzle, solution = hitori(6, Random(0))
    finished = finish_by_hints(puzzle, solution)
    assert (GENRE.rulebook.style_on(finished).is_finished(), finished.clues) == (True, puzzle.clues)


def test_check_finds_the_one_mistake():
    [result] = gridsight.check(played(*hitori(5, Random(0)), Random(0), mistakes=1))
    assert len(result.mistakes) == 1


def test_shading_a_cell_by_hand_keeps_its_number():
    puzzle, _ = hitori(5, Random(0))
    [result] = gridsight.read(puzzle, gridsight.Options(corrections={"r1c1": "shade:black"}))
    assert (result.puzzle.clues, result.puzzle.entries[0]) == (puzzle.clues, 1)
