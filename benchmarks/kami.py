"""Measures the KAMI solver: python -m benchmarks.kami [FOLDER] [--shortest] [--engine E] [--time-limit S]

FOLDER holds puzzle files in JSON. Without it, the levels are our own. Times and the time limit are in CPU
seconds, so that other work on the machine changes neither.
"""

import argparse
import json
import time
from pathlib import Path
from statistics import median
from types import SimpleNamespace
from typing import NamedTuple, get_args
from unittest import mock

from benchmarks.kami_levels import planted
from gridsight_puzzles.answers.moves import play
from gridsight_puzzles.formats.json_format import from_json
from gridsight_puzzles.genres.kami import Kami
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import Puzzle
from gridsight_solvers import kami
from gridsight_solvers.effort import Effort, Engine


class Run(NamedTuple):
    name: str
    limit: int | None
    verdict: str
    moves: int
    optimal: bool
    seconds: float


def levels(folder: Path | None) -> dict[str, Puzzle]:
    if folder is None:
        return {f"planted-{seed}": planted(3 + seed % 12, 3 + seed // 12 % 3, seed) for seed in range(72)}
    files = sorted(folder.glob("*.json"))
    return {file.stem: Kami().settle(from_json(json.loads(file.read_bytes()))) for file in files}


def run(name: str, puzzle: Puzzle, effort: Effort) -> Run:
    cpu_clock = SimpleNamespace(monotonic=time.process_time)
    with mock.patch("gridsight_solvers.sat.deadline.time", cpu_clock):
        start = time.process_time()
        outcome = kami.solve(Kami(), puzzle, effort)
        seconds = time.process_time() - start
    solution = outcome.solution or Solution()
    if len(set(play(puzzle, solution.moves)[-1])) > 1:
        raise SystemExit(f"{name}: the moves do not win")
    return Run(name, puzzle.rules.move_limit, outcome.verdict, len(solution.moves), solution.optimal, seconds)


def summarise(runs: list[Run]) -> None:
    beaten = [f"{run.name} ({run.moves} of {run.limit})" for run in runs if run.moves < (run.limit or 0)]
    seconds = sorted(run.seconds for run in runs)
    print(f"within the limit: {sum(run.verdict == 'solved' for run in runs)} of {len(runs)}")
    print(f"proven shortest: {sum(run.optimal for run in runs)}")
    print(f"limits beaten: {len(beaten)}", *beaten, sep="\n  ")
    print(f"seconds: median {median(seconds):.3f}, slowest {seconds[-1]:.3f}, all {sum(seconds):.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--shortest", action="store_true")
    parser.add_argument("--engine", choices=get_args(Engine), default="auto")
    parser.add_argument("--time-limit", type=float, default=10.0)
    options = parser.parse_args()
    effort = Effort(options.time_limit, engine=options.engine, shortest=options.shortest)
    runs = []
    for name, puzzle in levels(options.folder).items():
        runs.append(run(name, puzzle, effort))
        print(
            "{:<14} limit {!s:<4} {:<10} {:>3} moves, optimal {!s:<5} {:6.3f} s".format(*runs[-1]), flush=True
        )
    if not runs:
        parser.error(f"{options.folder} holds no .json files")
    summarise(runs)


if __name__ == "__main__":
    main()
