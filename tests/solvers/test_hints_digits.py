from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.synthetic import puzzles
from gridsight_puzzles.board import Board
from gridsight_puzzles.genres.kropki import Kropki
from gridsight_puzzles.genres.kropki_prism import BYTOPIA, KropkiPrism
from gridsight_puzzles.genres.sudoku import Sudoku
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import Dot, Puzzle, Rules
from gridsight_solvers.effort import Effort
from gridsight_solvers.genres.kropki import solver as digits
from gridsight_solvers.hints.digits.candidates import Candidates
from gridsight_solvers.hints.digits.hinter import STAGES
from support.following import follow, patient  # noqa: F401 (an autouse fixture)

hint = digits.hint


def first_hint(rulebook, text, dots=(), all_dots=False, time_limit=600):
    rows = text.split()
    clues = tuple(None if mark == "." else int(mark) for mark in "".join(rows))
    board = Board.rectangle(len(rows), len(rows))
    puzzle = rulebook.settle(Puzzle(None, board, clues, tuple(dots), Rules(all_dots=all_dots)))
    return hint(rulebook, puzzle, digits.solve(rulebook, puzzle, Effort()).solution, Effort(time_limit))


def test_the_last_cell_of_a_row():
    found = first_hint(Sudoku(), "12.4 .... .... ....")
    assert (found.cells, found.value, found.because, found.technique) == ((2,), 3, (0, 1, 3), "only place")
    assert found.message == "r1c3 must be 3: it is the last empty cell of its row, which still lacks the 3."


def test_the_only_place_in_a_box():
    found = first_hint(Sudoku(), ".... ..1. .1.. ....")
    assert (found.because, found.technique) == ((6, 9), "only place")
    assert found.message == "r1c1 must be 1: no other cell of its box can take the 1."


def test_the_only_number_for_a_cell():
    found = first_hint(Kropki(), ".12.. ..... 3.... 4.... .....")
    assert (found.because, found.technique) == ((1, 2, 10, 15), "only number")
    assert found.message == "r1c1 must be 5: every other number is ruled out by its row and its column."


def test_what_a_dot_rules_out():
    found = first_hint(Kropki(), "2...1 ..... ..... ..... .....", [Dot(0, 1, "white")])
    assert (found.because, found.technique) == ((0, 4), "dot")
    assert found.message == (
        "r1c2 must be 3: the white dot between r1c2 and the 2 in r1c1 leaves only 1 or 3,"
        " and 1 is ruled out by its row."
    )


def test_what_the_lack_of_a_dot_rules_out():
    puzzle = Kropki().settle(Puzzle(None, Board.rectangle(4, 4), (4, *[None] * 15)))
    found = hint(Kropki(), puzzle, Solution((0,) + (1,) * 15), Effort())  # no technique consults the solution
    assert (found.value, found.technique) == (1, "no dot")
    assert "the lack of a dot between r1c2 and the 4 in r1c1" in found.message


@pytest.mark.parametrize("time_limit", [0, 600])
def test_a_free_choice_is_not_passed_off_as_forced(time_limit):
    found = first_hint(Sudoku(), ".... .... .... ....", time_limit=time_limit)
    assert found.technique == "solution"
    assert "must" not in found.message


SETTERS = [
    (Sudoku(), lambda rng: puzzles.sudoku(6, rng)),
    (Kropki(), lambda rng: puzzles.kropki(6, rng)),
    (Kropki(), lambda rng: puzzles.kropki(5, rng, all_dots=False)),
    (KropkiPrism(), lambda rng: puzzles.prism((2, 2, 2), rng)),
    (KropkiPrism(), lambda rng: puzzles.prism(BYTOPIA, rng, given=0.1)),
]


@pytest.mark.parametrize(("rulebook", "setter"), SETTERS)
@given(seed=st.integers(0, 10_000))
@settings(max_examples=3)
def test_following_hints_alone_solves_the_puzzle(rulebook, setter, seed):
    puzzle, solution = setter(Random(seed))
    assert all(found.technique != "solution" for found in follow(hint, rulebook, puzzle, solution))


@pytest.mark.parametrize(("rulebook", "setter"), SETTERS)
def test_no_stage_rules_out_a_true_number(rulebook, setter):
    puzzle, solution = setter(Random(1))
    grid = Candidates(rulebook, puzzle, digits.model(rulebook, puzzle).facts)
    for stage in STAGES:
        for rule in stage:
            grid.exclude(rule(grid))
    assert all(solution.values[cell] in grid.left(cell) for cell in grid.excluded)


@given(seed=st.integers(0, 10_000))
@settings(max_examples=4)
def test_the_highlighted_cells_alone_force_the_hint(seed):
    puzzle, solution = puzzles.kropki(5, Random(seed), all_dots=False)
    filled = {cell for cell, clue in enumerate(puzzle.clues) if clue}
    for found in follow(hint, Kropki(), puzzle, solution):
        (cell,), shown = found.cells, {*found.cells, *found.because}
        dots = tuple(dot for dot in puzzle.dots if {dot.a, dot.b} <= shown)
        clues = [value if other in shown & filled else None for other, value in enumerate(solution.values)]
        for wrong in set(range(1, 6)) - {found.value}:
            clues[cell] = wrong
            trial = replace(puzzle, clues=tuple(clues), dots=dots)
            assert digits.solve(Kropki(), trial, Effort(shrink_clash=False)).verdict == "unsolvable"
        filled.add(cell)
