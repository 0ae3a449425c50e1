"""Each step of a chain is put to the SAT solver, with only the rule that it names."""

import re
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gridsight
from benchmarks.hints import played
from benchmarks.synthetic import puzzles
from benchmarks.synthetic.setters import loops, marked
from gridsight.register import GENRES
from gridsight_puzzles.board import Board
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import Puzzle
from gridsight_solvers.bit_sets import each_bit, united
from gridsight_solvers.constraints.model import Fact, Rule
from gridsight_solvers.constraints.search import Search
from gridsight_solvers.effort import Effort
from gridsight_solvers.hints import fallbacks
from gridsight_solvers.hints.chains.search import ChainSearch
from gridsight_solvers.hints.digits.patterns import PATTERNS, Spotter
from gridsight_solvers.sat.deadline import Deadline
from gridsight_solvers.sat.session import Session
from support.commands import SAMPLES
from support.following import patient  # noqa: F401

SETTERS = {
    "killer": lambda rng: marked.killer(6, rng),
    "futoshiki": lambda rng: marked.futoshiki(5, rng),
    "kenken": lambda rng: marked.kenken(5, rng),
    "skyscrapers": lambda rng: marked.skyscrapers(5, rng, 0.5),
    "kropki": lambda rng: puzzles.kropki(5, rng),
    "slitherlink": lambda rng: loops.slitherlink(Board.rectangle(5, 5), rng, kept=0.3),
}


def hinter_of(puzzle, solution):
    genre = GENRES[puzzle.genre]
    return genre.solver.hinter_on(genre.rulebook, puzzle, solution)


def follows(repertoire, reasoner, needs, gone):
    """Whether its constraints alone rule out `gone`, or with nothing gone, cannot be met."""
    model = replace(
        repertoire.model,
        rules=[each for each in reasoner.constraints if isinstance(each, Rule)],
        facts=[each for each in reasoner.constraints if isinstance(each, Fact)],
    )
    with Session(Deadline(600)) as session:
        search = Search(session, model)
        holds = {pick: search.literals.holds(*repertoire.picks.pair(pick)) for pick in each_bit(needs | gone)}
        session.add_all([-holds[pick]] for pick in each_bit(needs))
        session.add_all([[holds[pick] for pick in each_bit(gone)]] if gone else [])
        return not search.attempt(list(search.facts))


def assert_sound(repertoire, inferences, out):
    for inference in inferences:
        assert not inference.needs & ~out
        if inference.trial:
            supposition, *rest = inference.trial
            assert not supposition.gone & ~repertoire.picks.rivals(inference.gone)
            assert not rest[-1].gone
            assert_sound(repertoire, rest, out | supposition.gone)
        else:
            assert follows(repertoire, inference.reasoner, inference.needs, inference.gone)
        out |= inference.gone
    return out


def assert_chain_is_sound(puzzle, solution):
    hinter = hinter_of(puzzle, solution)
    repertoire, truth = hinter.repertoire(), hinter.truth
    if argument := ChainSearch(repertoire, truth, Deadline(600)).shortest():
        left = repertoire.picks.of[argument.choice] & ~assert_sound(
            repertoire, argument.inferences, repertoire.plain
        )
        assert left == repertoire.picks.one(argument.choice, truth[argument.choice])
    return argument


@pytest.mark.parametrize("genre", SETTERS)
@given(seed=st.integers(0, 10_000))
@settings(max_examples=3)
def test_each_step_follows_from_those_before_it_and_its_own_rule(genre, seed):
    puzzle, solution = SETTERS[genre](Random(seed))
    assert assert_chain_is_sound(puzzle, solution)


@pytest.mark.parametrize(
    "name",
    ["bytopia", "kakuro", "nonogram", "masyu", "hashi", "zip", "binairo", "starbattle", "hitori", "tents"],
)
def test_long_chains_and_those_from_clauses_are_sound(name):
    [result] = gridsight.solve(SAMPLES / f"{name}.json")
    assert assert_chain_is_sound(result.puzzle, result.solution)


def test_a_chain_supposes_then_breaks_a_rule_and_marks_each_step():
    [result] = gridsight.read(SAMPLES / "sudoku-x.json")
    hints = [hint for hint, _ in played(result.puzzle)]
    assert not {hint.technique for hint in hints} & {fallbacks.CONTRADICTION, fallbacks.UNEXPLAINED}
    chain = next(hint for hint in hints if hint.technique == fallbacks.CHAIN)
    assert re.search(r"Suppose that .* But then ", " ".join(step.message for step in chain.steps))
    assert all(step.cells and step.rule for hint in hints for step in hint.steps)


def cells(names):
    return [9 * (int(name[0]) - 1) + int(name[1]) - 1 for name in names.split()]


def row(number, but):
    return " ".join(f"{number}{column}" for column in "123456789" if column not in but)


@pytest.mark.parametrize(
    ("rule", "ruled_out", "cell", "number"),
    [
        ("locked number", {row(1, "12"): "5"}, "21", 5),
        ("pair", {"11 15": "3456789"}, "19", 1),
        ("hidden pair", {row(1, "15"): "12"}, "11", 3),
        ("triple", {"11 15 19": "456789"}, "12", 3),
        ("hidden triple", {row(1, "159"): "123"}, "11", 4),
        ("X-Wing", {row(1, "15"): "7", row(5, "15"): "7"}, "91", 7),
        ("Swordfish", {row(1, "15"): "7", row(5, "59"): "7", row(9, "19"): "7"}, "21", 7),
        ("XY-Wing", {"11": "3456789", "15": "2456789", "51": "1456789"}, "55", 3),
        ("simple colouring", {row(1, "15"): "7", row(5, "25"): "7", "25 35 45 65 75 85 95": "7"}, "22", 7),
    ],
)
def test_each_pattern_is_spotted_and_sound(rule, ruled_out, cell, number):
    empty = GENRES["sudoku"].rulebook.settle(Puzzle("sudoku", Board.rectangle(9, 9), (None,) * 81))
    repertoire = hinter_of(empty, Solution()).repertoire()
    out = united(
        repertoire.picks.one(c, int(n)) for at, ns in ruled_out.items() for c in cells(at) for n in ns
    )
    found = [each for spot in PATTERNS for each in spot(Spotter(repertoire.units, out)) if each.rule == rule]
    findings = [(each, *each.findings(out)[0]) for each in found]
    assert any(gone & repertoire.picks.one(*cells(cell), number) for _, gone, _ in findings)
    assert all(follows(repertoire, each, needs, gone) for each, gone, needs in findings)


@pytest.mark.parametrize(
    ("threes", "technique", "lines"),
    [([0], "3 in a corner", 2), ([5, 6], "adjacent 3s", 2), ([5, 10], "diagonal 3s", 4)],
)
def test_the_patterns_of_threes_hold_in_every_loop(threes, technique, lines):
    genre, clues = GENRES["slitherlink"], tuple(3 if cell in threes else None for cell in range(16))
    puzzle = genre.rulebook.settle(Puzzle("slitherlink", Board.rectangle(4, 4), clues))
    outcome = genre.solve(puzzle, Effort(600, max_solutions=200))
    hint = genre.solver.hint(genre.rulebook, puzzle, outcome.solution, Effort(600))
    assert (hint.technique, len(hint.sides)) == (technique, lines)
    answers = map(genre.rulebook.style_on(puzzle).answer, outcome.others)
    assert {answer[side] for answer in answers for side in hint.sides} == {1}
