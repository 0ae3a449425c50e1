"""Tells a board from what else grows on a lattice: keypads, print, and two boards that nearly touch."""

import numpy as np

from gridsight_vision.arrays import Floats, Mask
from gridsight_vision.finders.lines.evidence import Evidence
from gridsight_vision.finders.lines.extent import Extent
from gridsight_vision.finders.lines.profiles import STEP
from gridsight_vision.finders.numeric import quantile

_FEWEST_CELLS, _FEWEST_ROWS = 7, 3
"""The smallest board is a hexagon and its neighbours. A thinner one is a toolbar."""
_LEAST_PURITY = 0.8
"""The better lines of even a blurred board are this pure."""
_LEAST_LIKENESS, _LEAST_LINED = 0.2, 0.65
"""This share of a board's inner sides has this likeness, in every direction. Print lines up in only one."""
_WIDEST_GAP = 0.55
"""In pitches. Anything wider is several lines of a finer grid."""
_FEWEST_KEYS, _MOST_KEYS, _LABELLED = 4, 20, 0.8
"""A keypad has about this many keys, and more than this share of them shows a glyph."""
_SEAM = 0.14
"""How many pitches wider a seam is than any line that crosses it."""


def has_size_of_board(extent: Extent, cells: Mask) -> bool:
    rows = int(np.ptp(extent.window.positions[cells], axis=0).min()) + 1
    if rows < _FEWEST_ROWS or cells.sum() < _FEWEST_CELLS:
        return False
    return not _is_keypad(extent, cells, rows)


def is_strip_of_keys(evidence: Evidence) -> bool:
    """Whether a seed is a row or two of keys. Grown, it might join them to the board beside them."""
    seeded = evidence.seeded
    rows = np.ptp(evidence.window.positions[seeded], axis=0).min() + 1
    return bool(
        rows < _FEWEST_ROWS and seeded.sum() >= _FEWEST_KEYS and evidence.marked[seeded].mean() > _LABELLED
    )


def is_lined(extent: Extent, cells: Mask) -> bool:
    evidence, window = extent.evidence, extent.window
    unpainted = cells & (evidence.closed | ~(extent.areas.solid | extent.framed_in))
    inner = window.beside(unpainted) & unpainted[:, None]
    lined = (
        inner & ((evidence.likeness > _LEAST_LIKENESS) | evidence.alike | evidence.repainted)[window.sides]
    )
    return bool(
        evidence.sides.usual_width < _WIDEST_GAP
        and quantile(evidence.sides.purity[window.sides[inner]], 0.6) > _LEAST_PURITY
        and (lined.sum(axis=0) >= _LEAST_LINED * inner.sum(axis=0)).all()
    )


def _is_keypad(extent: Extent, cells: Mask, rows: int) -> bool:
    """Keys are few, square and all labelled. So is a finished 4×4 board, but that is ruled, not tiled."""
    keys = extent.window.lattice.tiling == "square" and extent.evidence.marked[cells].mean() > _LABELLED
    return bool(keys and cells.sum() <= _MOST_KEYS and (rows == _FEWEST_ROWS or extent.areas.is_tiled))


def seams(extent: Extent) -> Mask:
    """The sides along a gap that parts a square board from a neighbour. Gaps between boxes run both ways."""
    window, width = extent.window, _gap_widths(extent.evidence)
    found = np.zeros(len(width), bool)
    if window.lattice.tiling == "square":
        inner = window.between(extent.cells)[window.sides]
        # Side 0 is a cell's top, and side 3 its left.
        lines = [
            [window.sides[inner[:, k] & (axis == number), k] for number in set(axis[inner[:, k]].tolist())]
            for k, axis in zip((0, 3), window.positions.T, strict=True)
        ]
        for these, crossing in (lines, lines[::-1]):
            widest = max((quantile(width[line], 0.6) for line in crossing), default=np.inf)
            for line in these:
                found[line] = quantile(width[line], 0.2) > widest + _SEAM
    return found


def _gap_widths(evidence: Evidence) -> Floats:
    """A lone edge between like cells is one bank of a gap so wide that the other is out of sight."""
    sides = evidence.sides
    change = np.abs(np.subtract(*evidence.interiors.tone[evidence.window.pairs.T]))
    lone = evidence.drawn & (sides.width < min(STEP, sides.usual_width / 2)) & (change < sides.contrast / 2)
    return np.where(lone, _WIDEST_GAP, sides.width)
