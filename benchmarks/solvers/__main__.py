"""Races our solvers against those on PyPI: python -m benchmarks.solvers [FOLDER...]

A FOLDER holds puzzle files in JSON. Without one, the puzzles are our own. The peers are installed in an
environment of their own on first use. Every answer is checked, and ours counts only when proven unique.
"""

import argparse
import json
import subprocess
import sys
import venv
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

from benchmarks.measuring import print_heading
from benchmarks.synthetic import puzzles as setters
from gridsight import register
from gridsight_puzzles.board import Board
from gridsight_puzzles.formats.json_format import from_json, to_json
from gridsight_puzzles.marks.count import UNKNOWN, is_letter
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import WHITE, Puzzle

ROOT = Path(__file__).parents[2]
PEERS = {
    "puzzlekit": ("0.3.4", {"nurikabe", "sudoku"}),
    "multi-puzzle-solver": ("1.1.10", {"nurikabe", "sudoku", "kropki"}),
    "grilops": ("0.10.3", {"nurikabe", "sudoku", "kropki"}),
}
WARM_UPS = {
    "nurikabe": lambda rng: setters.nurikabe(5, 5, rng, largest=3),
    "sudoku": lambda rng: setters.sudoku(4, rng),
    "kropki": lambda rng: setters.kropki(4, rng),
}


class Run(NamedTuple):
    seconds: float
    solved: bool


def own_puzzles() -> Iterator[Puzzle]:
    rng = Random(1)
    for side in (10, 10, 10, 12, 14, 16):
        yield setters.nurikabe(side, side, rng, largest=9)[0]
    for boxes in (False, True) * 3:
        yield setters.kropki(9, rng, boxes)[0]
    for side in (9, 9, 9, 9, 9, 16):
        yield setters.sudoku(side, rng)[0]


def read_puzzles(folders: list[Path]) -> Iterator[Puzzle]:
    for path in sorted(path for folder in folders for path in folder.glob("*.json")):
        puzzle = from_json(json.loads(path.read_text("utf-8")))
        yield register.genre_named(puzzle.genre).rulebook.settle(puzzle)


def suits_the_peers(puzzle: Puzzle) -> bool:
    plain = puzzle.board == Board.rectangle(*puzzle.board.span) and UNKNOWN not in puzzle.clues
    return (
        plain and puzzle.rules.all_dots is not False and puzzle.rules.digits in (None, puzzle.board.span[0])
    )


def sample(puzzles: list[Puzzle], count: int) -> list[Puzzle]:
    """Spread evenly from the smallest board to the largest."""
    ranked, count = sorted(puzzles, key=lambda puzzle: len(puzzle.board)), min(count, len(puzzles))
    return [ranked[(2 * part + 1) * len(ranked) // (2 * count)] for part in range(count)]


def install_peers(environment: Path) -> Path:
    python = environment / "bin" / "python"
    if not python.exists():
        venv.create(environment, with_pip=True)
    wanted = [f"{name}=={version}" for name, (version, _) in PEERS.items()]
    subprocess.run([python, "-m", "pip", "install", "-q", "--disable-pip-version-check", *wanted], check=True)
    return python


def as_solution(puzzle: Puzzle, values: list[int]) -> Solution:
    """An answer is only its cells' values, so a letter's value is read from its cluster."""
    clusters = puzzle.board.clusters(cell for cell, value in enumerate(values) if value == WHITE)
    sizes = {puzzle.clues[cell]: len(cluster) for cluster in clusters for cell in cluster}
    return Solution(tuple(values), {clue: size for clue, size in sizes.items() if is_letter(clue)})


def race(python: Path, entrant: str, puzzles: list[Puzzle], cap: float) -> list[Run]:
    rulebook = register.RULEBOOKS[puzzles[0].genre]
    warm_up, _ = (WARM_UPS.get(rulebook.name) or setters.SETTERS[rulebook.name])(Random(0))
    job = {"entrant": entrant, "cap": cap, "warm_up": to_json(warm_up), "puzzles": [*map(to_json, puzzles)]}
    command = [python, "-m", "benchmarks.solvers.stopwatch"]
    done = subprocess.run(
        command, input=json.dumps(job), stdout=subprocess.PIPE, text=True, cwd=ROOT, check=True
    )
    runs = []
    for puzzle, line in zip(puzzles, done.stdout.splitlines(), strict=True):
        seconds, answer = json.loads(line)
        right = answer is not None and not any(rulebook.faults(puzzle, as_solution(puzzle, answer)))
        if answer is not None and not right:
            print(f"{entrant} gave an answer that breaks the rules of {rulebook.title}", file=sys.stderr)
        runs.append(Run(seconds, right))
    return runs


def print_row(genre: str, entrant: str, runs: list[Run], ours: list[Run]) -> None:
    """Totals are over the puzzles that the entrant solved. In medians, the others count as the cap."""
    solved = [number for number, run in enumerate(runs) if run.solved]
    total, our_total = (sum(each[number].seconds for number in solved) for each in (runs, ours))
    middle, our_middle = (median(run.seconds for run in each) for each in (runs, ours))
    figures = (
        f"{len(solved)} of {len(runs)}",
        f"{total:.3f}",
        f"{total / our_total:.1f}×" if solved else "",
        f"{middle:.4f}",
        f"{middle / our_middle:.1f}×",
    )
    print(f"| {genre} | {entrant} | {' | '.join(figures)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folders", nargs="*", type=Path, metavar="FOLDER")
    parser.add_argument("--sample", type=int, default=24, help="how many puzzles of each genre to race on")
    parser.add_argument("--cap", type=float, default=10, help="CPU seconds for each puzzle")
    parser.add_argument("--peer", action="append", choices=PEERS, help="race only this one; may be repeated")
    parser.add_argument("--alone", action="store_true", help="no peers: time us on every puzzle")
    parser.add_argument(
        "--environment", type=Path, default=ROOT / "build" / "peers", help="where the peers live"
    )
    options = parser.parse_args()

    everything = list(read_puzzles(options.folders) if options.folders else own_puzzles())
    if not everything:
        parser.error("there is no .json file in these folders")
    peers = [] if options.alone else options.peer or list(PEERS)
    python = install_peers(options.environment.absolute()) if peers else None
    print_heading("genre", "solver", "solved", "CPU s on those", "÷ ours on those", "median CPU s", "÷ ours")
    for genre in sorted({puzzle.genre for puzzle in everything} & setters.SETTERS.keys()):
        puzzles = [puzzle for puzzle in everything if puzzle.genre == genre]
        rivals = [peer for peer in peers if genre in PEERS[peer][1]]
        if rivals and not (puzzles := sample(list(filter(suits_the_peers, puzzles)), options.sample)):
            continue
        ours = race(Path(sys.executable), "gridsight", puzzles, options.cap)
        print_row(genre, "gridsight", ours, ours)
        for peer in rivals:
            print_row(genre, peer, race(python, peer, puzzles, options.cap), ours)


if __name__ == "__main__":
    main()
