"""Decides whether a sheet is a board of paper, or some other grid or scene with colour in it."""

import numpy as np

from gridsight_vision.arrays import Ints
from gridsight_vision.finders.kami.colouring import Colouring
from gridsight_vision.finders.kami.sheet import Sheet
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
WELL_MIXED = 0.5
"""On a fresh Flood-It board, more than this share of neighbours differ."""


def is_paper_board(sheet: Sheet, colouring: Colouring) -> bool:
    owners = colouring.owners[colouring.is_paper]
    if (owners < len(sheet.swatches)).sum() > max(FEWEST_CELLS, len(owners) / 2):
        return True
    if len(owners) < FEWEST_CELLS or len(colouring.used) < 2:
        return False
    if sheet.is_hatched:
        is_whole = sheet.window.is_kami and not sheet.window.is_cropped and sheet.lattice.tiling == "triangle"
        return is_whole and len(colouring.used) <= MOST_HATCHINGS
    return _looks_like_paper(sheet, colouring)


def _looks_like_paper(sheet: Sheet, colouring: Colouring) -> bool:
    """Colourful plain cells that meet sharply, with no lines between those of one colour."""
    pairs = sheet.pairs[colouring.is_paper[sheet.pairs].all(axis=1)]
    differ = np.diff(colouring.owners[pairs])[:, 0] != 0
    steps = np.linalg.norm(np.diff(sheet.samples.colours[pairs[differ]], axis=1), axis=-1)
    if not differ.any() or np.median(steps) < SHARP:
        return False
    colourful = (chroma(colouring.papers[colouring.used]) > COLOURFUL).sum()
    plain, lined = sheet.samples.is_plain[colouring.is_paper].mean(), _lined_share(sheet, pairs[~differ])
    has_squares = sheet.lattice.tiling == "square"
    if sheet.window.is_kami:
        is_clean = plain > 0.85 and lined < 0.2
        is_scribbled = not has_squares and len(colouring.used) > 2 and plain > 0.3 and lined < 0.3
        return bool(colourful and sheet.lattice.strength > CREASED and (is_clean or is_scribbled))
    # Some games part all their tiles with gaps, but no puzzle's cells are so many colours, so well mixed.
    is_tiled = has_squares and colourful > 2 and differ.mean() > WELL_MIXED
    return bool(colourful > 1 and plain > 0.9 and (is_tiled or lined < 0.1))


def _lined_share(sheet: Sheet, pairs: Ints) -> float:
    """The share of these neighbours that have a line between them."""
    if not len(pairs):
        return 1.0
    start, end = sheet.grid.centres[pairs.T][:, :, None]
    crossings = start + (end - start) * np.linspace(0.3, 0.7, 25)[:, None]
    levels = sheet.view.grey[sheet.view.pixels_at(crossings)].astype(int)
    ends = np.sort(levels[:, [0, -1]])
    return float((np.maximum(ends[:, 0] - levels.min(axis=1), levels.max(axis=1) - ends[:, 1]) > LINE).mean())
