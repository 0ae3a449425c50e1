from collections import Counter
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pysat.formula import CNF
from pysat.solvers import Minisat22

from gridsight_puzzles.board import Board
from gridsight_puzzles.genres.atsumari import Atsumari
from gridsight_puzzles.genres.nurikabe import Nurikabe
from gridsight_puzzles.marks.count import is_letter
from gridsight_puzzles.puzzle import Puzzle
from gridsight_solvers import shading
from gridsight_solvers.effort import Effort
from gridsight_solvers.sat import deadline, totalizer
from gridsight_solvers.shading import counting, encoding, search
from support.brute_force import could_be_mended, shading_solutions, shadings

ATSUMARI, NURIKABE = Atsumari(), Nurikabe()
EVERY = Effort(max_solutions=10_000)
HEXAGONS = Board("hex", tuple((q, r) for r in range(3) for q in range(4)))
SQUARES = Board.rectangle(3, 4).cells
BOARDS = {
    "square": (NURIKABE, Board.rectangle(4, 4)),
    "shuffled square": (NURIKABE, Board("square", SQUARES[::2] + SQUARES[::-2])),
    "strip": (NURIKABE, Board.rectangle(1, 6)),
    "square with a hole": (NURIKABE, Board("square", SQUARES[:5] + SQUARES[6:])),
    "hex": (ATSUMARI, HEXAGONS),
    "Atsumari on squares": (ATSUMARI, Board.rectangle(3, 4)),
    "triangle": (ATSUMARI, Board("triangle", Board.rectangle(4, 3).cells)),
    "graph": (ATSUMARI, Board.graph(10, [(0, n) for n in range(1, 8)] + [(n, n + 1) for n in range(1, 9)])),
    "graph in parts": (ATSUMARI, Board.graph(7, [(0, 1), (1, 2), (3, 4), (4, 5), (3, 5)])),
}
# Small boards never reach what is meant for hard puzzles, unless the thresholds are lowered.
TUNINGS = {
    "usual": [],
    "thorough": [
        (search, "_EASY_ROUNDS", 0),
        (search, "_FIRST_BUDGET", 1),
        (search, "_WORTH_REWRITING", 0),
        (counting, "_SMALL_SHARE", 1),
        (totalizer, "_SMALL_COUNT", 1),
    ],
    "lazy": [(encoding, "MAX_STEPS", 0)],
}


@st.composite
def puzzles(draw, rulebook, board):
    """The clues of a real shading, of which one may then be spoilt."""
    values, clusters = draw(st.sampled_from(shadings(rulebook, board)))
    veils = ["?"] if rulebook is NURIKABE else ["X", "Y"]
    clues = [None] * len(board)
    for cluster in clusters:
        clues[draw(st.sampled_from(sorted(cluster)))] = draw(st.sampled_from([len(cluster)] * 5 + veils))
    cell = draw(st.sampled_from(range(len(board))))
    if draw(st.booleans()):
        clues[cell] = draw(st.sampled_from([None, 1, 2, 3, 5, 20]))
    elif rulebook is ATSUMARI and values[cell]:
        clues[cell] = 0
    return rulebook.settle(Puzzle(None, board, tuple(clues)))


def written(rulebook, text, board=None):
    rows = [row.split() for row in text.split("/")]
    clues = tuple(
        None if word == "." else int(word) if word.isdigit() else word for row in rows for word in row
    )
    return rulebook.settle(Puzzle(None, board or Board.rectangle(len(rows), len(rows[0])), clues))


def listed(outcome):
    return [outcome.solution, *outcome.others] if outcome.solution else []


def expected(rulebook, puzzle):
    """The verdict, and the solutions that go with it."""
    found = shading_solutions(rulebook, puzzle)
    if any(map(is_letter, puzzle.clues)):
        uses = Counter(frozenset(solution.symbols.items()) for solution in found)
        found = [solution for solution in found if uses[frozenset(solution.symbols.items())] == 1] or found
    return ("unsolvable", "solved", "multiple")[min(len(found), 2)], found


@pytest.mark.parametrize("tuning", TUNINGS)
@pytest.mark.parametrize("name", BOARDS)
@settings(max_examples=25)
@given(data=st.data())
def test_verdict_and_solutions_match_brute_force(name, tuning, data):
    rulebook, board = BOARDS[name]
    puzzle = data.draw(puzzles(rulebook, board))
    with pytest.MonkeyPatch.context() as patch:
        for change in TUNINGS[tuning]:
            patch.setattr(*change)
        outcome = shading.solve(rulebook, puzzle, EVERY)
    verdict, solutions = expected(rulebook, puzzle)
    assert outcome.verdict == verdict
    assert sorted(listed(outcome), key=lambda solution: solution.values) == solutions
    if verdict == "unsolvable":
        assert not could_be_mended(rulebook, puzzle, outcome.clash)
        for cell in outcome.clash if "touches" not in outcome.message else ():
            assert could_be_mended(rulebook, puzzle, set(outcome.clash) - {cell})


@pytest.mark.parametrize("name", ["square", "hex"])
@settings(max_examples=20)
@given(data=st.data())
def test_every_solution_is_a_model_of_the_dimacs_and_no_model_breaks_a_clue(name, data):
    rulebook, board = BOARDS[name]
    puzzle = data.draw(puzzles(rulebook, board))
    with Minisat22(bootstrap_with=CNF(from_string=shading.dimacs(rulebook, puzzle)).clauses) as solver:
        truths = {solution.values for solution in shading_solutions(rulebook, puzzle)}
        for values in truths | {values for values, _ in shadings(rulebook, board)[::7]}:
            colours = [cell + 1 if black else -cell - 1 for cell, black in enumerate(values)]
            assert solver.solve(colours) == (values in truths)


def test_dimacs_names_the_cells_and_what_it_leaves_out():
    text = shading.dimacs(NURIKABE, written(NURIKABE, "2 . . / . . . / . . 2"))
    assert "c cell r2c1 4\n" in text
    assert "missing here: that the black cells are all joined" in text


def test_several_solutions_are_listed_up_to_the_number_asked_for():
    puzzle = written(NURIKABE, "? . . / . . . / . . .")
    outcome = shading.solve(NURIKABE, puzzle, Effort(max_solutions=5))
    assert len({solution.values for solution in listed(outcome)}) == 5
    assert outcome.message == "There are at least 5 solutions."
    assert shading.solve(NURIKABE, puzzle, Effort(max_solutions=1)).verdict == "multiple"


def test_a_clash_leaves_out_the_clues_that_are_not_to_blame():
    puzzle = written(NURIKABE, "2 . 1 . . . / . 1 . . . 3 / 1 . . . . . / . . . 2 . .")
    assert shading.solve(NURIKABE, puzzle, Effort()).clash in [
        (0, 7),
        (2, 7),
        (7, 12),
        (0, 2, 12),
        (2, 7, 12),
    ]
    assert len(shading.solve(NURIKABE, puzzle, Effort(shrink_clash=False)).clash) == 6


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 . . . / . . . .", "No clue's cluster can reach the black pool at r1c2."),
        ("2 . 1 / . 1 . / 1 . .", "There is no room for the cluster of the clue in r1c1."),
        (". 1 . / 1 . . / . . 1", "The black cells at r1c1 would be cut off from the rest."),
        ("9 . / . .", "The clues ask for more cells than the board has."),
    ],
)
def test_a_plain_contradiction_is_put_into_words(text, message):
    assert shading.solve(NURIKABE, written(NURIKABE, text), Effort()).message == message


def test_touching_clues_are_the_clash_even_unshrunk():
    outcome = shading.solve(NURIKABE, written(NURIKABE, "1 . . / . 2 3"), Effort(shrink_clash=False))
    assert outcome.clash == (4, 5)


@pytest.mark.parametrize(
    ("text", "verdict"), [("1", "solved"), ("5", "unsolvable"), (".", "solved"), (". . / . .", "unsolvable")]
)
def test_the_smallest_boards(text, verdict):
    assert shading.solve(NURIKABE, written(NURIKABE, text), Effort()).verdict == verdict


def test_two_values_of_a_letter_that_each_leave_one_solution():
    outcome = shading.solve(ATSUMARI, written(ATSUMARI, "X . 0"), Effort())
    assert outcome.verdict == "multiple"
    assert sorted(solution.symbols["X"] for solution in listed(outcome)) == [1, 2]
    assert "each leave exactly one solution" in outcome.message


def test_no_value_of_a_letter_leaves_one_solution():
    star = Board.graph(5, [(0, 1), (0, 2), (1, 3), (2, 3), (3, 4)])
    outcome = shading.solve(ATSUMARI, written(ATSUMARI, "2 . . . X", star), Effort())
    assert (outcome.verdict, len(listed(outcome))) == ("multiple", 2)
    assert outcome.message.startswith("No value of the letters")


def test_a_huge_island_is_settled_by_counting_the_sea():
    clues = [None] * 400
    clues[42], clues[399] = 9, 384
    outcome = shading.solve(
        NURIKABE, NURIKABE.settle(Puzzle(None, Board.rectangle(20, 20), tuple(clues))), Effort(60)
    )
    assert outcome.verdict == "solved"
    assert [cell for cell, black in enumerate(outcome.solution.values) if black] == [
        3,
        23,
        43,
        60,
        61,
        62,
        63,
    ]


@pytest.mark.parametrize(
    "clues", ["3 . . . / . . . 2 / . . . . / . 2 . .", "X . . . / . . . X / . . . . / . 2 . 0"]
)
def test_time_running_out_at_any_moment_gives_no_false_verdict(clues, monkeypatch):
    rulebook = ATSUMARI if "X" in clues else NURIKABE
    puzzle = written(rulebook, clues)
    truth = shading.solve(rulebook, puzzle, Effort()).verdict
    monkeypatch.setattr(deadline.time, "monotonic", count().__next__)
    verdicts = {
        shading.solve(rulebook, puzzle, Effort(time_limit=ticks)).verdict for ticks in range(0, 400, 7)
    }
    assert verdicts == {"timeout", truth}
