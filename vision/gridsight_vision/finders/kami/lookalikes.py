"""Tells a board of paper from other grids and scenes with colour in them, and from a menu of thumbnails."""

import math

import cv2
import numpy as np

from gridsight_vision.arrays import Floats, Ints, median
from gridsight_vision.finders.kami.bounds import KAMI_SIZES
from gridsight_vision.finders.kami.colouring import Colouring
from gridsight_vision.finders.kami.lattice import gradients
from gridsight_vision.finders.kami.layout import Layout
from gridsight_vision.lab import chroma

FEWEST_CELLS = 9
COLOURFUL = 20
"""A chroma. The tints that puzzle apps give their cells have less."""
SHARP = 15
"""In L*a*b*: the least step from one paper to another. Shadows on a photograph change more slowly."""
LINE = 22
"""Grey levels. A crease is fainter, and a puzzle's grid line is bolder."""
CREASED = 2.4
"""The strength of the faintest lattice that folded paper makes."""
MOST_HATCHINGS = 5
"""No level has more, and a photograph's textures come out as many."""
WELL_MIXED = 0.5
"""On a fresh Flood-It board, more than this share of neighbours differ."""

MOST_BOARDS = 2.4
"""A level beside its answer is still a level."""
FOLDS = {"triangle": ((60, 120), (30, 150)), "square": ((0, 90), (45, 135))}
"""In degrees: the normals of edges that the paper has, and of edges that only other things have."""
HUE_EDGE = 3
"""In a* or b* a pixel: less than most papers differ by, and more than light does."""
SLACK = 8
"""Degrees."""
SPARSEST = 0.25
"""Pitches of edge to a square pitch. A level with less is taken to have this much."""
CROWDED = 1.0
"""In the same unit. Flood-It, which may be of any size, has more."""
CLEAN = 0.85, 0.2
SCRIBBLED = 0.3, 0.3
FLAT_COLOURS = 0.9, 0.1
"""The least share of cells that are plain, and the largest share of like neighbours that a line parts."""


def is_paper_board(layout: Layout, colouring: Colouring) -> bool:
    owners = colouring.owners[colouring.is_paper]
    if (owners < len(layout.swatches)).sum() > max(FEWEST_CELLS, len(owners) / 2):
        return True
    if len(owners) < FEWEST_CELLS or len(colouring.used) < 2:
        return False
    if layout.is_hatched:
        is_whole = (
            layout.bounds.is_kami and not layout.bounds.is_cropped and layout.lattice.tiling == "triangle"
        )
        return is_whole and len(colouring.used) <= MOST_HATCHINGS
    return _looks_like_paper(layout, colouring)


def _looks_like_paper(layout: Layout, colouring: Colouring) -> bool:
    """Colourful plain cells that meet sharply, with no lines between those of one colour."""
    pairs = layout.pairs[colouring.is_paper[layout.pairs].all(axis=1)]
    differ = np.diff(colouring.owners[pairs])[:, 0] != 0
    steps = np.linalg.norm(np.diff(layout.samples.colours[pairs[differ]], axis=1), axis=-1)
    if not differ.any() or median(steps) < SHARP:
        return False
    colourful = (chroma(colouring.papers[colouring.used]) > COLOURFUL).sum()
    plain, lined = layout.samples.is_plain[colouring.is_paper].mean(), _lined_share(layout, pairs[~differ])
    has_squares = layout.lattice.tiling == "square"
    if layout.bounds.is_kami:
        is_clean = plain > CLEAN[0] and lined < CLEAN[1]
        is_scribbled = (
            not has_squares and len(colouring.used) > 2 and plain > SCRIBBLED[0] and lined < SCRIBBLED[1]
        )
        return bool(colourful and layout.lattice.strength > CREASED and (is_clean or is_scribbled))
    # Some games part all their tiles with gaps, but no puzzle's cells are so many colours, so well mixed.
    is_tiled = has_squares and colourful > 2 and differ.mean() > WELL_MIXED
    return bool(colourful > 1 and plain > FLAT_COLOURS[0] and (is_tiled or lined < FLAT_COLOURS[1]))


def _lined_share(layout: Layout, pairs: Ints) -> float:
    """The share of these neighbours that have a line between them."""
    if not len(pairs):
        return 1.0
    start, end = layout.grid.centres[pairs.T][:, :, None]
    crossings = start + (end - start) * np.linspace(0.3, 0.7, 25)[:, None]
    levels = layout.view.grey[layout.view.pixels_at(crossings)].astype(int)
    ends = np.sort(levels[:, [0, -1]])
    return float((np.maximum(ends[:, 0] - levels.min(axis=1), levels.max(axis=1) - ends[:, 1]) > LINE).mean())


def is_menu(layout: Layout) -> bool:
    """A menu has no toolbar, and far more paper than one board holds."""
    lattice, box = layout.lattice, layout.bounds.box
    if layout.toolbar or layout.is_hatched or not (layout.bounds.is_kami or lattice.tiling == "triangle"):
        return False
    folds = _folds(layout) / lattice.pitch
    within = float(box.of(folds).sum())
    beyond = float(folds.sum() - box.grown(lattice.pitch / 2).of(folds).sum())
    area = box.area / lattice.pitch**2
    if lattice.tiling == "square" and within > CROWDED * area:
        return False
    boards = (
        box.area / math.prod(lattice.steps * KAMI_SIZES[lattice.tiling][0]) if layout.bounds.is_kami else 1
    )
    return bool(max(boards, 1) * (1 + beyond / max(within, SPARSEST * area)) > MOST_BOARDS)


def _folds(layout: Layout) -> Floats:
    """[y, x]: 1 on an edge between hues that runs as the paper's do, and -1 on one that runs across them.

    So a photograph sums to about nothing, and grey writing does not count.
    """
    lab = cv2.cvtColor(cv2.GaussianBlur(layout.view.pixels, (5, 5), 0), cv2.COLOR_RGB2Lab)
    (ax, ay), (bx, by) = gradients(lab[..., 1]), gradients(lab[..., 2])
    is_a = ax * ax + ay * ay > bx * bx + by * by
    dx, dy = np.where(is_a, ax, bx), np.where(is_a, ay, by)
    steps = (4 * np.array([dx, dy])).astype(np.int16)
    is_edge = cv2.Canny(steps[0], steps[1], 4 * HUE_EDGE, 4 * HUE_EDGE, L2gradient=True) > 0
    angles = np.degrees(np.arctan2(dy[is_edge], dx[is_edge]))
    along, across = (
        (np.abs((angles[:, None] - normals + 90) % 180 - 90) < SLACK).any(axis=1)
        for normals in FOLDS[layout.lattice.tiling]
    )
    folds = np.zeros(is_edge.shape, np.float32)
    folds[is_edge] = along.astype(int) - across
    return folds
