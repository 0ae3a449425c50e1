"""Grows a seed: examine the lattice around the cells so far, judge it, refit the warp, and go round again."""

from typing import NamedTuple

import numpy as np

from gridsight_vision.arrays import Mask
from gridsight_vision.finders.lattice import Window
from gridsight_vision.finders.lines.evidence import Evidence
from gridsight_vision.finders.lines.extent import Extent
from gridsight_vision.finders.lines.lookalikes import has_size_of_board, is_lined, is_strip_of_keys, seams
from gridsight_vision.finders.lines.margins import clue_bands, clue_ring, overhangs, with_clue_blocks
from gridsight_vision.finders.lines.seeds import Seed
from gridsight_vision.finders.lines.subdividing import may_be_boxes, subdivided
from gridsight_vision.finders.numeric import quantile
from gridsight_vision.finders.pyramid import Pyramid
from gridsight_vision.finders.views import Viewer
from gridsight_vision.finders.warp import Warp
from gridsight_vision.grid import Grid

_MARGIN = 2.1
"""How many pitches beyond the cells a round looks. The warp's guess holds no further."""
_MOST_ROUNDS = 30
MOST = 0.9
"""A seed with this share of a grid's cells pins it down as well as any other could."""
_ON_THE_LINES = 0.02
"""In pitches. A warp that misses the lines by less would show nothing new if it were refitted."""
_LEAST_TRACED = 0.55
"""The share of the sides between sure cells that must show a line. Gaps in print show few."""
_FEWEST_LINES = 6
"""A warp needs as many."""
_BARE = 3
"""In grey levels. The palest lines have more contrast."""
_BOX_GAP = 0.15
"""In pitches. Boxes that stand apart leave at least this much between them."""
_AROUND_DOT, _DOT, _FEWEST_DOTS = 0.45, 15, 3
"""A dot stands out by so many grey levels within a view of so many pitches. Fewer dots may be print."""


class Grown(NamedTuple):
    board: Grid
    ground: Grid
    """The board with any clues that are ruled like it. No seed on these need be grown again."""
    is_plain: bool
    """Its lines are too thin for gaps between boxes, and no dots carry on beyond them."""
    has_bare_cells: bool
    """Many of its cells show nothing at all, so they are no blocks of finer cells."""


class Growth(NamedTuple):
    boards: list[Grown]
    """Usually one, and none if the patches met by chance."""
    examined: int
    """How many positions it took to tell."""


def grow(seed: Seed, pyramid: Pyramid, only_if_whole: bool = False) -> Growth:
    """With `only_if_whole` it takes one round, and gives nothing unless the seed is its whole board."""
    extent, examined = _settle(seed, pyramid, 1 if only_if_whole else _MOST_ROUNDS)
    if extent is None or (only_if_whole and not _is_just_the_seed(extent)):
        return Growth([], examined)
    parting = seams(extent)
    labels = extent.window.regions(extent.window.between(extent.cells) & ~parting)
    parts = (labels == label for label in np.flatnonzero(np.bincount(labels[extent.cells])))
    boards = (_board(extent, part, extent.lines & ~parting, pyramid) for part in parts)
    return Growth(list(filter(None, boards)), examined)


def _board(extent: Extent, ground: Mask, lines: Mask, pyramid: Pyramid) -> Grown | None:
    window, evidence = extent.window, extent.evidence
    is_square = window.lattice.tiling == "square"
    cells = _without_margins(extent, ground) if is_square else ground
    lines = lines & window.around(cells)
    if lines.sum() < _FEWEST_LINES or not is_lined(extent, cells):
        return None
    anchors, centres = evidence.anchors(lines), window.centres[cells]
    are_boxes = is_square and may_be_boxes(centres, evidence.sides.usual_width)
    if are_boxes and (finer := subdivided(centres, Warp.fit(anchors), pyramid)):
        return Grown(finer, finer, is_plain=True, has_bare_cells=False)
    if not has_size_of_board(extent, cells):
        return None
    warp = Warp.fit(anchors)
    board = window.grid(with_clue_blocks(extent.areas, cells) if is_square else cells, warp)
    is_plain = evidence.sides.usual_width < _BOX_GAP and not _has_dots_beyond(
        window, ground, Viewer(pyramid, warp)
    )
    has_bare_cells = quantile(evidence.interiors.marks[cells], 0.25) < _BARE
    return Grown(
        board, window.grid(ground, warp) if (ground & ~cells).any() else board, is_plain, has_bare_cells
    )


def _has_dots_beyond(window: Window, cells: Mask, viewer: Viewer) -> bool:
    """Whether spots stand at the next vertices, as where a player has erased a dotted board's guide lines."""
    beside = window.beside(cells).any(axis=1) & ~cells
    far_sides = window.around(beside) & ~window.around(cells) & ~window.between(beside)
    views = viewer.views(window.ends[far_sides, 0], _AROUND_DOT, 11)
    middle, rim = views[:, 2:-2, 2:-2], np.dstack([views[:, [0, -1]], views.swapaxes(1, 2)[:, [0, -1]]])
    dark, light = ((sign * middle).max(axis=(1, 2)) - (sign * rim).max(axis=(1, 2)) for sign in (-1, 1))
    return bool(max((dark > _DOT).sum(), (light > _DOT).sum()) >= _FEWEST_DOTS)


def _without_margins(extent: Extent, cells: Mask) -> Mask:
    cells = cells & ~overhangs(extent.areas, cells)
    cells = cells & ~clue_ring(extent.areas, cells)
    return cells & ~clue_bands(extent.evidence, cells)


def _settle(seed: Seed, pyramid: Pyramid, rounds: int) -> tuple[Extent | None, int]:
    """The board's extent in the first round that finds nothing new, and how many positions were examined."""
    lattice, seeded, anchors = seed.placed()
    known = sure = promising = seeded
    history: set[tuple[bytes, int]] = set()
    examined = 0
    for _ in range(rounds):
        window = Window(lattice, promising, _MARGIN)
        examined += len(window)
        evidence = Evidence(pyramid, window, Warp.fit(anchors), *map(window.mask, (known, sure, seeded)))
        shown = evidence.traced | (evidence.drawn & evidence.misplaced)
        if shown[evidence.inner].mean() < _LEAST_TRACED or is_strip_of_keys(evidence):
            return None, examined
        extent = Extent(evidence)
        if extent.lines.sum() < _FEWEST_LINES:
            return None, examined
        reached = extent.promising | window.mask(promising)
        known, promising = window.positions[extent.cells], window.positions[reached]
        sure = window.positions[(extent.cells & evidence.closed) | evidence.seeded]
        state = known.tobytes(), int(window.box(reached).sum())
        if state in history or _is_just_the_seed(extent):
            break
        history.add(state)
        anchors = evidence.anchors(extent.lines | extent.leads)
    return extent, examined


def _is_just_the_seed(extent: Extent) -> bool:
    """Whether the patches are nearly the whole board, with its lines in place and no lead beyond."""
    evidence, window, cells = extent.evidence, extent.window, extent.cells
    return bool(
        MOST * cells.sum() <= evidence.seeded.sum()
        and np.array_equal(cells, extent.promising & evidence.closed | evidence.seeded)
        and np.array_equal(window.box(extent.promising), window.box(evidence.seeded))
        and not extent.leads.any()
        and np.abs(evidence.sides.offset[extent.lines]).mean() < _ON_THE_LINES
    )
