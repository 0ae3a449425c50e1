"""What the user must be told about a board of paper, whatever the solver says."""

from collections.abc import Iterator

import cv2
import numpy as np

from gridsight_puzzles.outcome import Doubt
from gridsight_vision.arrays import Mask
from gridsight_vision.finders.kami.colouring import Colouring
from gridsight_vision.finders.kami.counter import Limits
from gridsight_vision.finders.kami.lattice import NEAR_LINE
from gridsight_vision.finders.kami.layout import Layout
from gridsight_vision.finders.kami.view import CLEAR_STEP

LEGIBLE = 0.5
"""A counter is in doubt unless its best reading is likelier than all the others together."""
LONG_EDGE = 0.5
"""As a share of the board's width."""


def doubts_about(layout: Layout, colouring: Colouring, limits: Limits) -> tuple[Doubt, ...]:
    counter = _about_counter(limits) if layout.toolbar else ()
    return (*_about_board(layout), *_about_colours(layout, colouring), *counter)


def _about_board(layout: Layout) -> Iterator[Doubt]:
    if not layout.bounds.is_kami:
        yield Doubt(
            (),
            "This colour grid shows neither KAMI's palette nor its paper, so KAMI's rules were assumed: "
            "a move recolours any one region. In Flood-It, every move must recolour the top left one.",
        )
    elif layout.bounds.is_cropped:
        yield Doubt((), "The picture shows less than a whole KAMI board. Cells outside it were left out.")
    elif layout.bounds.has_more_beside:
        yield Doubt((), "Something beside the board was not read. It may be more cells, or a move counter.")
    if layout.bounds.is_kami and not layout.is_hatched and _is_covered(layout):
        yield Doubt((), "Something, such as a notification, seems to cover part of the board.")


def _about_colours(layout: Layout, colouring: Colouring) -> Iterator[Doubt]:
    listed = len(layout.swatches)
    unlisted = colouring.is_paper & (colouring.owners >= listed)
    if listed and unlisted.any():
        message = "Some cells have a colour that is not in the palette. Is something covering the board?"
        yield Doubt(_cells(colouring, unlisted), message)
    elif colouring.is_close or (layout.is_hatched and not listed):
        count = len(colouring.used)
        yield Doubt((), f"The board was read with {count} colours, but some were hard to tell apart.")
    if colouring.is_painted_over.any():
        message = (
            "A flat patch has a colour of the palette, but not the paper's grain. It may hide other cells."
        )
        yield Doubt(_cells(colouring, colouring.is_painted_over), message)
    if (unsure := colouring.may_be_either).any():
        beside = unsure.copy()
        beside[layout.pairs[unsure[layout.pairs].any(axis=1)]] = True
        yield Doubt(_cells(colouring, beside), "Some cells were hard to tell from empty space.")


def _about_counter(limits: Limits) -> Iterator[Doubt]:
    if not limits or limits[0][1] < LEGIBLE:
        yield Doubt(
            (), "The move counter could not be read for sure. Check the move limit.", _rule="move_limit"
        )
    elif limits[0][0] <= 0:
        yield Doubt(
            (),
            "The counter shows no moves left, so the board was solved without a limit.",
            _rule="move_limit",
        )


def _is_covered(layout: Layout) -> bool:
    """Whether a long level edge crosses the board where its lattice has no line."""
    lattice = layout.lattice
    box = layout.bounds.shown.grown(-NEAR_LINE * lattice.pitch)
    part = box.of(layout.view.grey)
    # Averaging along the rows blurs every edge but a level one.
    rows = cv2.resize(part, (5, len(part)), interpolation=cv2.INTER_AREA).astype(int)
    edged = (np.abs(rows[2:] - rows[:-2]) > CLEAR_STEP / 2).mean(axis=1)
    if lattice.tiling == "square":
        places = (box.top + 1.5 + np.arange(len(edged)) - lattice.corner[1]) / lattice.pitch
        edged = edged[np.abs(places - places.round()) > NEAR_LINE]
    return bool(edged.max() > LONG_EDGE)


def _cells(colouring: Colouring, chosen: Mask) -> tuple[int, ...]:
    """Numbered as in the puzzle, which leaves out empty space."""
    return tuple(np.flatnonzero(chosen[colouring.is_paper]).tolist())
