"""Turns a picture so that the puzzle on it stands upright."""

from collections.abc import Sequence
from dataclasses import replace

from PIL.Image import Image

from gridsight.result import Result
from gridsight_vision.grid import Grid
from gridsight_vision.turning import quarters_to_upright, turned_points, turned_size


def upright(image: Image, results: Sequence[Result]) -> tuple[Image, list[Result]]:
    """The first puzzle says which way is up. The results that come back are for drawing on that image."""
    grids = (result._sighting.grid for result in results if result._sighting)
    if not (quarters := next(map(quarters_to_upright, grids), 0)):
        return image, list(results)
    return image.rotate(-90 * quarters, expand=True), [_turned(result, quarters) for result in results]


def _turned(result: Result, quarters: int) -> Result:
    if not (seen := result._sighting):
        return result
    grid = Grid(seen.grid.board, turned_points(seen.grid.polygons, seen.size, quarters))
    return replace(result, _sighting=replace(seen, size=turned_size(seen.size, quarters), grid=grid))
