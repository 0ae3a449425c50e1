"""Solves fresh generated pictures of every genre: python -m benchmarks.pictures [--count N] [--seed S]

It also prints which genre each was taken for.
It exits with 1 unless at least 99% are right, with or without a doubt, and none is wrong.
"""

import argparse
import json
import random
import sys
from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import count, islice
from pathlib import Path
from typing import get_args

from PIL import Image

import gridsight
from benchmarks.synthetic.cases import GENRES, Case, case, genre_of, photographed_case
from benchmarks.synthetic.drawing.typefaces import installed
from benchmarks.synthetic.judging import Grade, judge, result_for
from gridsight_puzzles.formats.json_format import to_json

TARGET = 0.99


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--seed", type=int, help="the first picture's seed; by default a fresh one")
    parser.add_argument("--genres", nargs="+", choices=GENRES, default=GENRES, metavar="GENRE")
    parser.add_argument("--photographs", action="store_true", help="simulated photographs, not screenshots")
    parser.add_argument("--save", type=Path, metavar="FOLDER", help="keep each picture that is not right")
    return parser.parse_args()


def save(failed: Case, stem: Path) -> None:
    stem.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(failed.image).save(stem.with_suffix(".png"))
    stem.with_suffix(".json").write_text(json.dumps(to_json(failed.puzzle)))


def print_table(tallies: Mapping[str, Counter[Grade]]) -> None:
    print(f"\n{'genre':14}", *(f"{grade:>8}" for grade in get_args(Grade)), "  right or doubted")
    for genre, tally in tallies.items():
        print(
            f"{genre:14}", *(f"{tally[grade]:8}" for grade in get_args(Grade)), f"{share_right(tally):18.1%}"
        )


def print_confusion(taken_for: Mapping[str, Counter[str]]) -> None:
    """A row for each true genre, and a column for each that was read, by the number of its row."""
    rows = sorted(taken_for)
    columns = rows + sorted(set().union(*taken_for.values()) - set(rows))
    print(f"\n{'taken for':17}", *(f"{rows.index(c) + 1 if c in rows else c[:4]:>4}" for c in columns))
    for number, genre in enumerate(rows, 1):
        print(f"{number:2} {genre:14}", *(f"{taken_for[genre][column] or '.':>4}" for column in columns))


def share_right(tally: Counter[Grade]) -> float:
    return (tally["right"] + tally["doubted"]) / tally.total()


def main() -> int:
    args = arguments()
    first = random.randrange(10**9) if args.seed is None else args.seed
    make = photographed_case if args.photographs else case
    print(f"{args.count} pictures from seed {first}, in {len(installed())} typefaces")
    tallies: dict[str, Counter[Grade]] = defaultdict(Counter)
    taken_for: dict[str, Counter[str]] = defaultdict(Counter)
    wanted = (seed for seed in count(first) if genre_of(seed, args.photographs) in args.genres)
    for seed in islice(wanted, args.count):
        made = make(seed, installed())
        grade, why = judge(made, results := gridsight.solve(made.image))
        seen = result_for(made, results).puzzle
        taken_for[str(made.puzzle.genre)][seen.genre if seen and seen.genre else "none"] += 1
        tallies[str(made.puzzle.genre)][grade] += 1
        if grade != "right":
            print(f"{grade:8} {seed} {made.puzzle.genre}: {why}", flush=True)
            if args.save:
                save(made, args.save / f"{grade}-{made.puzzle.genre}-{seed}")
    total = sum(tallies.values(), Counter[Grade]())
    print_table({**dict(sorted(tallies.items())), "all": total})
    print_confusion(taken_for)
    return 0 if share_right(total) >= TARGET and not total["wrong"] else 1


if __name__ == "__main__":
    sys.exit(main())
