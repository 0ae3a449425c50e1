"""The shape of a patch of one colour, beside the lattice that it lies on. Lengths are in cell widths."""

from functools import cache, cached_property
from typing import NamedTuple

import cv2
import numpy as np

from gridsight_puzzles import geometry
from gridsight_puzzles.board import Board, Position, Tiling
from gridsight_vision.arrays import Floats, Ints, Mask, Pixels, median, strength
from gridsight_vision.grid import CELL_WIDTHS

SPAN, _CELL = 2, 40
VIEW = SPAN * _CELL
"""A blob is traced in a view of this many pixels, which is SPAN cells wide and has one in its middle."""
SAME_COLOUR = 60
"""In RGB levels: the most that shading changes one thing's colour."""

_LINE = 0.17
"""No line is this thick."""
_ON_LATTICE = 0.14
"""A fill ends this near its cell's sides, even within a heavy outline or on a tile."""
_NEAR, _FAR, _SHARP = 0.07, 0.22, 0.6
"""An edge is sharp if, this near, the colour has made this share of the change that it makes that far."""
_MOSTLY = 0.6
_EXACT = 0.12
"""The share of its contrast within which a flat colour stays, and a line of much that colour does not."""
_NOISE = 9
"""In RGB levels."""
_ROUND = 0.45
"""A disc has none of its cell's corners, and a fill has all of them, less the quarter that blur takes."""
_WOBBLE = 0.06
"""How far a disc's traced edge is from a circle, on average, at most."""


class Lattice(NamedTuple):
    """As a view shows it."""

    distances: Floats
    """[y, x]: how far each pixel is from the nearest line."""
    normals: Floats
    """[side, xy]: outwards from the middle cell."""


def lattice_about(board: Board, cell: int) -> Lattice:
    parity = sum(board.cells[cell]) % 2 if board.tiling == "triangle" else 0
    return _lattice(board.tiling, board.turned, (parity, 0))


@cache
def _lattice(tiling: Tiling, turned: bool, position: Position) -> Lattice:
    own = np.array(geometry.outline(tiling, position, turned))
    cells = np.array([geometry.outline(tiling, (a - 3, b - 3), turned) for a, b in np.ndindex(7, 7)])
    corners = (cells - own.mean(axis=0)) / CELL_WIDTHS[tiling] * _CELL + (VIEW - 1) / 2
    clear = np.ones((VIEW, VIEW), np.uint8)
    cv2.polylines(clear, list(corners.round().astype(np.int32)), True, (0,))
    distances = np.asarray(cv2.distanceTransform(clear, cv2.DIST_L2, 5), np.float32) / _CELL
    outwards = (own + np.roll(own, -1, axis=0)) / 2 - own.mean(axis=0)
    return Lattice(distances, outwards / np.linalg.norm(outwards, axis=1, keepdims=True))


class Blob:
    """The patch of a colour that is nearest the middle of a view. `contrast` is with the paper."""

    def __init__(self, view: Pixels, colour: Floats, contrast: float, lattice: Lattice) -> None:
        self._view, self._colour, self._contrast, self._lattice = view, colour, contrast, lattice
        self._unlike = strength(cv2.medianBlur(view, 5) - colour)
        self._edge = _edge_of(self._unlike < min(contrast / 2, SAME_COLOUR))
        self._in_view = _is_in_view(self._edge)

    @cached_property
    def is_confined(self) -> bool:
        """Whether it is about the size of the middle cell, or smaller."""
        beyond_sides = (self._edge - (VIEW - 1) / 2) / _CELL @ self._lattice.normals.T - 0.5
        return bool((beyond_sides < 2 * _ON_LATTICE).all())

    @property
    def is_cut_out(self) -> bool:
        """Whether it has a sharp edge all round, as no shadow has."""
        return bool(self._in_view.all() and self._is_sharp.sum() > _MOSTLY * len(self._edge))

    def stray_edge(self, sharp_only: bool) -> float:
        """The length of its edge that follows no line."""
        x, y = self._edge.T
        is_stray = self._in_view & (self._lattice.distances[y, x] > _ON_LATTICE)
        return float((is_stray & self._is_sharp if sharp_only else is_stray).sum() / _CELL)

    def reaches(self, sides: Mask, gap: float = 0) -> bool:
        """Whether it comes up to one of those sides of the middle cell, or to within a gap of it."""
        middles = (VIEW - 1) / 2 + self._lattice.normals[sides] * _CELL / 2
        depths = [cv2.pointPolygonTest(self._edge, middle, True) for middle in middles.tolist()]
        return max(depths) > -max(gap, _ON_LATTICE) * _CELL

    @property
    def is_disc(self) -> bool:
        """A disc as wide as its cell keeps close to the lines, but does not swell towards the corners."""
        edge = _edge_of(strength(self._view - self._colour) < max(_EXACT * self._contrast, _NOISE))
        if not (len(edge) > _CELL and _is_in_view(edge).all()):
            return False
        offsets = (edge - edge.mean(axis=0)) / _CELL
        radii = np.linalg.norm(offsets, axis=1) + 1e-6
        ways = offsets / radii[:, None]
        to_sides = 0.5 / (ways @ self._lattice.normals.T).max(axis=1).clip(1e-6)
        terms = np.column_stack([to_sides, ways, np.ones(len(ways))])
        return bool(np.linalg.lstsq(terms, radii)[0][0] < _ROUND and radii.std() < _WOBBLE)

    @property
    def grain(self) -> float:
        """How much most of its inside varies, as a share of its contrast."""
        filled = cv2.fillPoly(np.zeros((VIEW, VIEW), np.uint8), [self._edge], (1,))
        is_inside = cv2.erode(filled, disc(_LINE * _CELL)) > 0
        detail = strength(cv2.absdiff(self._view, cv2.blur(self._view, (5, 5))))[is_inside]
        return float(median(detail) / self._contrast) if detail.size else 0

    @cached_property
    def _is_sharp(self) -> Mask:
        """For each point of the edge."""
        along = np.roll(self._edge, 3, axis=0) - np.roll(self._edge, -3, axis=0)
        outwards = along[:, ::-1] * (1, -1) / (np.linalg.norm(along, axis=1, keepdims=True) + 1e-6)
        points = self._edge + np.multiply.outer((-_NEAR, _NEAR, _FAR), outwards * _CELL)
        x, y = np.moveaxis(points.round().astype(int).clip(0, VIEW - 1), -1, 0)
        within, near, far = self._unlike[y, x]
        return np.asarray((far > self._contrast / 2) & (near - within > _SHARP * far))


def _edge_of(mask: Mask) -> Ints:
    """[point, xy]: round the part that is nearest the middle, once lines are taken away."""
    solid = cv2.morphologyEx(mask.astype(np.uint8), cv2.MORPH_OPEN, disc(_LINE * _CELL))
    contours, _ = cv2.findContours(solid, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
    middle = VIEW / 2, VIEW / 2
    nearest = max(contours, key=lambda contour: cv2.pointPolygonTest(contour, middle, True), default=None)
    return np.zeros((1, 2), np.int32) if nearest is None else np.asarray(nearest[:, 0], np.int32)


def _is_in_view(edge: Ints) -> Mask:
    """Which points are the patch's own edge, and not the view's."""
    return np.asarray(((edge > 0) & (edge < VIEW - 1)).all(axis=1))


def disc(width: float) -> Pixels:
    """A kernel of about that many pixels."""
    return cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (round(width) | 1,) * 2)
