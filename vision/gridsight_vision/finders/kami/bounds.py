"""Decides which rectangle of the lattice is the board.

It counts in tiles, which cut the lattice into rectangles: a square, or half a triangle's height.
"""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from gridsight_vision.arrays import Floats, Mask, quantile
from gridsight_vision.finders.kami.lattice import Lattice
from gridsight_vision.finders.kami.samples import WHOLE, Samples, points_in_cells, shown_widths
from gridsight_vision.finders.kami.view import Box, View
from gridsight_vision.lab import chroma, to_lab

LATTICE_ERROR = 0.09
"""In pitches. A column or row that shows less of itself is not there."""

KAMI_SIZES = {"triangle": ((10, 28),), "square": ((10, 16), (16, 10))}
"""In tiles across and down."""
FEWEST_GRAINED_TILES = 60
ROUGH = 0.8
"""Grey levels of detail. Most of grained paper has more; hardly any of a plain background does."""
GRAINED_SHARE = 0.3
WITH_A_TOOLBAR = 1.25
"""A board and a toolbar that was not recognised have at most this many times the board's tiles."""
ROUGH_BESIDE = 0.35
"""If this share of the tiles along one side of the board has grain too, something lies beside it."""
LEAST_OPEN = 0.1
"""Less of a board than this lies away from every edge only if it is hatched."""
STEEP = 12
"""Grey levels of detail: an edge, which roughens the pixels round it whether or not there is grain."""
SLIVER = 0.08
"""In pitches."""

GREY = 12
"""The chroma below which a colour may be an app's background."""
SAME = 6
"""In L*a*b*: how little a flat colour varies."""
HOLE_COST, WRITING_COST = 0.6, 2
"""In cells gained. A board may have holes, but has no writing or buttons on it."""
MUCH_OF_RIM = 0.45
"""A colour that fills this share of the outermost cells is the background, however common it is within."""


@dataclass(frozen=True, eq=False)
class Tiles:
    room: Box
    xs: Floats
    ys: Floats
    """The lines between the tiles that show in the room."""

    @classmethod
    def over(cls, room: Box, lattice: Lattice) -> Self:
        places = (room.grown(-LATTICE_ERROR * lattice.pitch).corners - lattice.corner) / lattice.steps
        first, last = np.floor(places[0]), np.ceil(places[1])
        xs, ys = (lattice.corner[i] + np.arange(first[i], last[i] + 1) * lattice.steps[i] for i in (0, 1))
        return cls(room, xs, ys)

    @property
    def all(self) -> Box:
        return Box(0, 0, len(self.xs) - 1, len(self.ys) - 1)

    def in_view(self, block: Box) -> Box:
        """`block` counts in tiles."""
        left, top, right, bottom = map(int, block)
        return Box(self.xs[left], self.ys[top], self.xs[right], self.ys[bottom])

    def shares(self, mask: Mask) -> Floats:
        """[row, column]: how much of each tile the mask covers within the room."""
        x = self.xs.clip(self.room.left, self.room.right).round().astype(int)
        y = self.ys.clip(self.room.top, self.room.bottom).round().astype(int)
        sums = cv2.integral(mask.view(np.uint8))[np.ix_(y, x)]
        return np.asarray(np.diff(np.diff(sums, axis=0), axis=1) / self.in_view(Box(0, 0, 1, 1)).area)


def best_block(gains: Floats) -> Box:
    """The block of tiles with the greatest sum. It is empty if none gains."""
    sums = cv2.integral(gains)
    best, block = 0, Box(0, 0, 0, 0)
    for top in range(len(gains)):
        bands = sums[top + 1 :] - sums[top]
        totals = bands - np.minimum.accumulate(bands, axis=1)
        if totals.max() > best:
            depth, right = map(int, np.unravel_index(totals.argmax(), totals.shape))
            left = int(bands[depth, : right + 1].argmin())
            best, block = totals.max(), Box(left, top, right, top + depth + 1)
    return block


def best_block_of_size(gains: Floats, size: tuple[int, int], side: int | None) -> Box:
    """Smaller where the tiles run out. With a side, numbered as a Box's are, it must touch that side."""
    sums, (cols, rows) = cv2.integral(gains), np.minimum(size, gains.shape[::-1]).tolist()
    totals = sums[rows:, cols:] - sums[:-rows, cols:] - sums[rows:, :-cols] + sums[:-rows, :-cols]
    if side is not None:
        axis, end = 1 - side % 2, side // 2
        totals = np.where(np.indices(totals.shape)[axis] == end * (totals.shape[axis] - 1), totals, -np.inf)
    top, left = map(int, np.unravel_index(totals.argmax(), totals.shape))
    return Box(left, top, left + cols, top + rows)


@dataclass(frozen=True, eq=False)
class Bounds:
    box: Box
    """In the view. It lies on the lattice, so it may reach beyond the screen."""
    shown: Box
    """The part of it that is on the screen."""
    background: Floats | None = None
    """The colours round a board of flat colours."""
    is_cropped: bool = False
    """Whole columns or rows of a KAMI board are missing."""
    has_more_beside: bool = False
    """Something that may be paper or a toolbar touches it."""

    @property
    def is_kami(self) -> bool:
        """The picture shows KAMI's toolbar or its grain."""
        return self.background is None


def find_bounds(view: View, room: Box, lattice: Lattice, toolbar_edge: Floats | None) -> Bounds | None:
    side = None if toolbar_edge is None else int(np.abs(room.corners - toolbar_edge).argmin())
    tiles = Tiles.over(room if side is None else _short_of(room, side, lattice.pitch), lattice)
    grain = tiles.shares(view.detail > ROUGH)
    grained = best_block(np.where(grain > GRAINED_SHARE, 1.0, -1.0))
    if toolbar_edge is None and not _has_grain(view, tiles, grained):
        found = _flat_board(view, tiles, lattice)
        return found and Bounds(found[0], found[0].within(room), found[1])
    sizes = KAMI_SIZES[lattice.tiling]
    block = max((best_block_of_size(grain, size, side) for size in sizes), key=lambda b: b.of(grain).sum())
    is_cropped = (block.width, block.height) not in sizes
    # Squares may be more than usual. But where no toolbar was found, two more rows may well be one.
    if lattice.tiling == "square" and grained.area > block.area * (WITH_A_TOOLBAR if side is None else 1):
        block = grained
    box = tiles.in_view(block)
    has_more = _has_more_beside(tiles.shares(_is_rough_along_rows(view)), block)
    return Bounds(box, _on_screen(view, box, room, lattice), None, is_cropped, has_more)


def _short_of(room: Box, side: int, pitch: float) -> Box:
    """The board ends at the toolbar, so a sliver of tiles before it is only the lattice's error."""
    edges = list(room)
    edges[side] += SLIVER * pitch * (1 if side < 2 else -1)
    return Box(*edges)


def _is_rough_along_rows(view: View) -> Mask:
    """Paper is, and the edge of a band across the screen is not."""
    along_rows = cv2.filter2D(view.grey, cv2.CV_16S, np.array([[1, 1, -4, 1, 1]]))  # five times the detail
    return np.asarray((view.detail > ROUGH) & (np.abs(along_rows) > 1))


def _has_grain(view: View, tiles: Tiles, block: Box) -> bool:
    """Whether the block is large, and rough also away from its edges."""
    if block.area < FEWEST_GRAINED_TILES:
        return False
    detail = tiles.in_view(block).of(view.detail)
    is_open = cv2.dilate(detail, np.ones((7, 7))) < STEEP
    is_hatched = is_open.mean() < LEAST_OPEN and quantile(detail, 0.2) > ROUGH
    return bool(is_hatched or ((detail > ROUGH) & is_open).sum() > GRAINED_SHARE * is_open.sum())


def _has_more_beside(grain: Floats, block: Box) -> bool:
    outer = block.grown(1)
    strips = (
        block._replace(left=outer.left, right=block.left),
        block._replace(left=block.right, right=outer.right),
        block._replace(top=outer.top, bottom=block.top),
        block._replace(top=block.bottom, bottom=outer.bottom),
    )
    return any(
        part.size and (part > GRAINED_SHARE).mean() > ROUGH_BESIDE for part in (s.of(grain) for s in strips)
    )


def _on_screen(view: View, bounds: Box, room: Box, lattice: Lattice) -> Box:
    """KAMI 2 cuts its board a little short of the lattice, and a narrow screen cuts far into its sides."""
    box, reach = bounds.within(room), LATTICE_ERROR * lattice.pitch
    if lattice.tiling == "square":
        return box
    # A thin strip of wash may lie between the board and a black band, so the innermost edge is the board's.
    tops, bottoms = (
        view.sharp_lines(box._replace(top=y - reach, bottom=y + reach), axis=1, share=0.5)
        for y in (box.top, box.bottom)
    )
    top, bottom = max(tops, default=box.top), min(bottoms, default=box.bottom)
    inner = bounds.grown(reach - lattice.steps[0])
    left = view.sharpest_line(box._replace(right=inner.left), axis=0) or box.left
    right = view.sharpest_line(box._replace(left=inner.right), axis=0) or box.right
    # JPEG's blocks make upright edges too, but they have paper on both sides.
    is_framed = _is_plain(view, box._replace(right=left)) and _is_plain(view, box._replace(left=right))
    return (Box(left, top, right, bottom) if is_framed else box._replace(top=top, bottom=bottom)).within(box)


def _is_plain(view: View, box: Box) -> bool:
    levels = box.of(view.grey)
    return not levels.size or bool(quantile(levels, 0.85) - quantile(levels, 0.15) < STEEP / 2)


def _flat_board(view: View, tiles: Tiles, lattice: Lattice) -> tuple[Box, Floats] | None:
    """The box of a board of flat colours, which may be of any size, and the colours of its background."""
    grid = lattice.cover(tiles.in_view(tiles.all))
    samples = Samples.at(view, points_in_cells(grid.polygons, tiles.room, lattice.pitch)[0])
    is_cut = shown_widths(grid.polygons, tiles.room).min(axis=1) < WHOLE * lattice.pitch
    rim = np.ones(grid.board.span, bool)
    rim[1:-1, 1:-1] = False
    may_be_background = rim.ravel() & (
        (is_cut & (lattice.tiling == "square")) | (chroma(samples.colours) < GREY)
    )
    background = _background(samples.colours, rim.ravel(), may_be_background)
    if min(tiles.room.left, tiles.room.top) > 0.5:
        background = np.vstack([background, to_lab(view.pixels[0, 0])])
    is_ground = is_among(samples.colours, background)
    is_cell = samples.is_plain & ~is_cut & ~is_ground
    if not is_cell.any():
        return None
    if lattice.tiling == "triangle":
        return Box.around(grid.polygons[is_cell]), background
    gains = np.select([is_cell, is_ground & samples.is_plain], [1, -HOLE_COST], -WRITING_COST).reshape(
        rim.shape
    )
    return tiles.in_view(best_block(gains)), background


def is_among(colours: Floats, others: Floats) -> Mask:
    return np.asarray((np.linalg.norm(colours[:, None] - others, axis=-1) < SAME).any(axis=1))


def _background(colours: Floats, rim: Mask, suspects: Mask) -> Floats:
    """The suspects' colours that fill much of the rim, or are far commoner there than elsewhere."""
    found, untried = [], suspects.copy()
    while untried.any():
        cell = untried.argmax()
        alike = is_among(colours, colours[[cell]])
        untried &= ~alike
        if alike[rim].mean() > min(2 * alike.mean(), MUCH_OF_RIM):
            found.append(cell)
    return colours[found]
