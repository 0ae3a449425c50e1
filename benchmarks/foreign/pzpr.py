"""pzpr, the engine behind puzz.link. It needs `npm install --no-package-lock --prefix tests`."""

import subprocess
from dataclasses import replace
from pathlib import Path
from random import Random

import gridsight
from benchmarks.synthetic import puzzles
from benchmarks.synthetic.setters import links, marked
from gridsight import Board, Mark, Puzzle, Solution
from gridsight_puzzles.marks.outside import run_starts
from gridsight_puzzles.places import line_from
from gridsight_puzzles.puzzle import edited, only

_SCRIPT = """
const [link, size, font] = process.argv.slice(1);
const puzzle = new (require("pzpr").Puzzle)({type: "player"}).open(link);
puzzle.setConfig("font", +font);
process.stdout.write(puzzle.toBuffer("svg", 0, +size));
"""


def _kakuro(rng: Random) -> puzzles.Solved:
    """Its links hold no givens, so those become blocks."""
    puzzle, solution = puzzles.SETTERS["kakuro"](rng)
    kept = [cell for cell, clue in enumerate(puzzle.clues) if clue is None]
    bare, values = replace(only(puzzle, kept), marks=()), tuple(solution.values[cell] for cell in kept)
    sums = (
        Mark("sum", at, sum(values[cell] for cell in line_from(bare.board, at))) for at in run_starts(bare)
    )
    return edited(bare, sums), Solution(values)


SETTERS = {
    **{
        genre: puzzles.SETTERS[genre]
        for genre in ("nurikabe", "akari", "hashi", "hitori", "masyu", "shikaku", "starbattle")
    },
    "kakuro": _kakuro,
    "sudoku": lambda rng: puzzles.sudoku(9, rng, (3, 3)),
    "kropki": lambda rng: puzzles.kropki(rng.randint(5, 8), rng),
    "slitherlink": lambda rng: puzzles.slitherlink(Board.rectangle(rng.randint(6, 10), 8), rng),
    "numberlink": lambda rng: links.numberlink(Board.rectangle(*[rng.randint(6, 9)] * 2), rng),
    "skyscrapers": lambda rng: marked.skyscrapers(rng.randint(4, 5), rng, 1),
}
"""Puzzles of the sorts that its links can hold."""
_WITHOUT_GIVENS = ("kropki", "skyscrapers")


def random_puzzle(genre: str, rng: Random) -> Puzzle:
    while True:
        puzzle, _ = SETTERS[genre](rng)
        if genre not in _WITHOUT_GIVENS or not any(puzzle.clues):
            return puzzle


def svg(puzzle: Puzzle, rng: Random) -> str:
    link = gridsight.export(puzzle, "puzzlink").decode().strip()
    command = ["node", "-e", _SCRIPT, link, str(rng.randint(28, 64)), rng.choice("12")]
    return subprocess.check_output(command, cwd=Path(__file__).parents[2] / "tests", text=True)
