"""The part of a picture that the user has pointed at, the way up that they say it is."""

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from gridsight.options import Options
from gridsight.results.result import Result
from gridsight_puzzles.errors import BadInputError
from gridsight_vision.arrays import Pixels
from gridsight_vision.finders.corners import grid_within
from gridsight_vision.grid import Grid
from gridsight_vision.turning import turned_points


class Frame(NamedTuple):
    picture: Pixels
    """Cropped, and then turned."""
    corner: tuple[int, int]
    """Where the crop begins in the whole picture."""
    quarters: int
    grid: Grid | None
    """If the user has said where it lies."""

    def on_the_whole(self, grid: Grid) -> Grid:
        height, width = self.picture.shape[:2]
        return Grid(grid.board, turned_points(grid.polygons, (width, height), -self.quarters) + self.corner)

    def restored(self, result: Result) -> Result:
        """A result that was read in the frame, with its cells' places in the whole picture."""
        seen = result._sighting
        return replace(result, _sighting=seen and replace(seen, grid=self.on_the_whole(seen.grid)))


def frame_of(whole: Pixels, options: Options) -> Frame:
    height, width = whole.shape[:2]
    left, top, right, bottom = (max(math.floor(at), 0) for at in options.crop or (0, 0, width, height))
    part, quarters = whole[top:bottom, left:right], (options.turn or 0) // 90
    if not part.size:
        raise BadInputError(f"the crop lies outside the picture, which is {width}×{height} pixels")
    picture, grid = np.ascontiguousarray(np.rot90(part, -quarters)), None
    if options.corners and options.size:
        corners = np.array(options.corners, float) - (left, top)
        size = part.shape[1], part.shape[0]
        if np.any(np.abs(corners - np.divide(size, 2)) > size):
            raise BadInputError(f"a corner lies far outside the picture, which is {width}×{height} pixels")
        grid = grid_within(picture, turned_points(corners, size, quarters), *options.size)
    return Frame(picture, (left, top), quarters, grid)
