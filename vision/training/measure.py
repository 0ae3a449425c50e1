"""Measures the shipped networks on fonts that they never saw: `python -m training.measure`."""

import argparse
import time
from collections.abc import Callable
from pathlib import Path
from typing import get_args

import cv2
import numpy as np

from gridsight_vision.arrays import Floats, Mask
from gridsight_vision.networks import EMPTY, Ocr, read_dots, read_glyphs
from training import samples
from training.cell_scenes import Truth, draw_cell
from training.dice import Dice
from training.dot_scenes import draw_side
from training.lettering import Lettering

_SURE = 0.99
_GROUPS: dict[str, Callable[[Truth], bool]] = {
    "printed numbers, screenshot": lambda t: _is_number(t, "print") and t.medium == "screenshot",
    "printed numbers, photograph or fax": lambda t: _is_number(t, "print") and t.medium != "screenshot",
    "printed letters and ?": lambda t: t.source == "print" and not t.text.isdigit(),
    "numbers in handwriting fonts": lambda t: _is_number(t, "script"),
    "MNIST digits": lambda t: _is_number(t, "mnist"),
    "empty, or pencil marks": lambda t: t.text == EMPTY,
    "shading, dots and other marks": lambda t: t.source == "none" and t.text != EMPTY,
    "all cells": lambda t: True,
}


def measure_cells(lettering: Lettering, count: int, ocr: Ocr) -> None:
    dice = Dice("measure cells")
    drawn = [draw_cell(dice, lettering) for _ in range(count)]
    crops = np.array([crop for crop, truth in drawn if not truth.turned])
    truths = [truth for _, truth in drawn if not truth.turned]
    glyphs = read_glyphs(crops, ocr)
    right = np.array([glyph.text == truth.text for glyph, truth in zip(glyphs, truths, strict=True)])
    claimed = np.array([glyph.probability for glyph in glyphs])
    for name, belongs in _GROUPS.items():
        chosen = np.array([belongs(truth) for truth in truths])
        _print_row(name, right[chosen], claimed[chosen])


def measure_dots(lettering: Lettering, count: int) -> None:
    dice = Dice("measure dots")
    crops, truths = map(np.array, zip(*(draw_side(dice, lettering) for _ in range(count)), strict=True))
    probabilities = read_dots(crops)
    _print_row(
        "sides, with or without a dot", probabilities.argmax(axis=1) == truths, probabilities.max(axis=1)
    )


def measure_speed(lettering: Lettering) -> None:
    dice = Dice("measure speed")
    cells = np.array([draw_cell(dice, lettering)[0] for _ in range(81)])
    sides = np.array([draw_side(dice, lettering)[0] for _ in range(180)])
    print(f"\n81 cells: {_milliseconds(lambda: read_glyphs(cells)):.0f} ms")
    print(f"180 sides: {_milliseconds(lambda: read_dots(sides)):.0f} ms")


def _is_number(truth: Truth, source: str) -> bool:
    return truth.source == source and truth.text.isdigit()


def _print_row(name: str, right: Mask, claimed: Floats) -> None:
    sure = claimed >= _SURE
    shares = " | ".join(f"{values.mean():.1%}" for values in (right, claimed, sure))
    print(f"| {name} | {len(right):,} | {shares} | {np.count_nonzero(sure & ~right)} |")


def _milliseconds(work: Callable[[], object]) -> float:
    times = []
    for _ in range(15):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return 1000 * float(np.median(times))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.measure", description=__doc__)
    parser.add_argument("--count", type=int, default=20_000, help="crops to draw for each network")
    parser.add_argument("--ocr", choices=get_args(Ocr), default="builtin")
    parser.add_argument("--cache", type=Path, default=samples.CACHE, help="where fonts are kept")
    options = parser.parse_args()
    cv2.setNumThreads(1)
    lettering = samples.lettering_in(options.cache, unseen=True)
    print("| crops | count | right | claimed | sure | sure and wrong |\n|---|--:|--:|--:|--:|--:|")
    measure_cells(lettering, options.count, options.ocr)
    measure_dots(lettering, options.count)
    measure_speed(lettering)


if __name__ == "__main__":
    main()
