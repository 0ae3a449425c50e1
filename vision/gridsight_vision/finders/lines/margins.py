"""Rows at a square board's rim that its lines misjudge: overhangs, panels, and ruled clues."""

from itertools import product

import numpy as np

from gridsight_vision.arrays import Mask
from gridsight_vision.finders.lines.areas import Areas
from gridsight_vision.finders.lines.evidence import Evidence
from gridsight_vision.finders.lines.profiles import ACROSS
from gridsight_vision.finders.numeric import median

_BY_CHANCE = 0.001
"""Rows whose emptiness is less likely than this, given the glyphs in the others, hold no cells."""
_BLOCK = 60
"""In grey levels, from a block to the cell beside it. No shadow's edge is as steep."""
_BANK = 0.125
"""That step is measured this many pitches from the side."""
_FIGURE = 0.4
"""A block's slash or sums have this share of that step. The grain of a table has less."""
_FEWEST_BLOCKS = 3
_SMALLEST_RINGED = 6
"""The rows of a board of four, and of its clues."""
_FEW_CLUES, _ALL_CLUES = 0.3, 0.9
"""Shares of a ring with a glyph: if it has a colour of its own, and if it has not."""
_OWN_COLOUR = 15
"""In levels."""

_FEWEST_WITHIN_BANDS = 5
"""Of the board within the bands."""
_FULL_ROW = 0.85
"""The share of a band's innermost row that shows a glyph. A few clues are dimmed, or are a blank for 0."""
_MOST_GAPS = 0.05
"""A stack has no gaps, so few of a band's glyphs have none on their inner side."""
_UNPLAYED = 0.02
"""A board with more glyphs, and one row of clues, may be one of blocks and sums."""
_PLAYED, _RAGGED = 0.75, 0.6
"""The most of a board that crosses mark, and of a band's outermost row that stacks reach. A board that is
filled in but for one corner has more."""
_MOST_IN_CORNER = 0.3
"""The share of the corner between the bands that a title or a preview may mark."""
_GLYPH = 40
"""In grey levels."""


def overhangs(areas: Areas, board: Mask) -> Mask:
    """The open outer rows that only the ends of overlong lines make. They are empty, and may be the page."""
    evidence, window = areas.evidence, areas.evidence.window
    found = np.zeros_like(board)
    for rim in window.rims(board):
        row = rim & board
        found |= row & (evidence.closed[row].mean() < 0.5 and not evidence.marked[row].any())
    rest = board & ~found
    if not (found.any() and rest.any()):
        return np.zeros_like(board)
    unlikely = (1 - evidence.marked[rest].mean()) ** found.sum() < _BY_CHANCE
    return np.asarray(found & (unlikely or (areas.tinted & areas.bare)[found].all()))


def panels(areas: Areas, board: Mask) -> Mask:
    """Two or more outer rows that are all dark, with few closed cells. No solution is shaded so."""
    evidence, window = areas.evidence, areas.evidence.window
    found = np.zeros_like(board)
    if not (board & areas.solid & ~evidence.closed).any():
        return found
    for side in range(4):
        rest, rows = board, 0
        while rest.any() and areas.solid[row := window.rims(rest)[side] & rest].all():
            if evidence.seeded[row].any() or evidence.closed[row].mean() > 0.5:
                break
            rest, rows = rest & ~row, rows + 1
        found |= board & ~rest & (rows > 1)
    return found


def with_clue_blocks(areas: Areas, board: Mask) -> Mask:
    """Adds the dark blocks that hold the sums before runs of cells. No line may part them."""
    evidence, window = areas.evidence, areas.evidence.window
    open_cells = board & ~areas.solid
    # A block fills its corners, and a disc does not.
    banks = evidence.profiles.greys[[0, -1]][..., np.searchsorted(ACROSS, (-_BANK, _BANK))]
    step = (np.ptp(banks, axis=2).max(axis=0)[window.sides] * window.beside(open_cells)).max(axis=1)
    blocks = areas.solid & (step > _BLOCK) & (evidence.interiors.figures > _FIGURE * step)
    box = window.box(open_cells)
    if (blocks & box).sum() < _FEWEST_BLOCKS:
        return board
    heads = [window.beside(open_cells)[:, side] & ~box for side in range(4)]
    headed = np.array([2 * blocks[row].sum() > row.sum() for row in heads])
    if not (headed & np.roll(headed, 1)).any():
        return board
    whole = window.box(np.any([board, *(heads[side] for side in np.flatnonzero(headed))], axis=0))
    return board | (whole & areas.solid)


def clue_ring(areas: Areas, board: Mask) -> Mask:
    """The boxes of outside clues all round a board, and the bare corners between them."""
    evidence, window = areas.evidence, areas.evidence.window
    nothing = np.zeros_like(board)
    if np.ptp(window.positions[board], axis=0).min() + 1 < _SMALLEST_RINGED:
        return nothing
    rims = np.sum(window.rims(board), axis=0)
    ring, corners, within = rims == 1, rims == 2, window.box(board) & (rims == 0)
    marked, colour = evidence.marked, evidence.interiors.colour
    if not board[ring | within].all() or marked[corners].any():
        return nothing
    has_own_colour = all(
        (np.abs(colour[ring] - median(colour[others], axis=0)).max(axis=1) > _OWN_COLOUR).all()
        for others in (within, corners)
    )
    is_fuller = marked[within].mean() < _ALL_CLUES < marked[ring].mean()
    return np.asarray((rims > 0) & (is_fuller or (has_own_colour and marked[ring].mean() > _FEW_CLUES)))


def clue_bands(evidence: Evidence, board: Mask) -> Mask:
    """The positions of the bands and of their corner, if the board has such, whichever way up it lies."""
    window = evidence.window
    box = window.box(board)
    shape = np.ptp(window.positions[box], axis=0) + 1
    places = np.flatnonzero(box).reshape(shape)
    glyphs = board & evidence.marked & (evidence.interiors.figures > _GLYPH)
    for turns in range(4):
        turned = np.rot90(places, turns)
        if depths := _depths(glyphs[turned]):
            bands = box.copy()
            bands[turned[depths[0] :, depths[1] :]] = False
            return bands
    return np.zeros_like(board)


def _depths(glyphs: Mask) -> tuple[int, int] | None:
    """How many rows at the top and columns at the left are clues."""
    flaws = {}
    for top, left in product(_possible_depths(glyphs), _possible_depths(glyphs.T)):
        bands = [band for band in (glyphs[:top, left:], glyphs[top:, :left].T) if band.size]
        corner = glyphs[:top, :left]
        if not bands or corner.sum() > _MOST_IN_CORNER * corner.size or not all(map(_is_stacked, bands)):
            continue
        are_deep = min(top, left) > 1 and all(band[0].mean() <= _RAGGED for band in bands)
        if top + left > 1 and glyphs[top:, left:].mean() < (_PLAYED if are_deep else _UNPLAYED):
            # A player's crosses can pass for one more row of clues, but then a clue stands in the corner.
            flaws[top, left] = sum((~band[-1]).sum() for band in bands) + corner[-1:, -1:].sum()
    return min(flaws, key=flaws.__getitem__, default=None)


def _possible_depths(glyphs: Mask) -> list[int]:
    """Deepest first. A band's innermost row is full in its far half, which no other band takes."""
    far = glyphs[: max(len(glyphs) - _FEWEST_WITHIN_BANDS, 0), glyphs.shape[1] // 2 :]
    return [*(np.flatnonzero(far.mean(axis=1) >= _FULL_ROW)[::-1] + 1).tolist(), 0]


def _is_stacked(band: Mask) -> bool:
    """Of [outer to inner, stack] glyphs."""
    gaps = band[:-1] & ~band[1:]
    is_used = 2 * band.any(axis=1).sum() >= len(band)  # a band is no deeper than its longest stack needs
    return bool(is_used and band[-1].mean() >= _FULL_ROW and gaps.sum() <= _MOST_GAPS * band.sum())
