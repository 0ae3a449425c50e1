"""Star Battle, Binairo, Akari and Tents, against brute force."""

from dataclasses import replace
from functools import cache
from itertools import combinations, product
from random import Random

import pytest

import gridsight
from benchmarks.synthetic import puzzles
from benchmarks.synthetic.setters import symbols
from gridsight.register import GENRES
from gridsight_puzzles.marks.token import CROWNS, SUN_AND_MOON
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import Rules, edited, in_cell
from gridsight_solvers.effort import Effort
from support.following import follow_to_the_end, patient  # noqa: F401

SMALL = {
    "starbattle": lambda rng: symbols.starbattle(4, rng),
    "binairo": lambda rng: symbols.binairo(4, 4, rng, signs=rng.choice((0, 0.2))),
    "akari": lambda rng: symbols.akari(3, 3, rng),
    "tents": lambda rng: symbols.tents(3, 4, rng),
}
LARGER = {
    "queens": lambda rng: symbols.starbattle(7, rng, symbols=CROWNS),
    "two stars": lambda rng: symbols.starbattle(9, rng, stars=2),
    "tango": lambda rng: symbols.binairo(6, 6, rng, 0.15, SUN_AND_MOON),
    "binairo": lambda rng: symbols.binairo(6, 8, rng),
    "akari": lambda rng: symbols.akari(7, 7, rng),
    "tents": lambda rng: symbols.tents(7, 7, rng, missing=0.3),
}
CLUES = {"binairo": (0, 1), "akari": (0, 1, 2, "X"), "tents": ("T",)}


@cache
def larger(kind):
    return LARGER[kind](Random(0))


def spoilt(puzzle, rng):
    """With some marks rubbed out, and a cell or two changed."""
    kind, values = ("region", range(4)) if puzzle.regions else ("clue", (*CLUES[puzzle.genre], None, None))
    changes = [in_cell(kind, cell, rng.choice(values)) for cell in rng.sample(range(len(puzzle.board)), 2)]
    marks = tuple(mark for mark in puzzle.marks if rng.random() < 0.5)
    return edited(replace(puzzle, marks=marks), changes[: rng.randint(0, 2)])


def fillings(puzzle):
    """All, but for those whose rows plainly have the wrong count."""
    height, width = puzzle.board.span
    counts = {"starbattle": [1], "binairo": [2], "tents": range(3)}.get(puzzle.genre, range(width + 1))
    picks = [cols for count in counts for cols in combinations(range(width), count)]
    for rows in product(picks, repeat=height):
        yield tuple(int(col in cols) for cols in rows for col in range(width))


@pytest.mark.parametrize("name", SMALL)
@pytest.mark.parametrize("seed", range(8))
def test_verdict_and_solutions_match_brute_force(name, seed):
    genre, rng = GENRES[name], Random(seed)
    puzzle = genre.rulebook.settle(spoilt(SMALL[name](rng)[0], rng))
    outcome = genre.solve(puzzle, Effort(max_solutions=10_000))
    truths = sorted(
        each for each in fillings(puzzle) if not any(genre.rulebook.faults(puzzle, Solution(each)))
    )
    assert outcome.verdict == ("unsolvable", "solved", "multiple")[min(len(truths), 2)]
    assert sorted(found.values for found in (outcome.solution, *outcome.others) if found) == truths


@pytest.mark.parametrize("kind", LARGER)
def test_hints_are_true_and_finish_the_puzzle(kind):
    assert follow_to_the_end(*larger(kind)).is_finished()


@pytest.mark.parametrize("kind", LARGER)
def test_check_finds_the_one_mistake(kind):
    [result] = gridsight.check(puzzles.played(*larger(kind), Random(0), share=0.5, mistakes=1))
    assert len(result.mistakes) == 1


@pytest.mark.parametrize("kind", ["queens", "two stars", "binairo"])
def test_a_rule_that_is_left_unsaid_is_found_by_solving(kind):
    puzzle, solution = larger(kind)
    [result] = gridsight.solve(replace(puzzle, rules=Rules()))
    assert (result.status, result.solution) == ("solved", solution)


def test_a_rule_that_is_given_is_kept():
    [result] = gridsight.solve(larger("two stars")[0], gridsight.Options(rules={"stars": 1}))
    assert (result.status, result.puzzle.rules.stars) == ("multiple", 1)


def test_queens_may_be_typed_as_its_regions_alone():
    [result] = gridsight.solve(b"genre: queens\n\nABCC\nACCC\nAADC\nADDD\n")
    assert result.solution.values == (0, 1, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 1, 0)


def test_tents_that_could_pair_off_in_two_ways_are_one_solution():
    [result] = gridsight.solve(b"genre: tents\n\n. t .\nt . t\n. t .\n\noutside:\nr1c1-left=2 r3c1-left=2\n")
    assert (result.status, result.solution.values) == ("solved", (1, 0, 1, 0, 0, 0, 1, 0, 1))
