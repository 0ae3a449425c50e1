"""Runs each finder over a picture, drops the grids that are only background, and orders the rest."""

import math

import numpy as np

from gridsight_vision.arrays import Pixels
from gridsight_vision.finders.lines.finder import find_lined
from gridsight_vision.finders.lines.growth import Grown
from gridsight_vision.finders.lines.patches import Patches
from gridsight_vision.finders.overlaps import SCRAP, distinct, on_guides, room_beside
from gridsight_vision.finders.pyramid import Level, Pyramid
from gridsight_vision.grid import Grid

_WORKING_AREA = 500_000
"""In pixels. At this size a whole A4 page still shows cells of 3 mm."""
_SMALL_PRINT, _MOST_BOXES = 12, 12
"""Unless some grid has a larger pitch on that copy, and more cells, a closer look may find finer ones."""
_FEWEST_ON_GUIDES = 2
"""Discs at a grid's vertices. One may be chance."""
_TALL, _FULL_WIDTH = 1.55, 0.8
"""A phone's screen is taller for its width than any page, and a board takes this share of its width."""
_SHORTEST_SIDE = 24
"""Of a picture that can hold a board."""

_CLIPPED, _FEWEST_CLIPPED = 0.2, 3
"""A grid runs off the picture if a corner lies this many pitches beyond it, in this many cells."""
_MUCH_LARGER = 2
"""A grid that runs off is still the picture's subject if it has this many times the area of any whole one."""
_ICON_PITCH, _ICON_AREA = 0.3, 0.2
"""An icon or a logo has less than these shares of a board's pitch and area. A printed answer has more."""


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
    return _in_reading_order(_without_background(distinct(grids), (width, height)))


def _with_unlined(
    pyramid: Pyramid, copy: Level, lined: list[Grown], squares: list[Patches], known: list[Grid]
) -> list[Grid]:
    """Adds the boards of boxes, dots and tokens. Most pictures have no room for any, and load no finder."""
    grids = known + [each.board for each in lined]
    ruled = [each.board for each in lined if _is_plainly_ruled(each, squares)]
    rest = copy
    if ruled and len(ruled) == len(lined):
        room = room_beside(ruled, pyramid.size)
        if room is None or _fills_a_phone(ruled[0], pyramid.size):
            return grids
        rest = copy.cropped(room)
    from gridsight_vision.finders.boxes.finder import find_boxed
    from gridsight_vision.finders.dots.finder import find_dotted
    from gridsight_vision.finders.tokens.finder import find_scattered

    # Of equal grids the first is kept, and boxes are truer by their outlines than by their gaps.
    grids = find_boxed(pyramid, squares, grids) + grids
    grids += find_dotted(pyramid, rest, grids)
    return grids + find_scattered(pyramid, copy, squares, grids)


def _fills_a_phone(grid: Grid, size: tuple[int, int]) -> bool:
    """Then what lies above and below it is the app's, and is not worth searching for dots or tokens."""
    width, height = size
    return bool(height > _TALL * width and np.ptp(grid.polygons[..., 0]) > _FULL_WIDTH * width)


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


def _without_background(grids: list[Grid], size: tuple[int, int]) -> list[Grid]:
    """Drops wallpaper, icons, and the neighbours that the edge of a picture of this size cuts."""
    whole = [grid for grid in grids if not _runs_off(grid, size)]
    if not whole:
        return grids
    main = max(whole, key=lambda grid: grid.area)
    return [
        grid
        for grid in grids
        if (grid in whole or grid.area > _MUCH_LARGER * main.area)
        and (grid.pitch > _ICON_PITCH * main.pitch or grid.area > _ICON_AREA * main.area)
    ]


def _runs_off(grid: Grid, size: tuple[int, int]) -> bool:
    play = _CLIPPED * grid.pitch
    beyond = (grid.polygons < -play) | (grid.polygons - play > size)
    return bool(beyond.any(axis=(1, 2)).sum() >= _FEWEST_CLIPPED)
