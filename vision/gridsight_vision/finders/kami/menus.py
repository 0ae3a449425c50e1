"""Tells a menu of thumbnails from a level: it has no toolbar, and far more paper than one board holds."""

import math

import cv2
import numpy as np

from gridsight_vision.arrays import Floats
from gridsight_vision.finders.kami.lattice import gradients
from gridsight_vision.finders.kami.sheet import Sheet
from gridsight_vision.finders.kami.window import KAMI_SIZES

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


def is_menu(sheet: Sheet) -> bool:
    lattice, box = sheet.lattice, sheet.window.box
    if sheet.toolbar or sheet.is_hatched or not (sheet.window.is_kami or lattice.tiling == "triangle"):
        return False
    folds = _folds(sheet) / lattice.pitch
    within = float(box.of(folds).sum())
    beyond = float(folds.sum() - box.grown(lattice.pitch / 2).of(folds).sum())
    area = box.area / lattice.pitch**2
    if lattice.tiling == "square" and within > CROWDED * area:
        return False
    boards = (
        box.area / math.prod(lattice.steps * KAMI_SIZES[lattice.tiling][0]) if sheet.window.is_kami else 1
    )
    return bool(max(boards, 1) * (1 + beyond / max(within, SPARSEST * area)) > MOST_BOARDS)


def _folds(sheet: Sheet) -> Floats:
    """[y, x]: 1 on an edge between hues that runs as the paper's do, and -1 on one that runs across them.

    So a photograph sums to about nothing, and grey writing does not count.
    """
    lab = cv2.cvtColor(cv2.GaussianBlur(sheet.view.pixels, (5, 5), 0), cv2.COLOR_RGB2Lab)
    (ax, ay), (bx, by) = gradients(lab[..., 1]), gradients(lab[..., 2])
    is_a = ax * ax + ay * ay > bx * bx + by * by
    dx, dy = np.where(is_a, ax, bx), np.where(is_a, ay, by)
    steps = (4 * np.array([dx, dy])).astype(np.int16)
    is_edge = cv2.Canny(steps[0], steps[1], 4 * HUE_EDGE, 4 * HUE_EDGE, L2gradient=True) > 0
    angles = np.degrees(np.arctan2(dy[is_edge], dx[is_edge]))
    along, across = (
        (np.abs((angles[:, None] - normals + 90) % 180 - 90) < SLACK).any(axis=1)
        for normals in FOLDS[sheet.lattice.tiling]
    )
    folds = np.zeros(is_edge.shape, np.float32)
    folds[is_edge] = along.astype(int) - across
    return folds
