"""Runs each finder over a picture, and puts the distinct grids in reading order."""

import math

import numpy as np

from gridsight_vision.arrays import Pixels
from gridsight_vision.finders.lines.finder import find_lined
from gridsight_vision.finders.lines.growth import Grown
from gridsight_vision.finders.lines.patches import Patches
from gridsight_vision.finders.overlaps import SCRAP, distinct, on_guides
from gridsight_vision.finders.pyramid import Level, Pyramid
from gridsight_vision.finders.room import room_beside
from gridsight_vision.finders.scenery import without_scenery
from gridsight_vision.grid import Grid

_WORKING_AREA = 500_000
"""In pixels. At this size a whole A4 page still shows cells of 3 mm."""
_SMALL_PRINT, _MOST_BOXES = 12, 12
"""Unless some grid has a larger pitch on that copy, and more cells, a closer look may find finer ones."""
_FEWEST_ON_GUIDES = 2
"""Discs at a grid's vertices. One may be chance."""
_SHORTEST_SIDE = 24
"""Of a picture that can hold a board."""


def find_grids(picture: Pixels) -> list[Grid]:
    """Every grid in an RGB picture, in reading order."""
    height, width = picture.shape[:2]
    if min(height, width) < _SHORTEST_SIDE:
        return []
    pyramid = Pyramid(picture)
    zoom = math.sqrt(_WORKING_AREA / (height * width))
    zoom = 2 if zoom > 2 else min(zoom, 1)  # only a thumbnail is enlarged
    lined: list[Grown] = []
    others: list[Grid] = []
    for closeness in (1, 2):
        copy = pyramid.exactly(closeness * zoom)
        lined, squares = find_lined(pyramid, copy, lined)
        grids = _with_unlined(pyramid, copy, lined, squares, others)
        others = [grid for grid in grids if not any(grid is each.board for each in lined)]
        if any(grid.pitch * zoom > _SMALL_PRINT and len(grid.board) > _MOST_BOXES for grid in grids):
            break
    return _in_reading_order(without_scenery(distinct(grids), (width, height)))


def _with_unlined(
    pyramid: Pyramid, copy: Level, lined: list[Grown], squares: list[Patches], known: list[Grid]
) -> list[Grid]:
    """Adds the boards of boxes, dots and tokens. Most pictures have no room for any, and load no finder."""
    grids = known + [each.board for each in lined]
    ruled = [each.board for each in lined if _is_plainly_ruled(each, squares)]
    rest = copy
    if ruled and len(ruled) == len(lined):
        if (room := room_beside(ruled, pyramid.size)) is None:
            return grids
        rest = copy.cropped(room)
    from gridsight_vision.finders.points.boxes import find_boxed
    from gridsight_vision.finders.points.dots import find_dotted
    from gridsight_vision.finders.tokens.finder import find_scattered

    # Of equal grids the first is kept, and boxes are truer by their outlines than by their gaps.
    grids = find_boxed(pyramid, squares, grids) + grids
    grids += find_dotted(pyramid, rest, grids)
    return grids + find_scattered(pyramid, copy, squares, grids)


def _is_plainly_ruled(lined: Grown, squares: list[Patches]) -> bool:
    """Otherwise its lines may be the gaps between boxes, or only guides that run through dots or discs."""
    grid = lined.board
    if len(grid.board) < SCRAP or not lined.is_plain:
        return False
    for discs in (each for each in squares if each.kind == "disc"):
        widths = 2 * np.linalg.norm(discs.arms[:, 0], axis=-1) / discs.level.zoom
        if on_guides(discs.level.to_picture(discs.centres), widths, grid).sum() >= _FEWEST_ON_GUIDES:
            return False
    return True


def _in_reading_order(grids: list[Grid]) -> list[Grid]:
    """Row by row. A row is the topmost grid and those that begin above its middle."""
    left, ordered = sorted(grids, key=lambda grid: grid.polygons[..., 1].min()), []
    while left:
        middle = left[0].centres[:, 1].mean()
        count = sum(grid.polygons[..., 1].min() <= middle for grid in left)
        ordered += sorted(left[:count], key=lambda grid: grid.centres[:, 0].mean())
        left = left[count:]
    return ordered
