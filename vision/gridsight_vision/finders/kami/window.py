"""Decides which rectangle of the lattice is the board."""

from dataclasses import dataclass

import cv2
import numpy as np

from gridsight_vision.arrays import Floats, Mask
from gridsight_vision.finders.kami.flat import find_flat_board
from gridsight_vision.finders.kami.lattice import Lattice
from gridsight_vision.finders.kami.tiles import LATTICE_ERROR, Tiles, best_block, best_block_of_size
from gridsight_vision.finders.kami.view import Box, View

KAMI_SIZES = {"triangle": ((10, 28),), "square": ((10, 16), (16, 10))}
"""In tiles across and down."""
FEWEST_GRAINED_TILES = 60
ROUGH = 0.8
"""Grey levels of detail. Most of grained paper has more; hardly any of a plain background does."""
GRAINED_SHARE = 0.3
STEEP = 12
"""Grey levels of detail: an edge, which roughens the pixels round it whether or not there is grain."""
SLIVER = 0.08
"""In pitches."""


@dataclass(frozen=True, eq=False)
class Window:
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


def find_window(view: View, room: Box, lattice: Lattice, toolbar_edge: Floats | None) -> Window | None:
    side = None if toolbar_edge is None else int(np.abs(room.corners - toolbar_edge).argmin())
    tiles = Tiles.over(room if side is None else _short_of(room, side, lattice.pitch), lattice)
    grain = tiles.shares(view.detail > ROUGH)
    grained = best_block(np.where(grain > GRAINED_SHARE, 1.0, -1.0))
    if toolbar_edge is None and not _has_grain(view, tiles, grained):
        found = find_flat_board(view, tiles, lattice)
        return found and Window(found[0], found[0].within(room), found[1])
    sizes = KAMI_SIZES[lattice.tiling]
    block = max((best_block_of_size(grain, size, side) for size in sizes), key=lambda b: b.of(grain).sum())
    is_cropped = (block.width, block.height) not in sizes
    # Squares may be more than usual. But where no toolbar was found, two more rows may well be one.
    if lattice.tiling == "square" and grained.area > block.area * (1.25 if side is None else 1):
        block = grained
    box = tiles.in_view(block)
    has_more = _has_more_beside(tiles.shares(_is_rough_along_rows(view)), block)
    return Window(box, _on_screen(view, box, room, lattice), None, is_cropped, has_more)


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
    is_hatched = is_open.mean() < 0.1 and np.percentile(detail, 20) > ROUGH
    return bool(is_hatched or ((detail > ROUGH) & is_open).sum() > GRAINED_SHARE * is_open.sum())


def _has_more_beside(grain: Floats, block: Box) -> bool:
    outer = block.grown(1)
    strips = (
        block._replace(left=outer.left, right=block.left),
        block._replace(left=block.right, right=outer.right),
        block._replace(top=outer.top, bottom=block.top),
        block._replace(top=block.bottom, bottom=outer.bottom),
    )
    return any(part.size and (part > GRAINED_SHARE).mean() > 0.35 for part in (s.of(grain) for s in strips))


def _on_screen(view: View, window: Box, room: Box, lattice: Lattice) -> Box:
    """KAMI 2 cuts its board a little short of the lattice, and a narrow screen cuts far into its sides."""
    box, reach = window.within(room), LATTICE_ERROR * lattice.pitch
    if lattice.tiling == "square":
        return box
    # A thin strip of wash may lie between the board and a black band, so the innermost edge is the board's.
    tops, bottoms = (
        view.sharp_lines(box._replace(top=y - reach, bottom=y + reach), axis=1, share=0.5)
        for y in (box.top, box.bottom)
    )
    top, bottom = max(tops, default=box.top), min(bottoms, default=box.bottom)
    inner = window.grown(reach - lattice.steps[0])
    left = view.sharpest_line(box._replace(right=inner.left), axis=0) or box.left
    right = view.sharpest_line(box._replace(left=inner.right), axis=0) or box.right
    # JPEG's blocks make upright edges too, but they have paper on both sides.
    is_framed = _is_plain(view, box._replace(right=left)) and _is_plain(view, box._replace(left=right))
    return (Box(left, top, right, bottom) if is_framed else box._replace(top=top, bottom=bottom)).within(box)


def _is_plain(view: View, box: Box) -> bool:
    levels = box.of(view.grey)
    return not levels.size or bool(np.ptp(np.percentile(levels, (15, 85))) < STEEP / 2)
