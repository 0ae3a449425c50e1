"""Times the way from picture to answer, against its targets: python -m benchmarks.speed

Figures are medians of CPU time on one thread, with Tesseract's included. Without folders, the pictures are
our own, and the photographs simulated. It needs git and Tesseract, and exits with 1 if a target is not met.
"""

import argparse
import compileall
import io
import itertools
import math
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

import cv2
import numpy as np
from PIL import Image

import gridsight
from benchmarks.baseline import read_sudoku
from benchmarks.measuring import GRIDSIGHT, cpu_clock, cpu_seconds, print_heading, report, usage_of
from benchmarks.releases import LAYERS, ROOT, Timer, timer_of
from benchmarks.synthetic.cases import GENRES, case
from benchmarks.synthetic.drawing.photographs import Camera, photograph
from benchmarks.synthetic.drawing.pictures import draw
from benchmarks.synthetic.drawing.style import Style
from benchmarks.synthetic.puzzles import random_puzzle, sudoku
from gridsight_puzzles.board import Board
from gridsight_puzzles.formats.sniffing import HEAD_BYTES, is_picture
from gridsight_puzzles.puzzle import Puzzle
from gridsight_vision.arrays import Pixels
from gridsight_vision.files.loading import open_page

REPEATS = 5
FIRST_RELEASE = "ff246f8"
FIRST_GENRES = ("atsumari", "kropki-prism", "kami", "nurikabe", "kropki", "sudoku", "jigsaw")
TILED = ("suguru", "nurikabe", "akari", "slitherlink", "masyu", "shikaku")
"""A genre for each style of answer whose board can have any size."""
FEWEST_CLUES = 17
"""No Sudoku has fewer. Where the baseline finds fewer it has missed the grid, and its time means nothing."""
HEAVY_MODULES = {"cv2", "fastapi", "starlette", "uvicorn"}
SAMPLES = ROOT / "samples"
ENVIRONMENT = {"OMP_THREAD_LIMIT": "1", "OPENBLAS_NUM_THREADS": "1", "PYTHONDONTWRITEBYTECODE": ""}
"""One thread, and compiled modules as in an installed package. These are read as a process starts."""


def as_file(image: Pixels | Image.Image, kind: str) -> bytes:
    file = io.BytesIO()
    Image.fromarray(np.asarray(image)).save(file, kind, quality=90)
    return file.getvalue()


def own_photograph(seed: int) -> bytes:
    rng = Random(seed)
    picture = draw(sudoku(9, rng)[0], rng, Style(pitch=90, chrome="caption"))
    return as_file(photograph(*picture, rng, Camera(size=(1280, 960))).image, "JPEG")


def own_pictures(genres: Iterable[str], count: int, folder: Path) -> Iterator[Path]:
    """A folder for each genre."""
    for genre in genres:
        (folder / genre).mkdir(exist_ok=True)
        for seed in range(count):
            Image.fromarray(case(seed, genre=genre).image).save(folder / genre / f"{seed}.png")
        yield folder / genre


def pictures_in(folder: Path, count: int) -> list[Path]:
    """At most `count`, spread evenly over the folder."""
    files = [path for path in sorted(folder.iterdir()) if path.is_file()]
    if not (pictures := [path for path in files if is_picture(path.read_bytes()[:HEAD_BYTES])]):
        sys.exit(f"{folder} holds no pictures")
    return pictures[:: math.ceil(len(pictures) / count)]


def warm(timers: Sequence[Timer], pictures: Iterable[Path]) -> list[list[float]]:
    """For each timer and picture, the quicker of two runs, since the first may load something."""
    runs = np.array([[[timer(picture) for timer in timers] for _ in range(2)] for picture in pictures])
    return runs.min(axis=1).T.tolist()


def against_first_release(now: Timer, folders: Iterable[Path], count: int) -> Iterator[bool]:
    with timer_of(FIRST_RELEASE) as then:
        for folder in folders:
            new, old = map(median, warm([now, then], pictures_in(folder, count)))
            measured = f"{1000 * new:.0f} ms, {new / old:.2f}× {1000 * old:.0f} ms"
            yield report(folder.name, measured, f"1.3× {FIRST_RELEASE}", new <= 1.3 * old)


def against_sudoku(now: Timer, args: argparse.Namespace) -> Iterator[bool]:
    reference = pictures_in(args.sudoku, args.count)

    def times(folder: Path) -> tuple[list[float], float]:
        """Its pictures' times, and a Sudoku's. They take turns, as a machine's speed drifts."""
        pictures = pictures_in(folder, args.count)
        turns = [path for pair in itertools.zip_longest(pictures, reference) for path in pair if path]
        taken = dict(zip(turns, warm([now], turns)[0], strict=True))
        return [taken[path] for path in pictures], median(taken[path] for path in reference)

    for folder in args.later:
        every, unit = times(folder)
        measured = f"{1000 * median(every):.0f} ms, {median(every) / unit:.1f}× {1000 * unit:.0f} ms"
        yield report(folder.name, measured, "3× a Sudoku screenshot", median(every) <= 3 * unit)
    if args.unknown:
        every, unit = times(args.unknown)
        share = sum(taken <= 10 * unit for taken in every) / len(every)
        measured = f"{share:.0%} of {len(every)}; the median is {1000 * median(every):.0f} ms"
        yield report("unknown games within 10× a Sudoku screenshot", measured, "95%", share >= 0.95)


def against_baseline(now: Timer, photographs: Sequence[Path]) -> bool:
    ours = median(warm([now], photographs)[0])
    work, target = "Sudoku photograph, read and solved, warm", "25× faster than the baseline"
    if not shutil.which("tesseract"):
        return report(work, f"{ours:.3f} s; the baseline needs Tesseract", target, met=False)
    times = []
    for photograph_file in photographs:
        data, started = photograph_file.read_bytes(), cpu_clock()
        if sum(clue is not None for clue in read_sudoku(data)) >= FEWEST_CLUES:
            times.append(cpu_clock() - started)
    if not times:
        return report(work, f"{ours:.3f} s; the baseline read no grid", target, met=False)
    baseline = median(times)
    measured = (
        f"{ours:.3f} s, {baseline / ours:.1f}× faster than {baseline:.2f} s (on {len(times)} that it read)"
    )
    return report(work, measured, target, baseline >= 25 * ours)


def cold_start(folder: Path) -> bool:
    for layer in LAYERS:  # as an installed package is
        compileall.compile_dir(ROOT / layer, quiet=1)
    command: list[str | Path] = [GRIDSIGHT, "solve", SAMPLES / "sudoku-played.png", "-o", folder / "cold.png"]
    bare_command = [sys.executable, "-c", "import cv2"]
    runs = [[usage_of(each).cpu_seconds for each in (command, bare_command)] for _ in range(3 * REPEATS)]
    ours, bare = np.median(runs, axis=0)
    measured = f"{ours:.2f} s, {ours / bare:.2f}× {bare:.2f} s"
    return report("the whole command, cold, picture written", measured, "3× `import cv2`", ours <= 3 * bare)


def light_imports(work: str, *arguments: str | Path) -> bool:
    command = [sys.executable, "-X", "importtime", GRIDSIGHT, *arguments]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    heavy = HEAVY_MODULES.intersection(log.split())
    measured = (
        f"{usage_of([GRIDSIGHT, *arguments]).cpu_seconds:.2f} s; imports {', '.join(heavy) or 'neither'}"
    )
    return report(work, measured, "no OpenCV and no web stack", not heavy)


def large_photograph(data: bytes, folder: Path) -> Iterator[bool]:
    image = open_page(data, 1).image
    zooms = (math.sqrt(pixels / (image.width * image.height)) for pixels in (1e6, 12e6))
    small, large = (image.resize((round(image.width * z), round(image.height * z))) for z in zooms)
    quick, slow = (cpu_seconds(partial(gridsight.solve, copy), REPEATS) for copy in (small, large))
    measured = f"{slow:.3f} s, {slow / quick:.1f}× {quick:.3f} s"
    yield report("12 megapixels, decoding aside", measured, "3× its 1-megapixel copy", slow <= 3 * quick)
    (file := folder / "large.jpg").write_bytes(as_file(large, "JPEG"))
    peak = usage_of([GRIDSIGHT, "solve", file]).megabytes
    yield report("12 megapixels, the whole command's memory", f"{peak:.0f} MB", "400 MB", peak < 400)


def tiled(puzzle: Puzzle, down: int, across: int) -> Puzzle:
    """So many copies of a rectangular puzzle. They need not have a solution."""
    rows, cols = puzzle.board.span
    board = Board.rectangle(down * rows, across * cols)
    own = [row % rows * cols + col % cols for row, col in board.cells]
    copies = [row // rows * across + col // cols for row, col in board.cells]
    regions = [(copy, puzzle.regions[cell]) for copy, cell in zip(copies, own, strict=True) if puzzle.regions]
    numbers = {region: number for number, region in enumerate(dict.fromkeys(regions))}
    clues = tuple(puzzle.clues[cell] for cell in own)
    return replace(puzzle, board=board, clues=clues, regions=tuple(map(numbers.get, regions)))


def many_cells(genre: str) -> bool:
    puzzles = (random_puzzle(genre, Random(seed))[0] for seed in itertools.count())
    small = next(puzzle for puzzle in puzzles if puzzle.board.is_rectangle and 36 <= len(puzzle.board) <= 60)
    images = [draw(puzzle, Random(0), Style(pitch=36)).image for puzzle in (small, tiled(small, 2, 5))]
    if (seen := gridsight.read(images[1])[0].puzzle) is None or len(seen.board) != 10 * len(small.board):
        return report(f"reading many cells of {genre}", "it was not found whole", "12×", met=False)
    quick, slow = (cpu_seconds(partial(gridsight.read, image), REPEATS) for image in images)
    measured = f"{1000 * slow:.0f} ms, {slow / quick:.1f}× {1000 * quick:.0f} ms"
    return report(
        f"reading {len(seen.board)} cells of {genre}", measured, "12× a tenth of it", slow <= 12 * quick
    )


def arguments(scratch: Path) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    folder = partial(parser.add_argument, type=Path, metavar="FOLDER")
    folder("--first", nargs="*", help=f"a folder for each genre that {FIRST_RELEASE} reads")
    folder("--later", nargs="*", help="a folder for each later genre")
    folder("--sudoku", help="screenshots")
    folder("--photographs", help="of Sudoku")
    folder("--unknown", help="games that gridsight does not know")
    parser.add_argument("--count", type=int, default=15, help="the most pictures from each folder")
    args = parser.parse_args()
    if args.first is None:
        args.first = list(own_pictures(FIRST_GENRES, args.count, scratch))
    if args.later is None:
        args.later = list(own_pictures(sorted(set(GENRES) - set(FIRST_GENRES)), args.count, scratch))
    args.sudoku = args.sudoku or next(own_pictures(["sudoku"], args.count, scratch))
    if not args.photographs:
        args.photographs = scratch
        for seed in range(REPEATS):
            (scratch / f"{seed}.jpg").write_bytes(own_photograph(seed))
    return args


def main() -> int:
    if not ENVIRONMENT.items() <= os.environ.items():
        os.execve(sys.executable, [sys.executable, *sys.orig_argv[1:]], os.environ | ENVIRONMENT)
    cv2.setNumThreads(1)
    with tempfile.TemporaryDirectory() as folder, timer_of() as now:
        args = arguments(Path(folder))
        photographs = pictures_in(args.photographs, REPEATS)
        print_heading("work", "measured", "target", "")
        met = [
            *against_first_release(now, args.first, args.count),
            *against_sudoku(now, args),
            against_baseline(now, photographs),
            cold_start(Path(folder)),
            light_imports("`gridsight --help`", "--help"),
            light_imports("solving a text puzzle", "solve", SAMPLES / "sudoku.txt", "--no-image"),
            *large_photograph(photographs[0].read_bytes(), Path(folder)),
            *map(many_cells, TILED),
        ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
