from dataclasses import replace
from itertools import count, islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pysat.formula import CNF
from pysat.solvers import Minisat22

from gridsight_puzzles.board import Board
from gridsight_puzzles.genres.digits import Unit
from gridsight_puzzles.genres.kropki import Kropki
from gridsight_puzzles.genres.kropki_prism import KropkiPrism
from gridsight_puzzles.genres.sudoku import Sudoku
from gridsight_puzzles.marks.digit import numbers
from gridsight_puzzles.marks.dot import SideDot
from gridsight_puzzles.puzzle import Dot, Puzzle, Rules
from gridsight_solvers.effort import Effort
from gridsight_solvers.genres.kropki import solver as digits
from gridsight_solvers.sat import deadline
from support.brute_force import digit_solutions


class DiagonalSudoku(Sudoku):
    """A genre that the solver has never heard of."""

    def units(self, puzzle):
        return [*super().units(puzzle), Unit("diagonal", (0, 5, 10, 15))]


def empty(rulebook, board, **rules):
    return rulebook.settle(Puzzle(None, board, (None,) * len(board), rules=Rules(**rules)))


SUDOKU, KROPKI, PRISM = Sudoku(), Kropki(), KropkiPrism()
FOUR = Board.rectangle(4, 4)
DIE = Board("square", ((0, 1), (1, 0), (1, 1), (1, 2), (1, 3), (2, 1)))
BRICK = Board("square", ((0, 1), (0, 2), *((1, col) for col in range(6)), (2, 1), (2, 2)))
KINDS = {
    "sudoku": (SUDOKU, FOUR, {}),
    "a new genre": (DiagonalSudoku(), FOUR, {}),
    "kropki": (KROPKI, FOUR, {}),
    "kropki with boxes and some dots": (KROPKI, FOUR, {"box": (2, 2), "all_dots": False}),
    "kropki with numbers to spare": (KROPKI, Board.rectangle(3, 3), {"digits": 5}),
    "prism": (PRISM, BRICK, {}),
    "prism with banned numbers": (PRISM, DIE, {"digits": 8, "banish_unfriendly": True, "all_dots": False}),
}


@st.composite
def puzzles(draw, rulebook, board, rules):
    """Some clues and dots of a real filling, of which one may then be spoilt."""
    puzzle = empty(rulebook, board, **rules)
    fillings = digit_solutions(rulebook, puzzle, heeded=())
    values = next(islice(fillings, draw(st.integers(0, 40)), None))
    shown = draw(st.sets(st.sampled_from(range(len(board))), min_size=2, max_size=6))
    clues = [value if cell in shown else None for cell, value in enumerate(values)]
    dots = {}
    for a, b in rulebook.edges(puzzle) if SideDot in rulebook.kinds else ():
        low, high = sorted((values[a], values[b]))
        if (high == low + 1 or high == 2 * low) and (puzzle.rules.all_dots or draw(st.booleans())):
            dots[a, b] = "black" if high == 2 * low else "white"
    spoilt = draw(st.sampled_from(["nothing", "clue", "dot"]))
    if spoilt == "clue":
        clues[draw(st.sampled_from(range(len(board))))] = draw(st.sampled_from(numbers(puzzle)))
    if spoilt == "dot" and SideDot in rulebook.kinds:
        dots[draw(st.sampled_from(rulebook.edges(puzzle)))] = draw(st.sampled_from([None, "white", "black"]))
    kept = tuple(Dot(*pair, colour) for pair, colour in dots.items() if colour)
    return rulebook.settle(replace(puzzle, clues=tuple(clues), dots=kept))


@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=25)
@given(data=st.data(), shrink=st.booleans())
def test_verdict_and_solutions_match_brute_force(kind, data, shrink):
    rulebook, puzzle = KINDS[kind][0], data.draw(puzzles(*KINDS[kind]))
    outcome = digits.solve(rulebook, puzzle, Effort(max_solutions=10_000, shrink_clash=shrink))
    truths = sorted(digit_solutions(rulebook, puzzle))
    assert outcome.verdict == ("unsolvable", "solved", "multiple")[min(len(truths), 2)]
    assert sorted(found.values for found in (outcome.solution, *outcome.others) if found) == truths
    if truths:
        assert not any(rulebook.faults(puzzle, outcome.solution))
    else:
        assert not any(digit_solutions(rulebook, puzzle, heeded=outcome.clash))


@pytest.mark.parametrize("kind", ["sudoku", "kropki", "prism"])
@settings(max_examples=10)
@given(data=st.data())
def test_the_models_of_the_dimacs_are_the_solutions(kind, data):
    rulebook, puzzle = KINDS[kind][0], data.draw(puzzles(*KINDS[kind]))
    text, found = digits.dimacs(rulebook, puzzle), []
    firsts = [int(line.split()[3]) for line in text.splitlines() if line.startswith("c cell ")]
    with Minisat22(bootstrap_with=CNF(from_string=text).clauses) as solver:
        while solver.solve():
            true = set(solver.get_model())
            chosen = [
                next(first + n - 1 for n in numbers(puzzle) if first + n - 1 in true) for first in firsts
            ]
            found.append(tuple(variable - first + 1 for variable, first in zip(chosen, firsts, strict=True)))
            solver.add_clause([-variable for variable in chosen])
    assert sorted(found) == sorted(digit_solutions(rulebook, puzzle))


def sudoku(clues):
    return replace(empty(SUDOKU, Board.rectangle(9, 9)), clues=tuple(map(clues.get, range(81))))


def test_a_repeated_clue_is_named_as_a_pair():
    outcome = digits.solve(SUDOKU, sudoku({0: 1, 3: 5, 40: 2, 75: 5}), Effort(shrink_clash=False))
    assert (outcome.clash, outcome.message) == ((3, 75), "5 stands twice in one column.")


def test_a_clash_leaves_out_the_clues_that_are_not_to_blame():
    no_room_for_a_one = {0: 2, 1: 3, 2: 4, 12: 1, 24: 1}
    outcome = digits.solve(SUDOKU, sudoku(no_room_for_a_one | {40: 7, 60: 5, 80: 9}), Effort())
    assert outcome.clash == tuple(no_room_for_a_one)


def test_a_missing_dot_is_named_by_its_ends():
    puzzle = replace(
        empty(KROPKI, Board.rectangle(2, 2)),
        dots=(Dot(0, 1, "white"), Dot(0, 2, "black"), Dot(1, 3, "white")),
    )
    assert digits.solve(KROPKI, puzzle, Effort()).clash == (2, 3)


def test_rules_that_no_clues_could_meet_are_blamed():
    outcome = digits.solve(PRISM, empty(PRISM, DIE, banish_unfriendly=True), Effort())
    assert (outcome.verdict, outcome.clash) == ("unsolvable", ())
    assert "whatever the clues" in outcome.message


def test_time_running_out_at_any_moment_gives_no_false_verdict(monkeypatch):
    monkeypatch.setattr(deadline.time, "monotonic", count().__next__)
    outcomes = [digits.solve(SUDOKU, empty(SUDOKU, FOUR), Effort(time_limit=ticks)) for ticks in range(100)]
    kinds = {(outcome.verdict, outcome.solution is not None) for outcome in outcomes}
    assert kinds == {("timeout", False), ("timeout", True), ("multiple", True)}
