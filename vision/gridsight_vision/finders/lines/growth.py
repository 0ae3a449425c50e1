"""Grows a seed: survey the lattice around the cells so far, judge it, refit the warp, and go round again."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from gridsight_vision.arrays import Mask
from gridsight_vision.finders.lattice import Window
from gridsight_vision.finders.lines.boards import has_size_of_board, is_lined, is_strip_of_keys, seams
from gridsight_vision.finders.lines.clue_bands import clue_bands
from gridsight_vision.finders.lines.extent import Extent
from gridsight_vision.finders.lines.margins import clue_ring, overhangs, with_clue_blocks
from gridsight_vision.finders.lines.seeds import Seed
from gridsight_vision.finders.lines.subdividing import may_be_boxes, subdivided
from gridsight_vision.finders.lines.survey import Survey
from gridsight_vision.finders.pyramid import Pyramid
from gridsight_vision.finders.warp import Warp
from gridsight_vision.grid import Grid

_MARGIN = 2.1
"""How many pitches beyond the cells a round looks. The warp's guess holds no further."""
_MOST_ROUNDS = 30
_LEAST_TRACED = 0.55
"""The share of the sides between sure cells that must show a line. Gaps in print show few."""
_FEWEST_LINES = 6
"""A warp needs as many."""


@dataclass(frozen=True, eq=False)
class Grown:
    board: Grid
    ground: Grid
    """The board with any clues that are ruled like it. No seed on these need be grown again."""


def grow(seed: Seed, pyramid: Pyramid) -> Iterator[Grown]:
    """The boards on a seed's lattice: usually one, and none if the patches met by chance."""
    extent = _settle(seed, pyramid)
    if extent is not None:
        parting = seams(extent)
        parts = extent.window.regions(extent.window.between(extent.cells) & ~parting)
        for part in np.unique(parts[extent.cells]):
            if grown := _board(extent, parts == part, extent.lines & ~parting, pyramid):
                yield grown


def _board(extent: Extent, ground: Mask, lines: Mask, pyramid: Pyramid) -> Grown | None:
    window, survey = extent.window, extent.survey
    is_square = window.lattice.tiling == "square"
    cells = _without_margins(extent, ground) if is_square else ground
    lines = lines & window.around(cells)
    if lines.sum() < _FEWEST_LINES or not is_lined(extent, cells):
        return None
    anchors, centres = survey.anchors(lines), window.centres[cells]
    are_boxes = is_square and may_be_boxes(centres, survey.sides.usual_width)
    if are_boxes and (finer := subdivided(centres, Warp.fit(anchors), pyramid)):
        return Grown(finer, finer)
    if not has_size_of_board(extent, cells):
        return None
    warp = Warp.fit(anchors)
    board = window.grid(with_clue_blocks(extent.areas, cells) if is_square else cells, warp)
    return Grown(board, window.grid(ground, warp) if (ground & ~cells).any() else board)


def _without_margins(extent: Extent, cells: Mask) -> Mask:
    cells = cells & ~overhangs(extent.areas, cells)
    cells = cells & ~clue_ring(extent.areas, cells)
    return cells & ~clue_bands(extent.survey, cells)


def _settle(seed: Seed, pyramid: Pyramid) -> Extent | None:
    """The board's extent in the first round that finds nothing new."""
    lattice, seeded, anchors = seed.placed()
    known = sure = promising = seeded
    history: set[tuple[bytes, int]] = set()
    for _ in range(_MOST_ROUNDS):
        window = Window(lattice, promising, _MARGIN)
        survey = Survey(pyramid, window, Warp.fit(anchors), *map(window.mask, (known, sure, seeded)))
        if survey.traced[survey.inner].mean() < _LEAST_TRACED or is_strip_of_keys(survey):
            return None
        extent = Extent(survey)
        if extent.lines.sum() < _FEWEST_LINES:
            return None
        reached = extent.promising | window.mask(promising)
        known, promising = window.positions[extent.cells], window.positions[reached]
        sure = window.positions[(extent.cells & survey.closed) | survey.seeded]
        state = known.tobytes(), int(window.box(reached).sum())
        if state in history:
            break
        history.add(state)
        anchors = survey.anchors(extent.lines | extent.leads)
    return extent
