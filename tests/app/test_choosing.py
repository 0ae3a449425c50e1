"""Reading and solving together, on readings whose odds are given."""

from dataclasses import replace

import numpy as np

from gridsight.pictures.choosing import choose
from gridsight.register import RULEBOOKS
from gridsight_puzzles import geometry
from gridsight_puzzles.board import Board
from gridsight_puzzles.places import Place
from gridsight_puzzles.puzzle import Mark, Puzzle, Rules, edited
from gridsight_solvers.effort import Effort
from gridsight_vision.grid import Grid
from gridsight_vision.reading import Candidate, Reading

SOLUTION = (1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1)
CLUES = (1, 2, None, None, None, None, 1, None, None, 1, None, 3, 4, None, None, None)
SUDOKU = Puzzle("sudoku", Board.rectangle(4, 4), CLUES)
NURIKABE = Puzzle("nurikabe", Board.rectangle(1, 4), (2, None, None, None))
KAMI = Puzzle("kami", Board.rectangle(1, 5), (0, 1, 0, 1, 0))


def choice(part, cells, *odds):
    return tuple(Candidate(Mark(part, Place(cells), value), probability) for value, probability in odds)


def reading(puzzle, *choices, probability=1.0):
    puzzle = RULEBOOKS[puzzle.genre].settle(edited(puzzle, (each[0].mark for each in choices)))
    return Reading(
        puzzle, Grid(puzzle.board, 40 * np.array(geometry.outlines(puzzle.board))), probability, choices
    )


def chosen(*readings):
    return choose(iter(readings), Effort())


def repairs(found):
    return [(doubt.cells, doubt.seen, doubt.used) for doubt in found.doubts if doubt.repair]


def test_an_unsure_clue_that_clashes_is_repaired():
    found, outcome = chosen(reading(SUDOKU, choice("clue", (1,), (1, 0.8), (2, 0.2))))
    assert (outcome.solution.values, found.puzzle.clues) == (SOLUTION, CLUES)
    assert repairs(found) == [((1,), 1, 2)]
    assert "r1c2" in found.doubts[0].message


def test_two_misreadings_are_both_repaired():
    misread = choice("clue", (1,), (1, 0.8), (2, 0.2)), choice("clue", (11,), (1, 0.9), (3, 0.1))
    found, outcome = chosen(reading(SUDOKU, *misread))
    assert (outcome.solution.values, sorted(repairs(found))) == (SOLUTION, [((1,), 1, 2), ((11,), 1, 3)])


def test_a_missed_clue_is_found():
    found, outcome = chosen(reading(SUDOKU, choice("clue", (11,), (None, 0.9), (3, 0.1))))
    assert (outcome.solution.values, repairs(found)) == (SOLUTION, [((11,), None, 3)])


def test_clear_print_that_clashes_is_unsolvable():
    found, outcome = chosen(reading(SUDOKU, choice("clue", (1,), (1, 0.9999), (2, 0.0001))))
    assert (outcome.verdict, found.doubts) == ("unsolvable", ())
    assert len(outcome.clash) == 2 and 1 in outcome.clash


def test_a_rival_that_the_solver_rules_out_is_no_doubt():
    found, outcome = chosen(reading(SUDOKU, choice("clue", (1,), (2, 0.7), (1, 0.3))))
    assert (outcome.verdict, found.doubts) == ("solved", ())


def test_a_rival_with_another_answer_is_a_doubt():
    found, outcome = chosen(reading(NURIKABE, choice("clue", (0,), (2, 0.9), (3, 0.1))))
    assert outcome.solution.values == (0, 0, 1, 1)
    assert [doubt.message for doubt in found.doubts] == [
        "r1c1 looks like 2, but may be 3, and the answer depends on it."
    ]


def test_an_unlikely_reading_wins_only_with_a_doubt():
    clashing = reading(replace(SUDOKU, clues=(1, 1, *CLUES[2:])))
    found, outcome = chosen(clashing, reading(NURIKABE, probability=0.002))
    assert (outcome.verdict, found.puzzle.genre) == ("solved", "nurikabe")
    assert "read as Nurikabe" in found.doubts[0].message


def test_a_counter_that_cannot_be_met_is_read_again():
    found, outcome = chosen(reading(KAMI, choice("move_limit", (), (1, 0.9), (2, 0.1))))
    assert (outcome.verdict, repairs(found)) == ("solved", [((), 1, 2)])


def test_a_counter_that_is_beaten_by_far_is_read_again():
    found, _ = chosen(reading(KAMI, choice("move_limit", (), (12, 0.9), (2, 0.1))))
    assert repairs(found) == [((), 12, 2)]


def test_a_clear_counter_that_is_beaten_by_far_is_a_doubt():
    found, outcome = chosen(reading(replace(KAMI, rules=Rules(move_limit=12))))
    assert outcome.verdict == "solved"
    assert "allows 12 moves" in found.doubts[0].message


def test_a_wrong_entry_stays_wrong_only_if_it_is_clear():
    smudged, clear = (
        choice("entry", (2,), (4, 0.95), (3, 0.05)),
        choice("entry", (3,), (3, 0.9999), (4, 0.0001)),
    )
    found, _ = chosen(reading(SUDOKU, smudged, clear))
    assert (found.puzzle.entries[2:4], repairs(found)) == ((3, 3), [((2,), 4, 3)])


def test_a_rival_that_was_never_tried_is_a_doubt(monkeypatch):
    monkeypatch.setattr("gridsight.pictures.guesses._MAX_GUESSES", 1)
    found, outcome = chosen(reading(NURIKABE, choice("clue", (0,), (2, 0.9), (3, 0.1))))
    assert outcome.verdict == "solved"
    assert "could not all be ruled out" in found.doubts[0].message


def test_a_far_fetched_reading_is_not_even_made_when_the_first_wins():
    def readings():
        yield replace(reading(SUDOKU), next_at_most=0.001)
        raise AssertionError("it was asked for")

    found, outcome = choose(readings(), Effort())
    assert (outcome.solution.values, found.doubts) == (SOLUTION, ())


def test_a_far_fetched_reading_is_made_when_the_first_fails():
    clashing = replace(reading(replace(SUDOKU, clues=(2, *CLUES[1:]))), next_at_most=0.001)
    found, outcome = chosen(clashing, reading(SUDOKU, probability=0.001))
    assert outcome.solution.values == SOLUTION
    assert "likeliest reading has no single solution" in found.doubts[0].message
