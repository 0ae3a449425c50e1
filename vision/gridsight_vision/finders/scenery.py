"""Drops the grids that only surround a board: wallpaper, the neighbours that a photograph cuts, and icons."""

from gridsight_vision.grid import Grid

_CLIPPED, _FEWEST_CLIPPED = 0.2, 3
"""A grid runs off the picture if a corner lies this many pitches beyond it, in this many cells."""
_MUCH_LARGER = 2
"""A grid that runs off is still the picture's subject if it has this many times the area of any whole one."""
_ICON_PITCH, _ICON_AREA = 0.3, 0.2
"""An icon or a logo has less than these shares of a board's pitch and area. A printed answer has more."""


def without_scenery(grids: list[Grid], size: tuple[int, int]) -> list[Grid]:
    """`size` is the picture's width and height."""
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
