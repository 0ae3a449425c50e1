"""Draws pictures with other programs, or judges a command on them.

python -m benchmarks.foreign --save FOLDER [--seed S] [--count N] [--genres ...]
python -m benchmarks.foreign --judge FOLDER [--command COMMAND] [--only PATTERN]

Judging exits with 1 if any answer is wrong with no doubt.
"""

import argparse
import shlex
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

from benchmarks.foreign.judging import Json, Judgement, judge_all
from gridsight.register import GENRES


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    task = parser.add_mutually_exclusive_group(required=True)
    task.add_argument("--save", type=Path, metavar="FOLDER")
    task.add_argument("--judge", type=Path, metavar="FOLDER")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--count", type=int, default=12, help="pictures of each genre")
    parser.add_argument("--genres", nargs="+", choices=GENRES, default=list(GENRES), metavar="GENRE")
    parser.add_argument("--command", type=shlex.split, default=[sys.executable, "-m", "gridsight"])
    parser.add_argument("--only", default="*", metavar="PATTERN", help="the files to judge, such as 'zip-*'")
    return parser.parse_args()


def print_table(heading: str, judgements: Sequence[Judgement], row_of: Callable[[Json], str]) -> None:
    rows: dict[str, Counter[str]] = defaultdict(Counter)
    for label, grade, _ in judgements:
        rows[row_of(label)][grade] += 1
    print(f"\n| {heading} | pictures | right | of those, doubted | wrong with no doubt |")
    print("|---|--:|--:|--:|--:|")
    for name, row in (*sorted(rows.items()), ("all", sum(rows.values(), Counter[str]()))):
        right = row["right"] + row["doubted"]
        print(f"| {name} | {row.total()} | {right} | {row['doubted']} | {row['wrong']} |")


def main() -> int:
    args = arguments()
    if args.save:
        from benchmarks.foreign.drawing import draw_all  # judging needs no browser

        draw_all(args.save, args.genres, args.count, args.seed)
        return 0
    judgements = list(judge_all(args.judge, args.command, args.only))
    for label, grade, why in judgements:
        if grade != "right":
            print(f"{grade:8} {label['file']}: {why}")
    print_table("genre", judgements, lambda label: label["puzzle"]["genre"])
    print_table("source", judgements, lambda label: label["source"] + ", photographed" * label["photograph"])
    return int(any(grade == "wrong" for _, grade, _ in judgements))


if __name__ == "__main__":
    sys.exit(main())
