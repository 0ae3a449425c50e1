"""Arranges printouts on one sheet, or on the pages of a booklet."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.geometry import Point
from gridsight_puzzles.provenance import LeftOut
from gridsight_puzzles.scene.shapes import Label, Scene, Shape, moved
from gridsight_vision.printing.errata import errata
from gridsight_vision.printing.printout import Printable, printout

MOST_ON_A_SHEET = 36

_PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
"""In points."""
_SIDE, _HEAD = 40.0, 56.0
"""Margins, wide enough that a page can be printed on the other paper too."""
_LARGEST_PITCH = 42.0
"""15 mm: a small puzzle is not blown up to fill its page."""
_LEAST_TO_WRITE_IN, _LEAST_TO_READ = 24.0, 10.0
"""Pitches below which fewer printouts share a page."""
_LAYOUTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
"""The columns and rows for each number of printouts on a page."""
_USUAL_COUNTS, _ANSWER_COUNTS = (2, 1), (6, 2, 1)
"""Fullest first."""


class _Numbered(NamedTuple):
    item: Printable
    number: int | None


def sheet(items: Sequence[Printable]) -> Scene:
    """All the printouts side by side, at one pitch."""
    if len(items) > MOST_ON_A_SHEET:
        raise BadInputError(f"one picture cannot hold over {MOST_ON_A_SHEET} puzzles; export to pdf")
    printouts = [printout(item, _number(number, items))[0] for number, item in enumerate(items, 1)]
    columns = math.ceil(math.sqrt(len(printouts)))
    shapes: list[Shape] = []
    width = top = 0.0
    for start in range(0, len(printouts), columns):
        left, row = 0.0, printouts[start : start + columns]
        for scene in row:
            shapes += moved(scene.shapes, (left, top))
            left += scene.width
        width, top = max(width, left), top + max(scene.height for scene in row)
    return Scene(width, top, tuple(shapes))


def booklet(
    items: Sequence[Printable],
    paper: str = "a4",
    per_page: int | None = None,
    left_out: Sequence[LeftOut] = (),
) -> Iterator[Scene]:
    """Pages in points: the puzzles, the answers of those that have one, and a list of what is amiss."""
    width, height = _PAPERS[paper]
    frame = width - 2 * _SIDE, height - 2 * _HEAD
    numbered = [_Numbered(item, _number(number, items)) for number, item in enumerate(items, 1)]
    puzzles = [_Numbered(replace(item, solution=None), number) for item, number in numbered]
    answers = [each for each in numbered if each.item.solution]
    counts = (per_page,) if per_page else _USUAL_COUNTS
    pages = [("", shapes) for shapes in _paged(puzzles, frame, counts, _LEAST_TO_WRITE_IN)]
    pages += [("Answers", shapes) for shapes in _paged(answers, frame, _ANSWER_COUNTS, _LEAST_TO_READ)]
    pages += [("", shapes) for shapes in errata(items, left_out, *frame)]
    for number, (heading, in_frame) in enumerate(pages, 1):
        shapes = list(moved(in_frame, (_SIDE, _HEAD)))
        if heading:
            shapes.append(Label((width / 2, 0.75 * _HEAD), heading, 12))
        if len(pages) > 1:
            shapes.append(Label((width / 2, height - 0.7 * _HEAD), str(number), 7))
        yield Scene(width, height, tuple(shapes))


def _number(number: int, items: Sequence[Printable]) -> int | None:
    return number if len(items) > 1 else None


def _paged(
    printouts: list[_Numbered], frame: Point, counts: Sequence[int], least: float
) -> Iterator[list[Shape]]:
    """Each page takes the most of the next printouts that are still large enough."""
    start = 0
    while start < len(printouts):
        for count in counts:
            columns, rows = _LAYOUTS[count]
            slot = frame[0] / columns, frame[1] / rows
            shown = [printout(item, number, slot)[0] for item, number in printouts[start : start + count]]
            if min(_pitch(scene, slot) for scene in shown) >= least and len(printouts) > 1:
                break
        yield [shape for n, scene in enumerate(shown) for shape in _in_slot(scene, slot, *divmod(n, columns))]
        start += len(shown)


def _pitch(scene: Scene, slot: tuple[float, float]) -> float:
    return min(slot[0] / scene.width, slot[1] / scene.height, _LARGEST_PITCH)


def _in_slot(scene: Scene, slot: tuple[float, float], row: int, column: int) -> tuple[Shape, ...]:
    pitch = _pitch(scene, slot)
    left = (column + 0.5) * slot[0] - scene.width * pitch / 2
    return moved(scene.shapes, (left, row * slot[1]), pitch)
