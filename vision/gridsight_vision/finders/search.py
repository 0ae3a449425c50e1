"""Runs each finder over a picture, and puts the distinct grids in reading order."""

import math

from gridsight_vision.arrays import Pixels
from gridsight_vision.finders.lines.finder import find_lined
from gridsight_vision.finders.overlaps import distinct
from gridsight_vision.finders.points.boxes import find_boxed
from gridsight_vision.finders.points.dots import find_dotted
from gridsight_vision.finders.pyramid import Pyramid
from gridsight_vision.finders.scenery import without_scenery
from gridsight_vision.finders.tokens.finder import find_scattered
from gridsight_vision.grid import Grid

_WORKING_AREA = 500_000
"""In pixels. At this size a whole A4 page still shows cells of 3 mm."""
_SMALL_PRINT, _MOST_BOXES = 12, 12
"""Unless some grid has a larger pitch on that copy, and more cells, a closer look may find finer ones."""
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
    grids: list[Grid] = []
    for closeness in (1, 2):
        copy = pyramid.exactly(closeness * zoom)
        grids, squares = find_lined(pyramid, copy, grids)
        # Of equal grids the first is kept, and boxes are truer by their outlines than by their gaps.
        grids = find_boxed(pyramid, squares, grids) + grids
        grids += find_dotted(pyramid, copy, grids)
        grids += find_scattered(pyramid, copy, squares, grids)
        if any(grid.pitch * zoom > _SMALL_PRINT and len(grid.board) > _MOST_BOXES for grid in grids):
            break
    return _in_reading_order(without_scenery(distinct(grids), (width, height)))


def _in_reading_order(grids: list[Grid]) -> list[Grid]:
    """Row by row. A row is the topmost grid and those that begin above its middle."""
    left, ordered = sorted(grids, key=lambda grid: grid.polygons[..., 1].min()), []
    while left:
        middle = left[0].centres[:, 1].mean()
        count = sum(grid.polygons[..., 1].min() <= middle for grid in left)
        ordered += sorted(left[:count], key=lambda grid: grid.centres[:, 0].mean())
        left = left[count:]
    return ordered
