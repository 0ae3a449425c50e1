"""Spoils fresh generated pictures, and counts what the user is told: python -m benchmarks.accidents

Exits with 1 if a false answer is given with no doubt.
"""

import argparse
import random
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Literal, get_args

import gridsight
from benchmarks.pictures import save
from benchmarks.synthetic.accidents import ACCIDENTS, POSES, sound_case, spoilt_case
from benchmarks.synthetic.cases import Case
from benchmarks.synthetic.drawing.typefaces import installed
from benchmarks.synthetic.judging import judge
from benchmarks.synthetic.puzzles import SETTERS
from gridsight.register import RULEBOOKS

Fate = Literal["right", "doubted", "refused", "unnoticed", "wrong"]
"""The true answer; any result with a doubt; no puzzle; no single answer, and no doubt; a false answer."""


def fate_of(case: Case, results: Sequence[gridsight.Result]) -> Fate:
    best = max(results, key=lambda result: len(result.centres or ()) * (result.status != "no-puzzle"))
    if judge(case, results).grade == "wrong":
        return "wrong"
    if best.status == "no-puzzle" or best.doubts:
        return "doubted" if best.doubts else "refused"
    if not (best.solution and case.solution):
        return "unnoticed"
    return "right" if best.solution.code == case.solution.code else "wrong"


def trials(genre: str, seed: int) -> Iterator[tuple[str, Case]]:
    rng = Random(seed)
    sound = sound_case(genre, rng, installed())
    yield "none", sound
    for accident in ACCIDENTS if RULEBOOKS[genre].has_free_outline else POSES:
        yield accident, spoilt_case(sound, accident, rng)


def main() -> int:
    free = [genre for genre in SETTERS if RULEBOOKS[genre].has_free_outline]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("genres", nargs="*", default=free, help="one of fixed outline is mirrored and turned")
    parser.add_argument("--count", type=int, default=100, help="how many sound pictures are spoilt")
    parser.add_argument("--seed", type=int, default=random.randrange(10**9))
    parser.add_argument("--save", type=Path, metavar="FOLDER", help="keep the pictures that went badly")
    args = parser.parse_args()
    print(f"{args.count} pictures from seed {args.seed}")
    tallies: dict[str, Counter[Fate]] = defaultdict(Counter)
    for seed in range(args.seed, args.seed + args.count):
        genre = args.genres[seed % len(args.genres)]
        for accident, case in trials(genre, seed):
            results = gridsight.solve(case.image, gridsight.Options(time_limit=2))
            tallies[accident][fate := fate_of(case, results)] += 1
            if fate in ("unnoticed", "wrong") or (accident == "none" and fate != "right"):
                said = [doubt.message for result in results for doubt in result.doubts]
                print(f"{fate:10} {seed} {genre}, {accident}", *said[:1], flush=True)
                if args.save:
                    save(case, args.save / f"{fate}-{accident}-{seed}")
    print(f"\n{'accident':12}", *(f"{fate:>10}" for fate in get_args(Fate)))
    for accident, tally in tallies.items():
        print(f"{accident:12}", *(f"{tally[fate]:10}" for fate in get_args(Fate)))
    return int(any(tally["wrong"] for tally in tallies.values()))


if __name__ == "__main__":
    sys.exit(main())
