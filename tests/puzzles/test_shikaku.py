"""Shikaku from end to end: against brute force, by hints, and on pictures."""

import re
from dataclasses import replace
from itertools import product
from random import Random

import pytest

import gridsight
from benchmarks.synthetic import puzzles
from benchmarks.synthetic.cases import Case
from benchmarks.synthetic.drawing.pictures import draw
from benchmarks.synthetic.drawing.style import Style
from benchmarks.synthetic.judging import judge
from benchmarks.synthetic.setters.shikaku import shikaku
from gridsight.register import GENRES
from gridsight_puzzles.outcome import Solution
from gridsight_solvers.effort import Effort
from support.any_puzzle import settled
from support.commands import ROOT
from support.following import follow_to_the_end, patient  # noqa: F401

GENRE = GENRES["shikaku"]
BUILT_IN_OCR = gridsight.Options(ocr="builtin")


def typed(rows):
    (puzzle,) = settled("genre: shikaku\n" + rows.replace("/", "\n"))
    return puzzle


def brute_force(puzzle):
    """Gives each cell to each number in turn."""
    numbered = [cell for cell, clue in enumerate(puzzle.clues) if clue]
    ways = product(*([cell] if clue else numbered for cell, clue in enumerate(puzzle.clues)))
    return [values for values in ways if not any(GENRE.rulebook.faults(puzzle, Solution(values)))]


@pytest.mark.parametrize("seed", range(24))
def test_verdict_and_solutions_match_brute_force(seed):
    rng = Random(seed)
    clues = rng.choice([[4, 4], [2, 2, 4], [2, 2, 2, 2], [2, 3, 3], [1, 3, 4], [2, 5], [2, 6]])
    words = rng.sample([*map(str, clues), *"." * (8 - len(clues))], 8)
    puzzle = typed(" ".join([*words[:4], "/", *words[4:]]))
    outcome, truths = GENRE.solve(puzzle, Effort(max_solutions=100)), brute_force(puzzle)
    assert outcome.verdict == ("unsolvable", "solved", "multiple")[min(len(truths), 2)]
    assert sorted(found.values for found in (outcome.solution, *outcome.others) if found) == truths


@pytest.mark.parametrize(
    ("values", "fault"),
    [("001001", ""), ("000011", "not a rectangle"), ("000111", "its own area"), ("000000", "its own area")],
)
def test_the_checker(values, fault):
    found = " ".join(GENRE.rulebook.faults(typed("4 . . / . . 2"), Solution(tuple(map(int, values)))))
    assert fault in found if fault else not found


def test_a_cell_has_the_index_of_its_number_and_the_terminal_shows_the_borders():
    puzzle = typed("4 . . / . . 2")
    [result] = gridsight.solve(puzzle)
    assert result.solution.values == (0, 0, 5, 0, 0, 5)
    text = GENRE.rulebook.style_on(puzzle).text(result.solution)
    assert text == ["┌─────┬───┐", "│ 4 · │ · │", "│ · · │ 2 │", "└─────┴───┘"]


def test_numbers_that_miss_the_area_are_refused_with_their_total():
    [result] = gridsight.solve(typed("4 . . / . . 3"))
    assert (result.status, "total 7, for 6 cells" in result.message) == ("unsolvable", True)


def test_a_board_of_vast_rectangles_is_refused_rather_than_outlast_its_time_limit():
    board = gridsight.Board.rectangle(120, 120)
    clues = tuple(900 if row % 30 == col % 30 == 15 else None for row, col in board.cells)
    with pytest.raises(gridsight.BadInputError, match="too many large rectangles"):
        GENRE.rulebook.settle(gridsight.Puzzle("shikaku", board, clues))


@pytest.mark.parametrize("seed", range(4))
def test_hints_are_true_and_finish_the_puzzle(seed):
    assert follow_to_the_end(*shikaku(7, 7, Random(seed), largest=6)).is_finished()


def test_check_finds_the_one_mistake():
    [result] = gridsight.check(puzzles.played(*shikaku(5, 5, Random(0)), Random(0), mistakes=1))
    assert len(result.wrong_sides) == 1


@pytest.mark.parametrize("style", [Style(disc=0), Style(disc=0.4, lines="dashed")], ids=["bare", "discs"])
def test_a_picture_is_not_taken_for_nurikabe(style):
    puzzle, solution = shikaku(7, 6, rng := Random(2))
    made = Case(*draw(puzzle, rng, style), puzzle, solution)
    assert judge(made, gridsight.solve(made.image, BUILT_IN_OCR)).grade == "right"
    [seen] = gridsight.read(made.image, BUILT_IN_OCR)
    assert (seen.puzzle.genre, seen.doubts) == ("shikaku", ())


def test_the_guide_quotes_the_code_as_it_is():
    files = [
        *ROOT.glob("*/*/genres/shikaku.py"),
        *ROOT.glob("*/*/marks/line.py"),
        *ROOT.glob("app/*/register.py"),
    ]
    source = "".join(path.read_text("utf-8") for path in files)
    quoted = re.findall(r"```py\n(.*?)```", (ROOT / "docs/adding-a-genre.md").read_text("utf-8"), re.DOTALL)
    assert quoted
    assert [block for block in quoted if block not in source] == []


def test_a_printed_answer_is_read_as_a_players_borders():
    puzzle, solution = shikaku(7, 6, rng := Random(2))
    finished = puzzles.played(puzzle, solution, rng, share=1)
    finished = replace(finished, marks=tuple(mark for mark in finished.marks if mark.value))
    made = Case(*draw(finished, rng, Style(disc=0)), finished, solution)
    assert judge(made, gridsight.solve(made.image, BUILT_IN_OCR)).grade == "right"
