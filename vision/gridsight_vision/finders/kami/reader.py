"""Turns a layout and its colouring into readings."""

from collections.abc import Iterator

import numpy as np

from gridsight_puzzles.places import Place
from gridsight_puzzles.puzzle import Mark, Puzzle, Rules, Swatch, in_cell
from gridsight_vision.arrays import Floats, Pixels
from gridsight_vision.colour_names import named
from gridsight_vision.finders.kami.colouring import Colouring, colour_cells, other_colourings
from gridsight_vision.finders.kami.counter import Limits, read_counter
from gridsight_vision.finders.kami.doubts import doubts_about
from gridsight_vision.finders.kami.finder import find_layout
from gridsight_vision.finders.kami.hatching import named_by_hatching
from gridsight_vision.finders.kami.layout import Layout
from gridsight_vision.finders.kami.lookalikes import is_paper_board
from gridsight_vision.finders.kami.view import Box
from gridsight_vision.grid import Grid
from gridsight_vision.lab import from_lab
from gridsight_vision.networks import Ocr
from gridsight_vision.reading import Candidate, Choice, Reading

UNLIKELY = 0.02
"""Candidates below this probability are not offered."""


def readings(picture: Pixels, content: Box, ocr: Ocr) -> Iterator[Reading]:
    """Of the board in that part of the picture, best first."""
    layout = find_layout(picture, content)
    best = layout and colour_cells(layout)
    if not (layout and best and is_paper_board(layout, best)):
        return
    limits = read_counter(picture, layout.toolbar.buttons, ocr) if layout.toolbar else []
    yield _reading(layout, best, limits)
    for other in other_colourings(layout, best):
        yield _reading(layout, other, limits)


def _reading(layout: Layout, colouring: Colouring, limits: Limits) -> Reading:
    cells = np.flatnonzero(colouring.is_paper).tolist()
    # A grid's points count from the centre of the first pixel, and a view's from its corner.
    grid = Grid(layout.grid.board, layout.view.to_picture(layout.grid.polygons) - 0.5).only(cells)
    counter = [(limit if limit > 0 else None, p) for limit, p in limits if p >= UNLIKELY]
    rules = Rules(move_limit=counter[0][0] if counter else None)
    clues = tuple(colouring.owners[cells].tolist())
    puzzle = Puzzle("kami", grid.board, clues, rules=rules, palette=_palette(layout, colouring))
    choices = (
        *_colour_choices(colouring.chances[cells]),
        tuple(Candidate(Mark("move_limit", Place(()), limit), p) for limit, p in counter),
    )
    unsure = tuple(choice for choice in choices if len(choice) > 1)
    return Reading(puzzle, grid, colouring.probability, unsure, doubts_about(layout, colouring, limits))


def _colour_choices(chances: Floats) -> Iterator[Choice]:
    for cell in np.flatnonzero(chances.max(axis=1) < 1 - UNLIKELY).tolist():
        ranked = sorted(enumerate(chances[cell].tolist()), key=lambda paper: -paper[1])
        yield tuple(Candidate(in_cell("clue", cell, paper), p) for paper, p in ranked if p >= UNLIKELY)


def _palette(layout: Layout, colouring: Colouring) -> tuple[Swatch, ...]:
    rgb = from_lab(colouring.papers[:, :3])
    return named_by_hatching(rgb, colouring.papers[:, 3:]) if layout.is_hatched else named(rgb)
