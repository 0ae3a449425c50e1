"""Generated pictures and the samples, from end to end. benchmarks/pictures.py runs many more."""

from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np
import pytest

import gridsight
from benchmarks.synthetic import puzzles
from benchmarks.synthetic.cases import GENRES, Case, case, photographed_case
from benchmarks.synthetic.drawing.pictures import draw, page
from benchmarks.synthetic.drawing.style import Style
from benchmarks.synthetic.judging import judge
from gridsight.register import RULEBOOKS
from gridsight_puzzles import geometry

SAMPLES = Path(__file__).parents[2] / "samples"
SAMPLE_PICTURES = sorted(path for path in SAMPLES.iterdir() if path.suffix in (".png", ".jpg", ".pdf"))
BUILT_IN_OCR = gridsight.Options(ocr="builtin")


KNOWN_MISSES = {
    (photographed_case, "slitherlink", 7): "a photographed board of triangles fits no genre",
    (case, "binairo", 0): "a sign is misread",
}
SEEDED = [
    (case, "kropki", 503580),  # a margin as wide as a cell, beside a faint frame
    (case, "kakuro", 501615),  # blocks that are only a little lighter than a dark page
    *((case, genre, seed) for genre in GENRES for seed in (0, 1)),
    *((photographed_case, genre, 2) for genre in puzzles.SETTERS),
    (case, "minesweeper", 43),  # covered tiles with no lines between them
    (case, "hashi", 1000),  # a keypad in line with the discs
]


@pytest.mark.parametrize(("make", "genre", "seed"), dict.fromkeys([*SEEDED, *KNOWN_MISSES]))
def test_a_picture_in_a_random_style_is_solved(make, genre, seed):
    made = make(seed, genre=genre)
    judgement = judge(made, gridsight.solve(made.image, BUILT_IN_OCR))
    if judgement.grade == "missed" and (make, genre, seed) in KNOWN_MISSES:
        pytest.xfail(KNOWN_MISSES[make, genre, seed])
    assert judgement.grade in ("right", "doubted"), judgement.why


def test_each_puzzle_of_a_page_is_solved_in_reading_order():
    rng = Random(0)
    solved = [puzzles.random_puzzle(genre, rng) for genre in ("kropki", "atsumari", "nurikabe")]
    image, centres = page([draw(puzzle, rng, Style()) for puzzle, _ in solved])
    results = gridsight.solve(image, BUILT_IN_OCR)
    for result, places, (puzzle, solution) in zip(results, centres, solved, strict=True):
        assert judge(Case(image, places, puzzle, solution), [result]).grade in ("right", "doubted")


@pytest.mark.parametrize("picture", SAMPLE_PICTURES, ids=lambda path: path.name)
def test_a_sample_picture_holds_the_puzzles_of_its_files(picture):
    seen = gridsight.solve(picture, BUILT_IN_OCR)
    assert [(result.status, result.doubts) for result in seen] == [("solved", ())] * len(seen)
    for suffix in (".json", ".txt"):
        written = gridsight.read(picture.with_suffix(suffix))
        assert [essence(result.puzzle) for result in seen] == [essence(result.puzzle) for result in written]


def essence(puzzle):
    """What a puzzle is, wherever its origin lies and however KAMI's colours are numbered."""
    centres = np.array(geometry.centres(puzzle.board))
    clues = [puzzle.clues.index(clue) for clue in puzzle.clues] if puzzle.palette else puzzle.clues
    shape = (centres - centres[0]).round(3).tolist()
    return puzzle.genre, shape, clues, puzzle.entries, puzzle.dots, puzzle.rules, puzzle.marks, puzzle.regions


@pytest.mark.parametrize("genre", puzzles.SETTERS)
def test_a_generated_solution_keeps_the_rules(genre):
    puzzle, solution = puzzles.random_puzzle(genre, Random(1))
    assert list(RULEBOOKS[genre].faults(puzzle, solution)) == []


def test_a_seed_gives_one_picture():
    assert np.array_equal(case(7).image, case(7).image)


def test_the_judge_tells_a_false_answer_from_a_doubted_one_and_from_a_misreading():
    rng = Random(0)
    puzzle, solution = puzzles.sudoku(4, rng)
    made = Case(*draw(puzzle, rng, Style()), puzzle, solution)
    [right] = gridsight.solve(made.image, BUILT_IN_OCR)
    false = replace(right, solution=gridsight.Solution(tuple(5 - value for value in solution.values)))
    misread = replace(right, puzzle=replace(puzzle, clues=solution.values))
    doubts = (gridsight.Doubt((), "unsure"),)
    results = (right, replace(right, doubts=doubts), false, replace(false, doubts=doubts), misread)
    assert [judge(made, [result]).grade for result in results] == [
        "right",
        "doubted",
        "wrong",
        "missed",
        "missed",
    ]
