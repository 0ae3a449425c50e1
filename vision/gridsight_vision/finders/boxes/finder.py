"""Seeks boards of square boxes that stand apart, among the patches that the search for lines met.

A seed grows by looking for its outline where the lattice expects one, refitting the warp, and repeating.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from gridsight_vision.arrays import Floats, Mask
from gridsight_vision.finders.boxes.appearance import Box, usual_box
from gridsight_vision.finders.lattice import Lattice, Window
from gridsight_vision.finders.lines.patches import Patches
from gridsight_vision.finders.numeric import as_complex, as_points, quantile
from gridsight_vision.finders.overlaps import SCRAP, lie_on
from gridsight_vision.finders.pyramid import Level, Pyramid, sample
from gridsight_vision.finders.views import Viewer
from gridsight_vision.finders.warp import Anchors, Warp
from gridsight_vision.grid import Grid

_LATTICE = Lattice("square", turned=False)
_MARGIN, _MOST_ROUNDS = 1.1, 12
"""A round looks at the next ring of positions."""
_WIDEST = 0.8
"""In pitches. Wider boxes leave no room for a sign: they are tiles or keys."""
_FEWEST_ROWS = 4
"""Three rows of boxes are a keypad."""
_BARE = 0.5
"""Where four gaps meet, the page has less than this share of an edge's contrast. Lines would cross there."""

_SPACINGS = (1.3, 2.7)
"""From centre to centre, in the width within a box's outline. Closer boxes are tiles, and found as those."""
_LEAST_WIDTH, _MOST_STRETCH = 8, 1.5
"""Of a box: in pixels, and its length over its width."""
_LIKE_SIZE, _MOST_SKEW = 1.2, 0.15
"""Neighbours differ in size by this factor at most, and stray from a row by this share of a step."""
_FEWEST, _MOST = 8, 400
"""A mask that shows a board well has this many boxes that are not yet explained."""
_MOST_FAILURES = 4
_CROSSED = 0.25 * 255
"""A mask has this mean at the vertices of a ruled grid, even if dashed lines miss most of them."""
_STEPS = np.array([(0, 0), (1, 0), (0, 1), (-1, 0), (0, -1)])


@dataclass(frozen=True, eq=False)
class BoxSeed:
    flat: Floats
    seen: Floats
    """The boxes' centres, in the picture's pixels."""
    widths: Floats
    """Of a box's inside, across and down, in pitches."""


def _grow(seed: BoxSeed, pyramid: Pyramid) -> Grid | None:
    viewer = Viewer(pyramid, Warp.fit(Anchors.at_points(seed.flat, seed.seen)))
    box = usual_box(seed.flat, seed.widths, viewer)
    if box.width > _WIDEST:
        return None
    seeded = known = _LATTICE.locate(seed.flat)
    for _ in range(_MOST_ROUNDS):
        window = Window(_LATTICE, np.concatenate([seeded, known]), _MARGIN)
        found, places = box.seek(window.centres, viewer)
        boxes = window.cluster(found, window.mask(seeded))
        if boxes.sum() < len(seeded):
            return None
        seen = viewer.warp(places[boxes])
        viewer = Viewer(pyramid, Warp.fit(Anchors.at_points(window.centres[boxes], seen)))
        if np.array_equal(known, known := window.positions[boxes]):
            break
    cells = window.rectangle_of(boxes)
    return window.grid(cells, viewer.warp) if _is_board(window, cells, viewer, box) else None


def _is_board(window: Window, cells: Mask, viewer: Viewer, box: Box) -> bool:
    """Whether the boxes are a full rectangle with bare page between them."""
    rows = np.ptp(window.positions[cells], axis=0).min() + 1
    if rows < _FEWEST_ROWS or not cells[window.box(cells)].all():
        return False
    crossings = viewer.views(window.centres[cells] + 0.5, (1 - box.width) / 2, 9)
    return quantile(np.ptp(crossings, axis=(1, 2)), 0.5) < _BARE * box.contrast


def find_boxed(pyramid: Pyramid, squares: list[Patches], lined: list[Grid]) -> list[Grid]:
    enough = (patches for patches in squares if len(patches.hulls) >= _FEWEST and patches.kind == "hole")
    seeds = [seed for patches in enough for seed in _seeds(patches, lined)]
    has_board = any(len(grid.board) >= SCRAP for grid in lined)
    grids: list[Grid] = []
    failed: list[BoxSeed] = []
    for seed in sorted(seeds, key=lambda seed: -len(seed.flat)):
        if len(failed) == _MOST_FAILURES or (len(seed.flat) < len(_STEPS) and has_board):
            break
        if not any(lie_on(seed.seen[:1], grid)[0] for grid in grids):
            if found := _grow(seed, pyramid):
                grids.append(found)
            else:
                failed.append(seed)
    return grids


def _seeds(patches: Patches, lined: list[Grid]) -> Iterator[BoxSeed]:
    """Each box that has a like neighbour on three or four sides, and none nearer."""
    chosen = _may_be_boxes(patches, lined)
    if not _FEWEST <= chosen.sum() <= _MOST:
        return
    centres = as_complex(patches.level.to_picture(patches.centres[chosen]))
    arms = as_complex(patches.arms[chosen]) / patches.level.zoom
    sizes = np.abs(arms).mean(axis=1)
    alike = np.abs(np.log(sizes / sizes[:, None])) < np.log(_LIKE_SIZE)
    steps = (centres - centres[:, None])[:, None] / (2 * arms[..., None])  # [box, side, other], in box widths
    distances = np.where(alike[:, None] & (np.abs(steps.imag) < _MOST_SKEW * steps.real), steps.real, np.inf)
    others, spacings = distances.argmin(axis=2), distances.min(axis=2)
    linked = (spacings < _SPACINGS[1]) & (spacings < _LIKE_SIZE * np.roll(spacings, 2, axis=1))
    for hub in np.flatnonzero((linked.sum(axis=1) >= 3) & (spacings.min(axis=1) > _SPACINGS[0])):
        sides = np.roll(np.arange(4), -np.abs(np.angle(arms[hub])).argmin())  # clockwise from the right
        seen = as_points(centres[np.append(hub, others[hub, sides])])
        widths: Floats = 1 / np.where(linked, spacings, np.inf)[hub, sides].reshape(2, 2).min(axis=0)
        kept = np.append(True, linked[hub, sides])
        yield BoxSeed(_STEPS[kept].astype(float), seen[kept], widths)


def _has_crossings(mask: Level, grid: Grid) -> bool:
    """Whether lines meet at a grid's vertices. If not, it may be boxes, of which its gaps show only some."""
    return grid.board.tiling != "square" or bool(
        sample(mask.pixels, *mask.from_picture(grid.polygons[:, 2]).T).mean() > _CROSSED
    )


def _may_be_boxes(patches: Patches, lined: list[Grid]) -> Mask:
    widths = 2 * np.linalg.norm(patches.arms[:, :2], axis=-1)
    narrow, wide = widths.min(axis=1), widths.max(axis=1)
    chosen = (narrow > _LEAST_WIDTH) & (wide < _MOST_STRETCH * narrow)
    for grid in lined:
        if chosen.sum() >= _FEWEST and _has_crossings(patches.level, grid):
            chosen &= ~lie_on(patches.level.to_picture(patches.centres), grid)
    return np.asarray(chosen)
