"""Solves a short and a long scanned booklet with the command line: python -m benchmarks.booklet

Each page holds two puzzles of mixed genres, and the annotated PDF is written. The long booklet repeats the
short one's pages. Times are wall times, so run it on a quiet machine. Exits with 1 if a target is not met.
"""

import argparse
import json
import sys
import tempfile
from itertools import cycle, islice
from pathlib import Path
from random import Random

from PIL import Image

from benchmarks.measuring import GRIDSIGHT, Usage, print_heading, report, usage_of
from benchmarks.synthetic.drawing.pictures import scanned_page, write_booklet
from benchmarks.synthetic.puzzles import SETTERS, random_puzzle

PUZZLES_A_PAGE = 2
LEVEL = 1.15
"""A ratio up to this counts as no growth."""
TWO_CORES = 1.7


def distinct_pages(count: int) -> list[Image.Image]:
    rng, genres = Random(0), cycle(SETTERS)
    contents = (
        [random_puzzle(genre, rng)[0] for genre in islice(genres, PUZZLES_A_PAGE)] for _ in range(count)
    )
    return [scanned_page(puzzles, rng) for puzzles in contents]


def measured(booklet: Path, pages: int, cores: int) -> Usage:
    annotated = booklet.with_name(f"annotated-{pages}-{cores}.pdf")
    usage = usage_of([GRIDSIGHT, "solve", booklet, "--json", "--jobs", str(cores), "-o", annotated], cores)
    if not annotated.exists():
        sys.exit(f"gridsight wrote no annotated PDF for {pages} pages")
    solved = sum(json.loads(line)["status"] == "solved" for line in usage.output.splitlines())
    figures = f"{usage.wall_seconds:.1f} s | {usage.cpu_seconds:.1f} s | {usage.megabytes:.0f} MB"
    print(f"| {pages} | {cores} | {solved} of {pages * PUZZLES_A_PAGE} | {figures} |", flush=True)
    return usage


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pages", type=int, nargs=2, default=(20, 200), metavar=("SHORT", "LONG"))
    few, many = parser.parse_args().pages
    pages = distinct_pages(few)
    print_heading("pages", "cores", "solved", "wall time", "CPU time", "peak of the largest process")
    with tempfile.TemporaryDirectory() as folder:
        short, long = Path(folder, "short.pdf"), Path(folder, "long.pdf")
        write_booklet(pages, short)
        write_booklet(list(islice(cycle(pages), many)), long)
        brief, alone, shared = measured(short, few, 1), measured(long, many, 1), measured(long, many, 2)
    time = (alone.wall_seconds / many) / (brief.wall_seconds / few)
    memory, gain = alone.megabytes / brief.megabytes, alone.wall_seconds / shared.wall_seconds
    print_heading("ratio", "measured", "target", "")
    met = [
        report("time a page, long to short", f"{time:.2f}×", f"at most {LEVEL}×", time <= LEVEL),
        report("peak memory, long to short", f"{memory:.2f}×", f"at most {LEVEL}×", memory <= LEVEL),
        report("speed, two cores to one", f"{gain:.2f}×", f"at least {TWO_CORES}×", gain >= TWO_CORES),
    ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
