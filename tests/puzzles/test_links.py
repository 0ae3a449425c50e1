import json
import os
import random
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest

from gridsight_puzzles.board import Board
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.formats.urls.writing import to_penpa, to_puzzlink
from gridsight_puzzles.puzzle import Dot, Puzzle, Rules
from gridsight_puzzles.rectangles import usual_box
from support.any_puzzle import RULEBOOKS
from support.any_puzzle import settled as opened

HERE = Path(__file__).parent
LINK = "https://puzz.link/p?nurikabe/3/2/2i.g"


def square(genre, side, **parts):
    parts = {"board": Board.rectangle(side, side), "clues": (None,) * side**2} | parts
    return RULEBOOKS[genre].settle(Puzzle(genre, **parts))


def latin_square(side, rng):
    (height, width), digits = usual_box(side) or (1, side), rng.sample(range(1, side + 1), side)
    return [digits[(r % height * width + r // height + c) % side] for r in range(side) for c in range(side)]


def solved_puzzles():
    rng = random.Random(1)
    for side in (4, 6, 9, 16):
        values = latin_square(side, rng)
        yield square("sudoku", side, clues=tuple(v if rng.random() < 0.3 else None for v in values)), values
    for side in (2, 5, 6, 9):
        values = latin_square(side, rng)
        pairs = [(a, b, *sorted((values[a], values[b]))) for a, b in Board.rectangle(side, side).edges]
        dots = [
            Dot(a, b, "black" if high == 2 * low else "white")
            for a, b, low, high in pairs
            if high in (low + 1, 2 * low)
        ]
        yield square("kropki", side, dots=tuple(dots)), values
    for rows, cols, clue in ((2, 3, 3), (3, 9, 18), (2, 21, "?"), (14, 20, 260)):
        clues = (clue, *[None] * (rows * cols - 1))
        yield Puzzle("nurikabe", Board.rectangle(rows, cols), clues), [0] * (rows - 1) * cols + [1] * cols


@pytest.mark.parametrize("write", [to_puzzlink, to_penpa])
def test_a_link_gives_the_puzzle_back(write):
    puzzles = [puzzle for puzzle, _ in solved_puzzles() if write is to_puzzlink or len(puzzle.board) != 256]
    assert opened("\n".join(write(RULEBOOKS[puzzle.genre], puzzle) for puzzle in puzzles)) == puzzles


@pytest.mark.needs("node")
def test_pzpr_sees_the_same_puzzles_and_accepts_their_solutions():
    if not (HERE.parent / "node_modules" / "pzpr").exists() and not os.environ.get("CI"):
        pytest.skip("run: npm install --no-package-lock --prefix tests")
    puzzles, solutions = zip(*solved_puzzles(), strict=True)
    links = [to_puzzlink(RULEBOOKS[puzzle.genre], puzzle) for puzzle in puzzles]
    asked = json.dumps([{"link": link, "values": v} for link, v in zip(links, solutions, strict=True)])
    said = subprocess.check_output(["node", HERE / "pzpr_referee.js"], input=asked, text=True)
    for puzzle, link, seen in zip(puzzles, links, json.loads(said), strict=True):
        assert seen["path"] == link.split("?")[1]
        assert (tuple(seen["size"]), tuple(seen["clues"])) == (puzzle.board.span, puzzle.clues)
        assert sorted(map(tuple, seen["dots"])) == list(puzzle.dots)
        assert seen["solved"]


def test_the_order_of_the_cells_does_not_matter():
    (puzzle,) = opened(LINK)
    backwards = replace(puzzle, board=Board("square", puzzle.board.cells[::-1]), clues=puzzle.clues[::-1])
    assert to_puzzlink(RULEBOOKS["nurikabe"], backwards) == LINK


@pytest.mark.parametrize(
    "text",
    [
        "http://pzv.jp/p.html?nurikabe_edit/3/2/2i.g/",
        f"# Monday\r\n  <{LINK}>\r\n",
        f"[InternetShortcut]\nURL={LINK}",
        LINK.upper(),
        f"{LINK}#comment-3",
        f"{LINK}&fbclid=IwAR0x",
        "https://puzz.link/p?type=editor&nurikabe/3/2/2i.g",
        "https://puzz.link/p?pzprv3/nurikabe/2/3/2_._%23_/._-_._/",
    ],
)
def test_links_as_people_keep_them(text):
    assert opened(text)[0].clues == (2, None, None, None, "?", None)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (LINK[:-2], "cut short"),
        (LINK + "1", "damaged"),
        ("https://puzz.link/p?kropki/4/4/9a0", "cut short"),
        ("https://puzz.link/p?nurikabe/v:/3/2/2i.g", "variant"),
        ("https://puzz.link/p?tapa/3/2/2i.g", "'tapa'"),
        ("https://puzz.link/p?nurikabe/9999/9999/", "9999×9999"),
        (f"{LINK}\nhttp://hello/", "line 2: this is not a link"),
        ("https://swaroopg92.github.io/penpa-edit/#m=edit&p=7Vlb", "Penpa"),
    ],
)
def test_a_bad_link_is_refused(text, message):
    with pytest.raises(BadInputError, match=message):
        opened(text)


@pytest.mark.parametrize(
    ("write", "puzzle", "named"),
    [
        (to_puzzlink, square("atsumari", 2), "Atsumari"),
        (to_puzzlink, square("sudoku", 8), "2×4 boxes"),
        (to_puzzlink, square("sudoku", 6, rules=Rules(box=(3, 2))), "3×2 boxes"),
        (to_puzzlink, square("sudoku", 4, rules=Rules(digits=5)), "numbers up to 5"),
        (to_puzzlink, square("kropki", 4, rules=Rules(box=(2, 2))), "2×2 boxes"),
        (to_puzzlink, square("kropki", 4, rules=Rules(all_dots=False)), "not all given"),
        (to_puzzlink, square("kropki", 1, clues=(1,)), "given numbers"),
        (to_puzzlink, square("nurikabe", 1, entries=(0,)), "entries"),
        (to_puzzlink, square("nurikabe", 1, clues=(5000,)), "the clue 5000"),
        (to_puzzlink, Puzzle("nurikabe", Board("square", ((0, 0), (1, 1))), (1, 1)), "holes"),
        (to_penpa, square("sudoku", 16), "16×16 Sudoku"),
    ],
)
def test_what_a_link_cannot_hold_is_refused_by_name(write, puzzle, named):
    with pytest.raises(BadInputError, match=f"cannot hold .*{named}"):
        write(RULEBOOKS[puzzle.genre], puzzle)
