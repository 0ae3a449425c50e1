"""Races our solvers against those on PyPI: python -m benchmarks.solvers [FOLDER...]

A FOLDER holds puzzle files: JSON, text or links. Without one, the puzzles are our own. The peers are
installed in an environment of their own on first use. Every answer is checked, and ours counts only when
its verdict is `solved`.
"""

import argparse
import json
import subprocess
import sys
import venv
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random
from statistics import geometric_mean, median
from typing import NamedTuple

from benchmarks.measuring import print_heading
from benchmarks.solvers import with_multi_puzzle_solver, with_puzzlekit
from benchmarks.synthetic import puzzles as setters
from benchmarks.synthetic.setters import marked
from gridsight import register
from gridsight_puzzles.board import Board
from gridsight_puzzles.formats.json_format import to_json
from gridsight_puzzles.formats.reading import parse_puzzles
from gridsight_puzzles.marks.count import UNKNOWN, is_letter
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import WHITE, Puzzle

ROOT = Path(__file__).parents[2]
PEERS = {
    "puzzlekit": ("0.3.4", set(with_puzzlekit.GENRES)),
    "multi-puzzle-solver": ("1.1.10", set(with_multi_puzzle_solver.GENRES)),
    "grilops": ("0.10.3", {"nurikabe", "sudoku", "kropki"}),
}
WARM_UPS = {
    "nurikabe": lambda rng: setters.nurikabe(5, 5, rng, largest=3),
    "sudoku": lambda rng: setters.sudoku(4, rng),
    "kropki": lambda rng: setters.kropki(4, rng),
    "killer": lambda rng: marked.killer(9, rng, 0),
    "kenken": lambda rng: marked.kenken(4, rng, hides_operators=False),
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
    for genre in sorted(with_multi_puzzle_solver.GENRES.keys() - {"nurikabe", "kropki", "sudoku"}):
        yield from (setters.SETTERS[genre](rng)[0] for _ in range(6))


def read_puzzles(folders: list[Path]) -> Iterator[Puzzle]:
    paths = (path for folder in folders for path in folder.rglob("*") if path.suffix in (".json", ".txt"))
    for path in sorted(paths):
        for item in parse_puzzles(path.read_bytes(), register.RULEBOOKS):
            if not isinstance(item, Puzzle):
                raise item
            yield register.genre_named(item.genre).rulebook.settle(item)


def suits_the_peers(puzzle: Puzzle) -> bool:
    rules, (rows, cols) = puzzle.rules, puzzle.board.span
    if UNKNOWN in puzzle.clues or rules.all_dots is False or rules.unique_lines:
        return False
    if puzzle.genre == "binairo" and puzzle.marks:
        return False
    if puzzle.genre == "tents" and len(puzzle.marks) < rows + cols:
        return False
    if puzzle.genre == "kakuro":
        return not any(puzzle.clues)
    if puzzle.genre == "killer" and (rows != 9 or any(puzzle.clues)):
        return False
    has_all_digits = puzzle.genre == "suguru" or rules.digits in (None, rows)
    return has_all_digits and puzzle.board == Board.rectangle(rows, cols)


def sample(puzzles: list[Puzzle], count: int, largest: int) -> list[Puzzle]:
    """The `largest` largest boards, and the rest spread evenly by size over the others."""
    ranked, count = sorted(puzzles, key=lambda puzzle: len(puzzle.board)), min(count, len(puzzles))
    others, parts = len(ranked) - min(largest, count), count - min(largest, count)
    return [ranked[(2 * part + 1) * others // (2 * parts)] for part in range(parts)] + ranked[others:]


def install_peers(environment: Path, peers: list[str]) -> Path:
    python = environment / "bin" / "python"
    if not python.exists():
        venv.create(environment, with_pip=True)
    wanted = [f"{name}=={PEERS[name][0]}" for name in peers]
    subprocess.run([python, "-m", "pip", "install", "-q", "--disable-pip-version-check", *wanted], check=True)
    return python


def as_solution(puzzle: Puzzle, values: list) -> Solution:
    """An answer is only its lines or its cells' values, so a letter's value is read from its cluster."""
    if isinstance(values[0], list):
        return Solution(lines=tuple(sorted(map(tuple, values))))
    if puzzle.genre != "atsumari":
        return Solution(tuple(values))
    clusters = puzzle.board.clusters(cell for cell, value in enumerate(values) if value == WHITE)
    sizes = {puzzle.clues[cell]: len(cluster) for cluster in clusters for cell in cluster}
    return Solution(tuple(values), {clue: size for clue, size in sizes.items() if is_letter(clue)})


@cache
def warm_up_for(genre: str) -> Puzzle:
    """It is solved with no cap, so it must be small, and lose no clue on its way to a peer."""
    setter, rng = WARM_UPS.get(genre) or setters.SETTERS[genre], Random(0)
    made = [setter(rng)[0] for _ in range(6)]
    return min(made, key=lambda puzzle: (not suits_the_peers(puzzle), len(puzzle.board)))


def race(python: Path, entrant: str, puzzles: list[Puzzle], cap: float) -> list[Run]:
    rulebook = register.RULEBOOKS[puzzles[0].genre]
    warm_up = warm_up_for(rulebook.name)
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


def print_totals(results: dict[str, dict[str, list[Run]]], peers: list[str]) -> None:
    """Totals are over all the puzzles. One that was cut off counts as the cap, so its ratio is a floor."""
    print_heading("genre", "gridsight", *peers, "faster peer ÷ ours")
    ratios = []
    for genre, races in results.items():
        totals = {entrant: sum(run.seconds for run in runs) for entrant, runs in races.items()}
        ratios.append(min(totals[peer] for peer in peers if peer in totals) / totals["gridsight"])
        cells = {name: f"{totals[name]:.3f} ({sum(run.solved for run in races[name])})" for name in races}
        figures = " | ".join(cells.get(entrant, "") for entrant in ("gridsight", *peers))
        print(f"| {genre} | {figures} | {ratios[-1]:.1f}× |")
    print(f"\nThe geometric mean of the ratios is {geometric_mean(ratios):.1f}×.")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folders", nargs="*", type=Path, metavar="FOLDER")
    parser.add_argument("--sample", type=int, default=24, help="how many puzzles of each genre to race on")
    parser.add_argument("--largest", type=int, default=0, help="how many of those are the very largest")
    parser.add_argument("--cap", type=float, default=10, help="CPU seconds for each puzzle")
    parser.add_argument("--peer", action="append", choices=PEERS, help="race only this one; may be repeated")
    parser.add_argument("--alone", action="store_true", help="no peers: time us on every puzzle")
    parser.add_argument(
        "--environment", type=Path, default=ROOT / "build" / "peers", help="where the peers live"
    )
    options = parser.parse_args()

    everything = list(read_puzzles(options.folders) if options.folders else own_puzzles())
    if not everything:
        parser.error("there is no .json or .txt file in these folders")
    peers = [] if options.alone else options.peer or list(PEERS)
    python = install_peers(options.environment.absolute(), peers) if peers else None
    print_heading("genre", "solver", "solved", "CPU s on those", "÷ ours on those", "median CPU s", "÷ ours")
    results: dict[str, dict[str, list[Run]]] = {}
    all_ours: list[Run] = []
    for genre in sorted({puzzle.genre for puzzle in everything} & setters.SETTERS.keys()):
        puzzles = [puzzle for puzzle in everything if puzzle.genre == genre]
        rivals = [peer for peer in peers if genre in PEERS[peer][1]]
        if rivals and not (
            puzzles := sample(list(filter(suits_the_peers, puzzles)), options.sample, options.largest)
        ):
            continue
        ours = race(Path(sys.executable), "gridsight", puzzles, options.cap)
        print_row(genre, "gridsight", ours, ours)
        all_ours += ours
        for peer in rivals:
            runs = race(python, peer, puzzles, options.cap)
            results.setdefault(genre, {"gridsight": ours})[peer] = runs
            print_row(genre, peer, runs, ours)
    if results:
        print_totals(results, peers)
    times = [run.seconds for run in all_ours if run.solved]
    print(
        f"\ngridsight solved {len(times)} of {len(all_ours)}, {sum(each <= 1 for each in times)} of them "
        f"within 1 s. The slowest took {max(times, default=0):.2f} s."
    )


if __name__ == "__main__":
    main()
