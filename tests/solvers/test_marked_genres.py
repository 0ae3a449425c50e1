"""The genres with cages, signs, sums, views, regions or a loop, against brute force."""

from dataclasses import replace
from functools import cache
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gridsight
from benchmarks.synthetic import puzzles
from benchmarks.synthetic.setters import loops, marked
from benchmarks.synthetic.setters.boards import hex_board, hexagon
from gridsight.register import GENRES
from gridsight_puzzles.board import Board
from gridsight_puzzles.marks.digit import numbers
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.places import Place
from gridsight_puzzles.puzzle import Mark, Rules, edited
from gridsight_solvers.effort import Effort
from support.brute_force import digit_solutions
from support.following import follow_to_the_end, patient  # noqa: F401

SMALL = {
    "killer": lambda rng: marked.killer(4, rng),
    "futoshiki": lambda rng: marked.futoshiki(4, rng),
    "kenken": lambda rng: marked.kenken(4, rng),
    "kenken with no operators": lambda rng: marked.kenken(4, rng, hides_operators=True),
    "skyscrapers": lambda rng: marked.skyscrapers(4, rng),
    "sudoku-x": lambda rng: marked.sudoku_x(4, rng),
    "suguru": lambda rng: marked.suguru(3, 4, rng),
    "kakuro": lambda rng: _small_kakuro(rng),
    "slitherlink": lambda rng: loops.slitherlink(Board.rectangle(3, 3), rng),
    "slitherlink on hexagons": lambda rng: loops.slitherlink(hex_board(hexagon(1)), rng),
    "slitherlink on triangles": lambda rng: loops.slitherlink(loops.triangles(4, 2), rng),
}
OTHER_VALUES = {"cage": [1, 5, 8, "?"], "sign": "<>", "outside": [1, 2, 4], "sum": [3, 6, 7]}
TARGETS = ["0-", "1-", "2-", "1/", "2/", "4/", "6+", "4x", "12x"]


def _small_kakuro(rng):
    """With only four numbers, so that every filling can be tried."""
    empty = replace(marked.blank(Board("square", Board.rectangle(3, 3).cells[1:-1])), rules=Rules(digits=4))
    runs = [unit.cells for unit in GENRES["kakuro"].rulebook.units(empty)]
    starts = marked.run_starts(empty)

    def sums(values):
        return [Mark("sum", at, sum(values[c] for c in run)) for at, run in zip(starts, runs, strict=True)]

    return marked.digit_puzzle(GENRES["kakuro"].rulebook, empty, rng, 0, sums)


@cache
def small(kind, seed):
    return SMALL[kind](Random(seed))


def spoilt(puzzle, rng):
    """With some clues and marks rubbed out, and one perhaps changed."""
    clues = [clue if rng.random() < 0.7 else None for clue in puzzle.clues]
    marks = [mark for mark in puzzle.marks if rng.random() < 0.8]
    if marks and rng.random() < 0.6:
        values = TARGETS if puzzle.genre == "kenken" and rng.random() < 0.7 else OTHER_VALUES[marks[0].kind]
        marks.append(rng.choice(marks)._replace(value=rng.choice(values)))
    elif rng.random() < 0.5:
        clues[rng.randrange(len(clues))] = rng.choice((1, 2))
    return edited(replace(puzzle, clues=tuple(clues), marks=()), marks)


def brute_force(rulebook, puzzle):
    fillings = (
        digit_solutions(rulebook, puzzle) if numbers(puzzle) else product((0, 1), repeat=len(puzzle.board))
    )
    return sorted(values for values in fillings if not any(rulebook.faults(puzzle, Solution(values))))


@pytest.mark.parametrize("kind", SMALL)
@settings(max_examples=12)
@given(seed=st.integers(0, 3), rng=st.randoms(use_true_random=True), shrinks=st.booleans())
def test_verdict_and_solutions_match_brute_force(kind, seed, rng, shrinks):
    puzzle = spoilt(small(kind, seed)[0], rng)
    genre = GENRES[puzzle.genre]
    outcome = genre.solve(genre.rulebook.settle(puzzle), Effort(max_solutions=10_000, shrink_clash=shrinks))
    truths = brute_force(genre.rulebook, puzzle)
    assert outcome.verdict == ("unsolvable", "solved", "multiple")[min(len(truths), 2)]
    assert sorted(found.values for found in (outcome.solution, *outcome.others) if found) == truths


@pytest.mark.parametrize("kind", SMALL)
def test_hints_are_true_and_finish_the_puzzle(kind):
    assert follow_to_the_end(*small(kind, 0)).is_finished()


@pytest.mark.parametrize("kind", SMALL)
def test_check_finds_the_one_mistake(kind):
    [result] = gridsight.check(puzzles.played(*small(kind, 0), Random(0), share=0.5, mistakes=1))
    assert len(result.wrong_sides or result.mistakes) == 1


def test_sums_that_miss_their_total_are_refused_at_once():
    puzzle, _ = marked.killer(6, Random(0))
    cage = puzzle.marks[0]
    [result] = gridsight.solve(edited(puzzle, [cage._replace(value=cage.value + 2)]))
    assert (result.status, "out by 2" in result.message) == ("unsolvable", True)


def test_a_sum_with_too_many_combinations_to_list_is_still_met():
    board = Board.rectangle(1, 8)
    clues = (None, 2, 4, 8, 12, 14, 17, 19)
    run = gridsight.Puzzle(
        "kakuro", board, clues, rules=Rules(digits=20), marks=(Mark("sum", Place((0,), 3), 85),)
    )
    [result] = gridsight.solve(run)
    assert (result.status, result.solution.values[0]) == ("solved", 9)
