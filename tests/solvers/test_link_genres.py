"""The genres of lines between cells' centres, against brute force."""

from itertools import combinations, compress, product
from random import Random

import pytest

import gridsight
from benchmarks.synthetic import puzzles
from benchmarks.synthetic.setters import links
from benchmarks.synthetic.setters.boards import hex_board, hexagon
from gridsight.register import GENRES
from gridsight_puzzles.board import Board
from gridsight_puzzles.outcome import Solution, hinted
from gridsight_puzzles.places import Place
from gridsight_puzzles.puzzle import Mark, Puzzle, edited, in_cell
from gridsight_solvers.effort import Effort
from support.following import patient  # noqa: F401

SET = {
    "zip": lambda rng: links.zip_puzzle(Board.rectangle(4, 4), rng, 0.3),
    "numberlink": lambda rng: links.numberlink(Board.rectangle(5, 5), rng, is_coloured=True),
    "numberlink on hexagons": lambda rng: links.numberlink(hex_board(hexagon(2)), rng),
    "masyu": lambda rng: links.masyu(5, 5, rng),
    "hashi": lambda rng: links.hashi(6, 6, rng),
}


def scattered(genre, board, clues, rng, walls=0):
    marks = [
        in_cell("clue", *pair) for pair in zip(rng.sample(range(len(board)), len(clues)), clues, strict=True)
    ]
    marks += [Mark("wall", Place(pair), "wall") for pair in rng.sample(board.edges, walls)]
    return GENRES[genre].rulebook.settle(edited(Puzzle(genre, board, (None,) * len(board)), marks))


def accepted(puzzle, candidates):
    rulebook = GENRES[puzzle.genre].rulebook
    answers = (Solution(lines=tuple(sorted(lines))) for lines in candidates)
    return sorted(answer.lines for answer in answers if not any(rulebook.faults(puzzle, answer)))


def subsets(edges):
    return (list(compress(edges, drawn)) for drawn in product((0, 1), repeat=len(edges)))


def any_zip(rng):
    puzzle = scattered("zip", Board.rectangle(3, 3), range(1, rng.randint(3, 5)), rng, rng.randint(0, 1))
    return puzzle, combinations(puzzle.board.edges, 8)


def any_masyu(rng):
    """Every loop is the outline of some of the squares between the centres."""
    pearls = [in_cell("clue", cell, rng.choice("WB")) for cell in rng.sample(range(16), rng.randint(0, 1))]
    set_puzzle, _ = links.masyu(4, 4, rng)
    pearls += [in_cell("clue", cell, None) for cell in rng.sample(range(16), 4)]
    puzzle = edited(set_puzzle, pearls)
    squares = [{(c, c + 1), (c, c + 4), (c + 1, c + 5), (c + 4, c + 5)} for c in range(11) if c % 4 < 3]
    outlines = [set()]
    for square in squares:
        outlines += [outline ^ square for outline in outlines]
    return puzzle, outlines


def any_hashi(rng):
    while True:
        puzzle = scattered(
            "hashi", Board.rectangle(3, 3), rng.choices((1, 2, 2, 3, 4), k=rng.randint(4, 6)), rng
        )
        edges = GENRES["hashi"].rulebook.edges(puzzle)
        if GENRES["hashi"].rulebook.plausibility(puzzle) == 1 and sum(filter(None, puzzle.clues)) % 2 == 0:
            counts = product(range(3), repeat=len(edges))
            return puzzle, (
                [e for e, n in zip(edges, each, strict=True) for _ in range(n)] for each in counts
            )


@pytest.mark.parametrize("make", [any_zip, any_masyu, any_hashi])
def test_verdict_and_solutions_match_brute_force(make):
    verdicts = set()
    for seed in range(16):
        puzzle, candidates = make(Random(seed))
        outcome = GENRES[puzzle.genre].solve(puzzle, Effort(600, max_solutions=10_000))
        truths = accepted(puzzle, candidates)
        assert outcome.verdict == ("unsolvable", "solved", "multiple")[min(len(truths), 2)]
        assert sorted(found.lines for found in (outcome.solution, *outcome.others) if found) == truths
        verdicts.add(outcome.verdict)
    assert verdicts >= {"unsolvable", "solved"}


@pytest.mark.parametrize(
    "board", [Board.rectangle(2, 4), hex_board(hexagon(1) - {(1, 0)})], ids=["square", "hex"]
)
def test_numberlink_fills_the_board_if_it_can_and_is_unique_only_if_it_is(board):
    for seed in range(15):
        rng = Random(seed)
        puzzle = scattered("numberlink", board, [1, 1, 2, 2][: rng.choice((2, 4))], rng)
        outcome = GENRES["numberlink"].solve(puzzle, Effort(600))
        truths = accepted(puzzle, subsets(board.edges))
        full = [lines for lines in truths if len(set().union(*lines)) == len(board)]
        assert outcome.verdict == ("solved" if truths else "unsolvable")
        if truths:
            assert (outcome.solution.lines in (full or truths), outcome.solution.unique) == (
                True,
                len(full) == 1,
            )


@pytest.mark.parametrize("line", ["r1c1-r1c2", "r1c1-r2c1"])
def test_a_line_towards_any_numberlink_answer_is_no_mistake(line):
    [result] = gridsight.solve(f"numberlink\n1 . .\n. . .\n. . 1\nlines: {line}=line".encode())
    assert (result.status, result.mistakes, result.to_json()["solution"]["unique"]) == ("solved", (), False)


@pytest.mark.parametrize(
    ("text", "words"),
    [("zip\n1 .\n. 3", "lack a 2"), ("numberlink\n1 1\n. 2", "2 has 1"), ("hashi\n1 . 2", "odd sum")],
)
def test_clues_that_are_plainly_amiss_are_named(text, words):
    [result] = gridsight.solve(text.encode())
    assert (result.status, words in result.message) == ("unsolvable", True)


def test_one_bridge_of_two_is_no_mistake_and_can_be_corrected_away():
    text = b"hashi\n2 . 2\n. . .\nlines: r1c1-r1c3=line"
    [result] = gridsight.solve(text)
    assert (result.mistakes, result.to_json()["solution"]) == ((), {"lines": [[0, 2], [0, 2]]})
    [moved] = gridsight.solve(text, gridsight.Options(corrections={"r1c3": "none", "r2c1": "2"}))
    assert (moved.solution.lines, moved.mistakes) == (((0, 3), (0, 3)), (0, 2))


@pytest.mark.parametrize("kind", SET)
def test_hints_are_true_and_finish_the_puzzle(kind):
    puzzle, solution = SET[kind](Random(0))
    genre = GENRES[puzzle.genre]
    answer = genre.rulebook.style_on(puzzle).answer(solution)
    while hint := genre.solver.hint(genre.rulebook, puzzle, solution, Effort(600)):
        style, [(place, count)] = genre.rulebook.style_on(puzzle), hinted(hint).items()
        assert style.entries().get(place, 0) < count <= answer[place]
        puzzle = style.after([(place, count)])
    assert genre.rulebook.style_on(puzzle).is_finished()


@pytest.mark.parametrize("kind", ["zip", "masyu", "hashi"])
def test_check_finds_the_one_mistake(kind):
    [result] = gridsight.check(puzzles.played(*SET[kind](Random(2)), Random(0), share=0.3, mistakes=1))
    assert len(result.wrong_sides) == 1
