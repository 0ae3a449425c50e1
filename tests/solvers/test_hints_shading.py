import itertools
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.synthetic import puzzles
from benchmarks.synthetic.setters.boards import hex_board, hexagon
from gridsight_puzzles.board import Board
from gridsight_puzzles.genres.atsumari import Atsumari
from gridsight_puzzles.genres.nurikabe import Nurikabe
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import BLACK, WHITE, Puzzle
from gridsight_solvers import shading
from gridsight_solvers.bit_sets import members
from gridsight_solvers.effort import Effort
from gridsight_solvers.sat.deadline import Deadline
from gridsight_solvers.shading.hints import hint
from gridsight_solvers.shading.hints.half_shaded import HalfShaded
from gridsight_solvers.shading.hints.techniques import TECHNIQUES
from gridsight_solvers.shading.hints.trials import LOOK_AHEAD, faults, shortest_trial
from support.following import follow, patient  # noqa: F401 (an autouse fixture)

FLOWER = hex_board(hexagon(1))
TRIANGLES = Board("triangle", tuple(itertools.product(range(5), range(3))))


def drawn(text, board=None):
    """'.' is open, '#' a black entry, 'o' a white entry, and anything else a clue."""
    rows = text.split()
    marks = "".join(rows)
    clues = tuple(None if mark in ".#o" else int(mark) if mark.isdigit() else mark for mark in marks)
    entries = tuple({"#": BLACK, "o": WHITE}.get(mark) for mark in marks)
    return Puzzle(None, board or Board.rectangle(len(rows), len(rows[0])), clues, entries=entries)


def first_hint(rulebook, puzzle):
    """Techniques do not consult the solution."""
    return hint(rulebook, puzzle, Solution(), Effort())


@pytest.mark.parametrize(
    ("text", "technique", "message"),
    [
        ("2o. ...", "complete cluster", "r1c3, r2c1 and r2c2 must be black: the cluster of the 2 in r1c1 is"),
        ("2.2 ...", "between clusters", "r1c2 must be black: it lies between the clusters of the 2 in r1c1"),
        ("2#. ...", "only way out", "r2c1 must be white: the 2 in r1c1 needs more cells"),
        ("##.. #... ...6", "no pool", "r2c2 must be white: otherwise it would complete a 2×2 block"),
        ("#... ?... ##..", "black stays joined", "r1c2 must be black: otherwise the black cell at r1c1"),
        ("3... ....", "out of reach", "r1c4 must be black: no clue can reach it."),
        ("2.o. .... ...?", "too large", "r1c2 must be black: if it were white, the 2 in r1c1 would have 3"),
        ("4... ..?. ....", "needed room", "r2c1 must be white: without it, the 4 in r1c1 has room for only"),
        ("..?. .... .5..", "crowding", "r2c3 must be black: if it joined the ? in r1c3, the 5 in r3c2 would"),
        ("#..?... ......#", "black stays joined", "r2c3 must be black: otherwise the black cell at"),
        ("2.. ... ..?", "last cell", "r2c2 must be black: the 2 in r1c1 needs one more cell"),
    ],
)
def test_each_technique_is_named_and_explained(text, technique, message):
    found = first_hint(Nurikabe(), drawn(text))
    assert found.technique == technique
    assert found.message.startswith(message)


@pytest.mark.parametrize(("text", "why"), [("00 0.0 00", "all its neighbours"), (".0 000 00", "ringed by")])
def test_no_black_hexagon_is_ringed(text, why):
    puzzle = drawn(text, FLOWER)
    found = first_hint(Atsumari(), puzzle)
    assert (found.technique, found.value, len(found.because)) == ("no pool", WHITE, 6)
    assert why in found.message


def test_the_cells_that_force_a_hint_are_given():
    found = first_hint(Nurikabe(), drawn("2.2 ..."))
    assert (found.cells, found.value, found.because) == ((1,), BLACK, (0, 2))


def test_a_letter_is_as_large_as_its_finished_twin():
    found = first_hint(Atsumari(), drawn("X#.X ##.."))
    assert found.technique == "complete cluster"
    assert "as large as the X in r1c1" in found.message


def test_a_letters_value_is_told_only_when_nothing_else_is_left():
    puzzle = drawn("1.. ... ..X")
    hints = follow(hint, Atsumari(), puzzle, shading.solve(Atsumari(), puzzle, Effort()).solution)
    assert "X" not in hints[0].message + hints[1].message
    assert hints[2].message.endswith("room for only 4 cells (a unique solution needs X = 5).")


def test_without_time_a_hint_admits_that_it_has_no_reason():
    puzzle = drawn("?.. ... ..?")
    found = hint(Nurikabe(), puzzle, shading.solve(Nurikabe(), puzzle, Effort()).solution, Effort(0))
    assert (found.technique, found.because) == ("solution", ())


SETTERS = [
    (Nurikabe(), lambda rng: puzzles.nurikabe(5, 6, rng)),
    (Nurikabe(), lambda rng: puzzles.nurikabe(5, 5, rng, any_size=True)),
    (Atsumari(), lambda rng: puzzles.atsumari(hex_board(hexagon(2)), rng, zeros=1)),
    (Atsumari(), lambda rng: puzzles.atsumari(hex_board(hexagon(2)), rng, letter="X")),
]


@pytest.mark.parametrize(("rulebook", "setter"), SETTERS)
@given(seed=st.integers(0, 10_000))
@settings(max_examples=5)
def test_following_hints_alone_solves_the_puzzle(rulebook, setter, seed):
    puzzle, solution = setter(Random(seed))
    assert all(found.technique != "solution" for found in follow(hint, rulebook, puzzle, solution))


def ambiguous(rng):
    """A half-played puzzle that keeps the rules, with every solution that its entries leave."""
    rulebook, board = rng.choice(
        [(Nurikabe(), Board.rectangle(3, 4)), (Atsumari(), hex_board(hexagon(2))), (Atsumari(), TRIANGLES)]
    )
    while True:
        values = tuple(rng.choice((WHITE, BLACK, BLACK)) for _ in board.cells)
        clusters = board.clusters(cell for cell, value in enumerate(values) if value == WHITE)
        clues = {rng.choice(sorted(cluster)): len(cluster) for cluster in clusters}
        puzzle = Puzzle(rulebook.name, board, tuple(map(clues.get, range(len(board)))))
        if clues and not list(rulebook.faults(puzzle, Solution(values))):
            break
    entries = tuple(
        None if cell in clues or rng.random() < 0.75 else values[cell] for cell in range(len(board))
    )
    outcome = shading.solve(rulebook, puzzle, Effort(max_solutions=10_000))
    solutions = [
        solution
        for solution in (outcome.solution, *outcome.others)
        if all(entry in (None, value) for entry, value in zip(entries, solution.values, strict=True))
    ]
    return rulebook, replace(puzzle, entries=entries), solutions


@given(st.integers(0, 10_000))
@settings(max_examples=100)
def test_what_a_hint_says_must_be_holds_in_every_solution(seed):
    rulebook, puzzle, solutions = ambiguous(Random(seed))
    position = HalfShaded(rulebook, puzzle, {})
    claims = [(members(d.cells), d.value) for _, technique in TECHNIQUES for d in technique(position) if d]
    if (found := hint(rulebook, puzzle, solutions[0], Effort())) and found.technique != "solution":
        claims.append((found.cells, found.value))
    for cells, value in claims:
        assert {solution.values[cell] for solution in solutions for cell in cells} == {value}


@given(st.integers(0, 10_000))
@settings(max_examples=30)
def test_each_step_of_a_chain_is_a_technique_and_no_solution_has_a_fault(seed):
    rulebook, puzzle, solutions = ambiguous(Random(seed))
    position, truth = HalfShaded(rulebook, puzzle, {}), solutions[0].values
    assert not any(faults(position))
    if trial := shortest_trial(position, truth, Deadline(600)):
        assert {solution.values[trial.cell] for solution in solutions} == {truth[trial.cell]}
        position = painted(position, 1 << trial.cell, BLACK + WHITE - truth[trial.cell])
        for rule, deduction in trial.deductions:
            named = [technique for name, technique in (*TECHNIQUES, LOOK_AHEAD) if name == rule]
            assert any(deduction in technique(position) for technique in named)
            position = painted(position, deduction.cells, deduction.value)
        assert trial.fault in faults(position)


def painted(position, cells, value):
    return position.painted(cells, 0) if value == BLACK else position.painted(0, cells)
