"""Arranges figures on one sheet, or on the pages of a booklet."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.scene.shapes import Label, Scene, Shape, moved
from gridsight_vision.printing.figure import Item, figure

MOST_ON_A_SHEET = 36

_A4 = 595.28, 841.89
"""In points."""
_SIDE, _HEAD = 40.0, 56.0
"""Margins that leave the same room on Letter paper."""
_LARGEST_PITCH = 42.0
"""15 mm: a small puzzle is not blown up to fill its page."""
_LEAST_TO_WRITE_IN, _LEAST_TO_READ = 24.0, 10.0
"""Pitches below which fewer figures share a page."""
_PUZZLE_LAYOUTS = ((1, 2), (1, 1))
_ANSWER_LAYOUTS = ((2, 3), *_PUZZLE_LAYOUTS)
"""Columns and rows, fullest first."""


def sheet(items: Sequence[Item]) -> Scene:
    """All the figures side by side, at one pitch."""
    if len(items) > MOST_ON_A_SHEET:
        raise BadInputError(f"one picture cannot hold over {MOST_ON_A_SHEET} puzzles; export to pdf")
    figures = _figures(items)
    columns = math.ceil(math.sqrt(len(figures)))
    shapes: list[Shape] = []
    width = top = 0.0
    for start in range(0, len(figures), columns):
        left, row = 0.0, figures[start : start + columns]
        for scene in row:
            shapes += moved(scene.shapes, (left, top))
            left += scene.width
        width, top = max(width, left), top + max(scene.height for scene in row)
    return Scene(width, top, tuple(shapes))


def booklet(items: Sequence[Item]) -> Iterator[Scene]:
    """Pages in points: the puzzles, and at the back the answers of those that have one."""
    puzzles = _figures([replace(item, solution=None) for item in items])
    answers = [figure(item, _number(n, items))[0] for n, item in enumerate(items, 1) if item.solution]
    pages = [("", shapes) for shapes in _paged(puzzles, _PUZZLE_LAYOUTS, _LEAST_TO_WRITE_IN)]
    pages += [("Answers", shapes) for shapes in _paged(answers, _ANSWER_LAYOUTS, _LEAST_TO_READ)]
    width, height = _A4
    for number, (heading, shapes) in enumerate(pages, 1):
        if heading:
            shapes.append(Label((width / 2, 0.75 * _HEAD), heading, 12))
        if len(pages) > 1:
            shapes.append(Label((width / 2, height - 0.7 * _HEAD), str(number), 7))
        yield Scene(width, height, tuple(shapes))


def _number(number: int, items: Sequence[Item]) -> int | None:
    return number if len(items) > 1 else None


def _figures(items: Sequence[Item]) -> list[Scene]:
    return [figure(item, _number(number, items))[0] for number, item in enumerate(items, 1)]


def _paged(figures: list[Scene], layouts: Sequence[tuple[int, int]], least: float) -> Iterator[list[Shape]]:
    """Each page takes the fullest layout in which the next figures are large enough."""
    start = 0
    while start < len(figures):
        for columns, rows in layouts:
            slot = (_A4[0] - 2 * _SIDE) / columns, (_A4[1] - 2 * _HEAD) / rows
            shown = figures[start : start + columns * rows]
            if min(_pitch(scene, slot) for scene in shown) >= least and len(figures) > 1:
                break
        yield [shape for n, scene in enumerate(shown) for shape in _in_slot(scene, slot, *divmod(n, columns))]
        start += len(shown)


def _pitch(scene: Scene, slot: tuple[float, float]) -> float:
    return min(slot[0] / scene.width, slot[1] / scene.height, _LARGEST_PITCH)


def _in_slot(scene: Scene, slot: tuple[float, float], row: int, column: int) -> tuple[Shape, ...]:
    pitch = _pitch(scene, slot)
    left = _SIDE + (column + 0.5) * slot[0] - scene.width * pitch / 2
    return moved(scene.shapes, (left, _HEAD + row * slot[1]), pitch)
