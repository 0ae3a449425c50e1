"""Rows at a square board's rim that its lines misjudge: overhangs, panels, clue blocks and boxed clues."""

import numpy as np

from gridsight_vision.arrays import Mask
from gridsight_vision.finders.lines.areas import Areas
from gridsight_vision.finders.lines.profiles import ACROSS
from gridsight_vision.finders.ranks import median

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


def overhangs(areas: Areas, board: Mask) -> Mask:
    """The open outer rows that only the ends of overlong lines make. They are empty, and may be the page."""
    survey, window = areas.survey, areas.survey.window
    found = np.zeros_like(board)
    for rim in window.rims(board):
        row = rim & board
        found |= row & (survey.closed[row].mean() < 0.5 and not survey.marked[row].any())
    rest = board & ~found
    if not (found.any() and rest.any()):
        return np.zeros_like(board)
    unlikely = (1 - survey.marked[rest].mean()) ** found.sum() < _BY_CHANCE
    return np.asarray(found & (unlikely or (areas.tinted & areas.bare)[found].all()))


def panels(areas: Areas, board: Mask) -> Mask:
    """Two or more outer rows that are all dark, with few closed cells. No solution is shaded so."""
    survey, window = areas.survey, areas.survey.window
    found = np.zeros_like(board)
    if not (board & areas.solid & ~survey.closed).any():
        return found
    for side in range(4):
        rest, rows = board, 0
        while rest.any() and areas.solid[row := window.rims(rest)[side] & rest].all():
            if survey.seeded[row].any() or survey.closed[row].mean() > 0.5:
                break
            rest, rows = rest & ~row, rows + 1
        found |= board & ~rest & (rows > 1)
    return found


def with_clue_blocks(areas: Areas, board: Mask) -> Mask:
    """Adds the dark blocks that hold the sums before runs of cells. No line may part them."""
    survey, window = areas.survey, areas.survey.window
    open_cells = board & ~areas.solid
    # A block fills its corners, and a disc does not.
    banks = survey.profiles.greys[[0, -1]][..., np.searchsorted(ACROSS, (-_BANK, _BANK))]
    step = (np.ptp(banks, axis=2).max(axis=0)[window.sides] * window.beside(open_cells)).max(axis=1)
    blocks = areas.solid & (step > _BLOCK) & (survey.interiors.figures > _FIGURE * step)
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
    survey, window = areas.survey, areas.survey.window
    nothing = np.zeros_like(board)
    if np.ptp(window.positions[board], axis=0).min() + 1 < _SMALLEST_RINGED:
        return nothing
    rims = np.sum(window.rims(board), axis=0)
    ring, corners, within = rims == 1, rims == 2, window.box(board) & (rims == 0)
    marked, colour = survey.marked, survey.interiors.colour
    if not board[ring | within].all() or marked[corners].any():
        return nothing
    has_own_colour = all(
        (np.abs(colour[ring] - median(colour[others], axis=0)).max(axis=1) > _OWN_COLOUR).all()
        for others in (within, corners)
    )
    is_fuller = marked[within].mean() < _ALL_CLUES < marked[ring].mean()
    return np.asarray((rims > 0) & (is_fuller or (has_own_colour and marked[ring].mean() > _FEW_CLUES)))
