from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.kami_levels import planted
from gridsight_puzzles.answers.moves import play
from gridsight_puzzles.board import Board
from gridsight_puzzles.genres.kami import Kami
from gridsight_puzzles.outcome import Move
from gridsight_puzzles.puzzle import Puzzle, Rules, Swatch
from gridsight_solvers import kami
from gridsight_solvers.effort import Effort
from gridsight_solvers.genres.kami import hint

PALETTE = (Swatch("red", (200, 40, 40)), Swatch("teal", (0, 130, 130)), Swatch("cream", (240, 230, 200)))
STRIP = Puzzle("kami", Board.rectangle(1, 5), (0, 1, 2, 1, 0), palette=PALETTE)


def next_move(puzzle):
    return hint(Kami(), puzzle, kami.solve(Kami(), puzzle, Effort()).solution, Effort())


def test_a_hint_names_the_colours_and_what_the_move_joins():
    found = next_move(STRIP)
    assert (found.cells, found.value, found.because) == ((2,), 1, (1, 3))
    assert found.message == (
        "Paint the cream region at r1c3 teal: it joins 2 neighbouring regions,"
        " and you can then win in 1 more move."
    )


def test_a_hint_admits_that_the_limit_is_out_of_reach():
    assert "not within the limit" in next_move(replace(STRIP, rules=Rules(move_limit=1))).message


@given(st.integers(0, 10_000), st.integers(2, 9))
@settings(max_examples=10)
def test_following_hints_alone_wins_within_the_tightest_limit_known(seed, moves):
    puzzle = planted(moves, 4, seed)
    left = len(kami.solve(Kami(), puzzle, Effort()).solution.moves)
    while found := next_move(replace(puzzle, rules=Rules(move_limit=left))):
        puzzle, left = replace(puzzle, clues=play(puzzle, [Move(found.cells[0], found.value)])[-1]), left - 1
        assert left >= 0
    assert len(set(puzzle.clues)) == 1
