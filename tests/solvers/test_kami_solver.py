import itertools
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pysat.formula import CNF
from pysat.solvers import Glucose4

from benchmarks.kami_levels import flood_it, planted
from gridsight_puzzles.answers.moves import play, regions
from gridsight_puzzles.board import Board
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.genres.kami import Kami
from gridsight_puzzles.puzzle import Puzzle, Rules
from gridsight_solvers import kami
from gridsight_solvers.effort import Effort
from gridsight_solvers.kami.encoding import Game
from gridsight_solvers.kami.graph import paints, region_graph
from gridsight_solvers.sat.deadline import Deadline
from gridsight_solvers.sat.session import Session

ENGINES = ["auto", "sat", "search", "greedy"]


def level(colours, links, limit=None):
    return Puzzle("kami", Board.graph(len(colours), links), tuple(colours), rules=Rules(move_limit=limit))


def path(*colours, limit=None):
    return level(colours, itertools.pairwise(range(len(colours))), limit)


def limited(puzzle, limit):
    return replace(puzzle, rules=Rules(move_limit=limit))


def solve(puzzle, **effort):
    outcome = kami.solve(Kami(), puzzle, Effort(**effort))
    assert len(set(play(puzzle, outcome.solution.moves)[-1])) == 1
    return outcome


def fewest_by_ending(puzzle):
    """Breadth-first search over every move."""
    colours, fewest = set(puzzle.clues), {}
    layer, seen, depth = {puzzle.clues}, {puzzle.clues}, 0
    while len(fewest) < len(colours):
        fewest |= {state[0]: depth for state in layer if len(set(state)) == 1 and state[0] not in fewest}
        layer = {
            tuple(colour if cell in region else own for cell, own in enumerate(state))
            for state in layer
            for region in regions(puzzle.board, state)
            for colour in colours
        } - seen
        seen |= layer
        depth += 1
    return fewest


def fewest(puzzle):
    return min(fewest_by_ending(puzzle).values())


@st.composite
def small_levels(draw):
    """Sparse graphs and tilings with holes, often in several parts."""
    rng = draw(st.randoms(use_true_random=True))
    tiling, size = rng.choice(["graph", "graph", "square", "hex", "triangle"]), rng.choice([1, 4, 6, 7, 7])
    if tiling == "graph":
        tree = [(rng.randrange(cell), cell) for cell in range(1, size) if rng.random() < 0.9]
        board = Board.graph(size, tree + [rng.sample(range(size), 2) for _ in range(size // 4)])
    else:
        board = Board(tiling, tuple(sorted(rng.sample(list(itertools.product(range(3), repeat=2)), size))))
    count = rng.choice([2, 3, 3, 4])
    return Puzzle("kami", board, tuple(rng.randrange(count) for _ in range(size)))


@given(small_levels(), st.sampled_from(ENGINES))
@settings(max_examples=80)
def test_optimal_agrees_with_breadth_first_search(puzzle, engine):
    solution = solve(puzzle, engine=engine, shortest=True).solution
    assert solution.optimal or engine in ("search", "greedy")
    if solution.optimal:
        assert len(solution.moves) == fewest(puzzle)


@given(small_levels(), st.sampled_from(["auto", "sat"]), st.integers(0, 5))
@settings(max_examples=60)
def test_a_limit_is_met_or_refuted_as_breadth_first_search_says(puzzle, engine, limit):
    outcome = solve(limited(puzzle, limit), engine=engine)
    assert outcome.verdict == ("solved" if fewest(puzzle) <= limit else "unsolvable")
    assert (len(outcome.solution.moves) <= limit) == (outcome.verdict == "solved")


@given(small_levels())
@settings(max_examples=40)
def test_the_formula_is_exact_for_each_length_and_final_colour(puzzle):
    graph = region_graph(puzzle)
    for colour, needed in fewest_by_ending(puzzle).items():
        for most in range(max(0, needed - 1), needed + 2):
            with Session(Deadline(60)) as session:
                game = Game(session, graph, paints(puzzle), least=0, most=most, endings=[colour])
                assert session.solve() == (most >= needed)
                if most >= needed:
                    moves = [(graph.cells[region], paint) for region, paint in game.plan(session.model())]
                    assert set(play(puzzle, moves)[-1]) == {colour}


def test_separate_parts_end_in_the_colour_that_is_cheapest_overall():
    puzzle = level([0, 1, 0, 2, 2, 2], [(0, 1), (1, 2)])
    solution = solve(puzzle).solution
    assert (len(solution.moves), solution.optimal) == (2, True)
    assert set(play(puzzle, solution.moves)[-1]) == {2}


def test_a_finished_board_needs_no_moves():
    outcome = solve(path(1, 1, limit=0))
    assert (outcome.verdict, outcome.solution.moves, outcome.solution.optimal) == ("solved", (), True)


def test_a_generous_limit_is_not_padded():
    assert len(solve(path(0, 1, 2, 1, 0, limit=20)).solution.moves) == 2


def test_a_limit_that_is_too_low_is_refuted_and_the_best_is_given():
    outcome = solve(path(0, 1, 2, 1, 0, limit=1))
    assert (outcome.verdict, len(outcome.solution.moves)) == ("unsolvable", 2)
    assert "proven that 1 move cannot win" in outcome.message


@pytest.mark.parametrize("seed", range(5))
def test_full_screens_are_won_within_the_limit_and_always_alike(seed):
    puzzle = planted(8, 4, seed)
    outcome = solve(puzzle)
    assert outcome.verdict == "solved"
    assert not list(Kami().faults(puzzle, outcome.solution))
    assert solve(puzzle) == outcome


@pytest.mark.parametrize("engine", ENGINES)
def test_with_no_time_there_is_still_a_way_to_win(engine):
    outcome = solve(flood_it(20, 6, seed=1, limit=20), engine=engine, time_limit=0)
    assert (outcome.verdict, outcome.solution.optimal) == ("timeout", False)
    assert "Time ran out" in outcome.message


def test_an_unproven_shortest_says_what_is_proven():
    outcome = solve(flood_it(20, 6, seed=1), shortest=True, time_limit=0)
    assert (outcome.verdict, outcome.solution.optimal) == ("solved", False)
    assert "at least" in outcome.message


def test_ctrl_c_frees_the_solver_and_reaches_the_caller(monkeypatch):
    closed = []

    def interrupt(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr(Session, "attempt", interrupt)
    monkeypatch.setattr(Session, "__exit__", lambda *_: closed.append(True))
    with pytest.raises(KeyboardInterrupt):
        solve(flood_it(6, 4, seed=1), shortest=True)
    assert closed


@pytest.mark.parametrize(
    ("limit", "satisfiable"), [(0, False), (2, False), (3, True), (4, True), (None, True)]
)
def test_dimacs_is_satisfiable_exactly_when_the_limit_can_be_met(limit, satisfiable):
    text = kami.dimacs(Kami(), level([0, 1, 2, 1, 0, 1], itertools.pairwise(range(5)), limit))
    with Glucose4(bootstrap_with=CNF(from_string=text).clauses) as solver:
        assert solver.solve() == satisfiable


def test_dimacs_refuses_a_formula_that_would_fill_the_memory():
    with pytest.raises(BadInputError, match="too large"):
        kami.dimacs(Kami(), flood_it(20, 6, seed=1, limit=1000))


def test_the_greedy_rule_is_not_shortest_on_the_smallest_counterexample():
    puzzle = level([0, 0, 1, 1, 2], [(0, 2), (0, 3), (0, 4), (1, 4)], limit=2)
    by_rule = solve(puzzle, engine="greedy")
    assert (by_rule.verdict, by_rule.solution.moves[0], len(by_rule.solution.moves)) == ("timeout", (0, 1), 3)
    assert "auto engine" in by_rule.message
    assert solve(puzzle).verdict == "solved"


def test_sat_finds_a_win_that_must_grow_two_regions_and_search_claims_no_proof():
    links = [
        (0, 1),
        (0, 2),
        (2, 3),
        (2, 4),
        (3, 5),
        (3, 6),
        (4, 7),
        (7, 8),
        (8, 9),
        (8, 10),
        (10, 11),
        (10, 12),
    ]
    puzzle = level([3, 1, 0, 1, 3, 2, 2, 2, 0, 2, 1, 0, 2], links, limit=5)
    searched = solve(puzzle, engine="search")
    assert (searched.verdict, searched.solution.optimal) == ("timeout", False)
    assert solve(puzzle).verdict == "solved"
