"""What the tests of the grid finders share."""

import numpy as np

from gridsight_vision.finders import find_grids
from support.sketches import WHITE, Sketch, place


def page_for(board, pitch=40, margin=30, page=WHITE):
    polygons = place(board, pitch, margin)
    return Sketch(*(polygons.max(axis=(0, 1)) + margin + 1).astype(int), page), polygons


def ruled(board, pitch=40, margin=30, **style):
    sketch, polygons = page_for(board, pitch, margin)
    sketch.rule(board, polygons, **style)
    return sketch, polygons


def check(pixels, *boards, within=0.05):
    """The picture holds just these boards, in this order, with each corner found to a share of the pitch."""
    grids = find_grids(pixels)
    assert [len(grid.board) for grid in grids] == [len(polygons) for polygons in boards]
    for grid, polygons in zip(grids, boards, strict=True):
        found = np.linalg.norm(polygons.mean(axis=1)[:, None] - grid.centres, axis=-1).argmin(axis=1)
        misses = np.linalg.norm(polygons[:, :, None] - grid.polygons[found, None], axis=-1).min(axis=-1)
        assert misses.max() < within * grid.pitch
    return grids
