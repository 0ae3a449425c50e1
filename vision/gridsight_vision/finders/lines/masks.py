"""Masks of what may part one cell from the next. No one mask suits every style, and any may seed a board."""

from collections.abc import Iterator

import cv2
import numpy as np

from gridsight_vision.arrays import Floats, Pixels
from gridsight_vision.finders.numeric import quantile
from gridsight_vision.finders.overlaps import hull_of, room_beside
from gridsight_vision.finders.pyramid import Level
from gridsight_vision.grid import Grid

_WIDEST_LINE = np.ones((9, 9), np.uint8)
"""In pixels. Wider lines show on a smaller copy."""
_NEIGHBOURS = np.ones((3, 3), np.uint8)
_LEAST_CONTRAST = 3
"""In grey levels above the grain. What noise passes only speckles a patch, and leaves its outline be."""
_TRACE_OF_LINE = 32
"""A pixel of a shrunken mask stays part of a line if an eighth of it was."""
_SMALL_COPY = 200_000
"""In pixels. Edges are slow to trace and suit only large cells, so they are sought on copies this small."""
_DASH_LENGTH, _DASH_SLENDERNESS, _DASH_EXTENSION = 8, 4, 0.4
"""A broken line's dashes are this many pixels long and this slender, and may stop short by this share."""


class LineMasks:
    """Masks at the size of a copy, and at every smaller one, each made when it is asked for."""

    def __init__(self, copy: Level, size: tuple[int, int]) -> None:
        self._copy, self._size = copy, size
        self.left_out: list[Grid] = []
        self._room: Floats | None = np.array([(0, 0), size], float)

    def leave_out(self, grid: Grid) -> None:
        """The masks still to come show only the room that is left. If there is none, none come."""
        self.left_out.append(grid)
        self._room = room_beside(self.left_out, self._size)

    def __iter__(self) -> Iterator[Level]:
        for mask in self._masks():
            for grid in self.left_out:
                mask = mask.showing(
                    cv2.fillConvexPoly(mask.pixels.copy(), hull_of(mask.from_picture(grid.polygons)), (255,))
                )
            yield mask
            if self._room is None:
                return

    def _masks(self) -> Iterator[Level]:
        for copy in self._copy.halvings():
            smooth = self._in_room(copy)
            smooth = smooth.showing(cv2.GaussianBlur(smooth.pixels, (3, 3), 0))
            # Unlike a local mean, these show a faint line even where it meets a heavy one.
            for dark_or_light in (cv2.MORPH_BLACKHAT, cv2.MORPH_TOPHAT):
                smooth = self._in_room(smooth)
                lines = smooth.showing(
                    _above_grain(cv2.morphologyEx(smooth.pixels, dark_or_light, _WIDEST_LINE))
                )
                yield lines
                if copy is self._copy:
                    yield from _bridged(self._in_room(lines))
            if copy.pixels.size <= _SMALL_COPY:
                edges = cv2.morphologyEx(smooth.pixels, cv2.MORPH_GRADIENT, _NEIGHBOURS)
                # Any edge parts black cells from white; only the boldest part cells that are scribbled in.
                yield smooth.showing(_above_grain(edges))
                yield smooth.showing(cv2.threshold(edges, 0, 255, cv2.THRESH_OTSU)[1])

    def _in_room(self, level: Level) -> Level:
        return level if self._room is None or not self.left_out else level.cropped(self._room)


def _above_grain(response: Pixels) -> Pixels:
    grain = quantile(response[::11, ::11].ravel(), 0.5)
    mask = cv2.threshold(response, 2 * grain + _LEAST_CONTRAST - 1, 255, cv2.THRESH_BINARY)[1]
    # Specks take long to trace. A clean picture has none, and its hairlines are safer left alone.
    return cv2.medianBlur(mask, 3) if grain else mask


def _bridged(lines: Level) -> Iterator[Level]:
    """Ever thicker lines, which close the gaps of dotted, dashed and broken ones."""
    for number, copy in enumerate(lines.halvings()[1:]):
        mask = cv2.threshold(copy.pixels, _TRACE_OF_LINE, 255, cv2.THRESH_BINARY)[1]
        if number == 0:
            _extend_dashes(mask)
        yield copy.showing(cv2.dilate(mask, _NEIGHBOURS))


def _extend_dashes(lines: Pixels) -> None:
    """Lengthens each straight stroke that stands alone, so that broken lines meet at the corners."""
    for contour in cv2.findContours(lines, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
        if len(contour) >= 4 and cv2.contourArea(contour, oriented=True) <= -_DASH_LENGTH:
            centre, (width, length), degrees = cv2.minAreaRect(contour)
            if width > length:
                width, length, degrees = length, width, degrees + 90
            if length >= max(_DASH_LENGTH, _DASH_SLENDERNESS * width):
                box = cv2.boxPoints((centre, (1, length * (1 + 2 * _DASH_EXTENSION)), degrees))
                cv2.fillConvexPoly(lines, np.rint(box).astype(np.int32), (255,))
