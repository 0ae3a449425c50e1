"""Measures the shipped networks on fonts that they never saw: `python -m training.measure`."""

import argparse
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar, get_args

import cv2
import numpy as np

from gridsight_vision.arrays import Floats, Ints, Mask, Pixels
from gridsight_vision.networks import (
    EMPTY,
    FIGURES,
    LOOKALIKES,
    SIGNS,
    TRAITS,
    Ocr,
    read_glyphs,
    read_labels,
    read_shapes,
    read_sides,
)
from training import samples
from training.cell_scenes import Truth, draw_cell
from training.dice import Dice
from training.label_scenes import draw_label
from training.lettering import Lettering
from training.shape_scenes import draw_shape
from training.side_scenes import draw_side

T = TypeVar("T")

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
    crops, drawn = _drawn(draw_cell, lettering, count)
    truths = [truth for truth in drawn if not truth.turned]
    glyphs = read_glyphs(crops[[not truth.turned for truth in drawn]], ocr)
    right = np.array(
        [g.text in (t.text, LOOKALIKES.get(t.text)) for g, t in zip(glyphs, truths, strict=True)]
    )
    claimed = np.array([glyph.probability for glyph in glyphs])
    for name, belongs in _GROUPS.items():
        chosen = np.array([belongs(truth) for truth in truths])
        _print_row(name, right[chosen], claimed[chosen])


def measure_sides(lettering: Lettering, count: int) -> None:
    crops, truths = _drawn(draw_side, lettering, count)
    marks = read_sides(crops)
    signs = np.array([SIGNS.index(truth.sign) for truth in truths])
    dots = np.isin(signs, [SIGNS.index("white"), SIGNS.index("black")])
    _print_choices("sides: signs, or none", marks.signs, signs)
    _print_choices("sides: Kropki dots alone", marks.signs[dots], signs[dots])
    _print_beliefs("sides: cage lines, in either cell", marks.cages, np.array([t.cages for t in truths]))
    _print_choices("sides: lines across", marks.links, np.array([truth.links for truth in truths]))
    _print_beliefs("sides: bold line along", marks.stroke, np.array([t.stroke > 0.5 for t in truths]))


def measure_labels(lettering: Lettering, count: int) -> None:
    crops, texts = _drawn(draw_label, lettering, count)
    labels = read_labels(crops)
    right = np.array([label.text == text for label, text in zip(labels, texts, strict=True)])
    _print_row("labels, or none", right, np.array([label.probability for label in labels]))


def measure_shapes(lettering: Lettering, count: int) -> None:
    crops, truths = _drawn(draw_shape, lettering, count)
    figures, traits = read_shapes(crops)
    _print_choices("shapes: figures, or none", figures, np.array([FIGURES.index(t.figure) for t in truths]))
    _print_beliefs("shapes: each trait", traits, np.array([[n in t.traits for n in TRAITS] for t in truths]))


def measure_speed(lettering: Lettering) -> None:
    print()
    for name, count, draw, read in (
        ("cells", 81, draw_cell, read_glyphs),
        ("sides", 180, draw_side, read_sides),
        ("labels", 81, draw_label, read_labels),
        ("shapes", 81, draw_shape, read_shapes),
    ):
        crops, _ = _drawn(draw, lettering, count)
        print(f"{count} {name}: {_milliseconds(partial(read, crops)):.0f} ms")


def _drawn(
    draw: Callable[[Dice, Lettering], tuple[Pixels, T]], lettering: Lettering, count: int
) -> tuple[Pixels, list[T]]:
    dice = Dice(f"measure {draw.__name__}")
    drawn = [draw(dice, lettering) for _ in range(count)]
    return np.array([crop for crop, _ in drawn]), [truth for _, truth in drawn]


def _print_choices(name: str, probabilities: Floats, truths: Ints) -> None:
    _print_row(name, probabilities.argmax(axis=1) == truths, probabilities.max(axis=1))


def _print_beliefs(name: str, beliefs: Floats, truths: Mask) -> None:
    _print_row(name, ((beliefs > 0.5) == truths).ravel(), np.maximum(beliefs, 1 - beliefs).ravel())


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
    parser.add_argument("--count", type=int, default=10_000, help="crops to draw for each network")
    parser.add_argument("--ocr", choices=get_args(Ocr), default="builtin")
    parser.add_argument("--cache", type=Path, default=samples.CACHE, help="where fonts are kept")
    options = parser.parse_args()
    cv2.setNumThreads(1)
    lettering = samples.lettering_in(options.cache, unseen=True)
    print("| crops | count | right | claimed | sure | sure and wrong |\n|---|--:|--:|--:|--:|--:|")
    measure_cells(lettering, options.count, options.ocr)
    for measure in (measure_sides, measure_labels, measure_shapes):
        measure(lettering, options.count)
    measure_speed(lettering)


if __name__ == "__main__":
    main()
