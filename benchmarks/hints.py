"""Plays puzzles to the end by hints alone: python -m benchmarks.hints [FILE...]

With no files, it plays generated puzzles of every genre. Times are CPU times of one hint, without solving.
"""

import argparse
import statistics
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import gridsight
from benchmarks.synthetic.puzzles import SETTERS
from gridsight.register import genre_named
from gridsight_puzzles.outcome import Hint, hinted
from gridsight_puzzles.puzzle import Puzzle
from gridsight_solvers.effort import Effort
from gridsight_solvers.hints import fallbacks

FEW_STEPS = 5
NO_ARGUMENT = (fallbacks.CONTRADICTION, fallbacks.UNEXPLAINED)
HEADINGS = (
    "genre",
    "hints",
    "no argument",
    "in 5 steps",
    "chains",
    "median",
    "longest",
    "within 1 s",
    "slowest",
)


class Timed(NamedTuple):
    hint: Hint
    seconds: float


def played(puzzle: Puzzle) -> Iterator[Timed]:
    genre, effort = genre_named(puzzle.genre), Effort(60)
    solution = genre.solve(puzzle, effort).solution
    while solution and not solution.moves:  # a hint of a move is the solver's, and has no argument to measure
        started = time.process_time()
        if not (hint := genre.solver.hint(genre.rulebook, puzzle, solution, effort)):
            return
        yield Timed(hint, time.process_time() - started)
        puzzle = genre.rulebook.style_on(puzzle).after(list(hinted(hint).items()))


def row(name: str, hints: Sequence[Timed]) -> tuple[str, ...]:
    argued = [hint for hint, _ in hints if hint.technique not in NO_ARGUMENT]
    chains = [len(hint.steps) for hint in argued if hint.steps]
    return (
        name,
        str(len(hints)),
        f"{1 - len(argued) / len(hints):.1%}",
        f"{sum(len(hint.steps) <= FEW_STEPS for hint in argued) / len(hints):.0%}",
        str(len(chains)),
        str(statistics.median_low(chains or [0])),
        str(max(chains, default=0)),
        f"{sum(seconds <= 1 for _, seconds in hints) / len(hints):.0%}",
        f"{max(seconds for _, seconds in hints):.2f} s",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--genre", action="append", choices=SETTERS)
    parser.add_argument("--puzzles", type=int, default=1, help="of each genre")
    parser.add_argument("--longest", type=int, default=0, help="print so many of each genre's longest chains")
    asked = parser.parse_args()
    puzzles = [each.puzzle for file in asked.files for each in gridsight.read(file) if each.puzzle] or [
        SETTERS[genre](Random(seed))[0] for genre in asked.genre or SETTERS for seed in range(asked.puzzles)
    ]
    by_genre: dict[str, list[Timed]] = {}
    for puzzle in puzzles:
        for timed in played(puzzle):
            by_genre.setdefault(str(puzzle.genre), []).append(timed)
    for genre, hints in by_genre.items():
        for hint, _ in sorted(hints, key=lambda timed: -len(timed.hint.steps))[: asked.longest]:
            print(f"{genre}: {hint.message}", *(step.message for step in hint.steps), sep="\n    ")
    by_genre["all"] = [timed for hints in by_genre.values() for timed in hints]
    for cells in (HEADINGS, ["--"] * len(HEADINGS), *(row(*each) for each in by_genre.items())):
        print(f"| {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
