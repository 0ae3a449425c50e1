"""Numbers that stand outside a rectangle of squares, in line with its rows and columns."""

import math
from collections.abc import Sequence
from itertools import compress, pairwise

import numpy as np

from gridsight_puzzles.board import Board
from gridsight_puzzles.places import Place
from gridsight_vision.arrays import Floats, Mask, extremes, strength
from gridsight_vision.networks import BLANK, CROP, EMPTY, Glyph, read_glyphs
from gridsight_vision.observation import Observation, once

_OUTWARD = np.array([(0, -1), (1, 0), (0, 1), (-1, 0)])
"""For each side of a square, as (x, y)."""
_NEAR, _FAR = 1.0, (0.85, 1.25, 1.5, 1.75, 2.0, 2.2)
"""Pitches from the centre of the nearest cell."""
_FEW_GIVENS, _HARDLY_ANY = 0.3, 0.2
"""Of the cells. With more than few the clues are not outside, and with more than hardly any not far off."""
_SMALLEST, _LARGEST = 4, 9
"""The sides of such a board."""
_SURE = 0.8
_FEWEST_NAMES, _MOST_NAMES = 5, 0.7
"""So many numbers that count up, and this share of a row's, are the names of the lines and no clues."""
_CELL = np.array([(-0.5, -0.5), (0.5, 0.5)])
_NO_SHIFT = np.zeros((1, 2))
_CLEAR = 0.6
"""Of a cell's width. Every glyph reaches inside this, and no line of the grid does."""
_GLANCE = 16
"""Samples each way: enough to meet some stroke of any glyph."""
_GRAIN, _FAINTEST = 0.08, 6
"""Photographed paper varies by this share of its brightness, and a JPEG's by so many levels."""


def outside_numbers(observation: Observation) -> list[Place]:
    return [place for place, glyph in outside_glyphs(observation).items() if _sureness(glyph) > _SURE]


def has_numbers_close_by(observation: Observation) -> bool:
    """Further off, captions and keys may chance to line up with the board."""
    for place in outside_numbers(observation):
        [[glyph]] = _rows(observation, list(place.cells), place.side or 0, [_NEAR])
        if _sureness(glyph) > _SURE and glyph.text == outside_glyphs(observation)[place].text:
            return True
    return False


@once
def outside_glyphs(observation: Observation) -> dict[Place, Glyph]:
    """What stands beyond each side of the outline, if it may be clues: not a keypad, nor the rows' names."""
    board, found = observation.grid.board, dict[Place, Glyph]()
    givens = sum(glyph.text != EMPTY for glyph in observation.glyphs)
    looks_far = givens <= _HARDLY_ANY * len(board) and board.span[0] == board.span[1] <= _LARGEST
    telling = 0
    reaches = (_NEAR, *_FAR) if looks_far else (_NEAR,)
    for side in range(len(_OUTWARD)):
        cells = cells_along(board, side)
        rows = dict(zip(reaches, _rows(observation, cells, side, reaches), strict=True))
        reach = max(rows, key=lambda reach: (_count(rows[reach], len(cells)), _count(rows[reach])))
        best = rows[reach]
        # A keypad, or the next puzzle on the page, goes on beyond its first row.
        [beyond] = _rows(observation, cells, side, [reach + 1]) if _count(best) and reach <= _NEAR else [[]]
        if not _count_up(best) and 2 * _count(beyond, max(len(cells), _LARGEST)) <= max(_count(best), 2):
            found |= {Place((cell,), side): glyph for cell, glyph in zip(cells, best, strict=True)}
            # A keypad or a caption lies on one side, and seldom close by and in no order.
            telling += bool(_count(best)) * (2 if reach <= _NEAR and not _rise(best) else 1)
    return found if telling >= 2 else {}


def totals_beyond(observation: Observation, sides: tuple[int, ...], highest: int) -> dict[Place, Glyph]:
    """The row of glyphs, beyond one of these sides, that has most numbers up to `highest`."""
    rows = []
    for side in sides:
        cells = cells_along(observation.grid.board, side)
        places = [Place((cell,), side) for cell in cells]
        for glyphs in _rows(observation, cells, side, (_NEAR, *_FAR[:3])):
            sureness = sum(
                _sureness(each) for each in glyphs if each.text.isdigit() and int(each.text) <= highest
            )
            rows.append((sureness * (not _count_up(glyphs)), dict(zip(places, glyphs, strict=True))))
    return max(rows, key=lambda row: row[0])[1]


def within_its_clues(observation: Observation) -> Observation | None:
    """Outside clues in boxes are found as part of the grid. This is the rest, if the grid looks like that."""
    board = observation.grid.board
    if board.tiling != "square" or not _SMALLEST + 2 <= board.span[0] == board.span[1] <= _LARGEST + 2:
        return None
    ends = np.isin(np.subtract(board.cells, board.origin), (0, board.span[0] - 1)).sum(axis=1)
    is_number = np.array([_sureness(glyph) > _SURE for glyph in observation.glyphs])
    inner, ring, corners = (is_number[ends == count] for count in range(3))
    if (
        len(inner) < (board.span[0] - 2) ** 2
        or corners.any()
        or not inner.mean() <= _FEW_GIVENS < ring.mean()
    ):
        return None
    return observation.only(np.flatnonzero(ends == 0).tolist())


def have_ink(observation: Observation, cells: list[int], box: Floats, shifts: Floats = _NO_SHIFT) -> Mask:
    """[shift, cell]: a quick look at a box about each of these cells, to spare the networks bare paper."""
    grid = observation.grid
    frames = grid.frames[cells]
    middles = grid.centres[cells] + ((shifts + box.mean(axis=0)) @ frames).swapaxes(0, 1)
    axes = np.tile((box[1] - box[0])[:, None] * frames, (len(shifts), 1, 1))
    darkest, lightest = extremes(observation.sampler.patches(middles.reshape(-1, 2), axes, _GLANCE, _GLANCE))
    is_inked = strength(lightest - darkest) > np.maximum(_GRAIN * strength(lightest), _FAINTEST)
    return np.asarray(is_inked.reshape(len(shifts), len(cells)))


def _rows(
    observation: Observation, cells: list[int], side: int, reaches: Sequence[float]
) -> list[list[Glyph]]:
    """The glyphs that stand at each of these distances from the cells' centres, across that side."""
    shifts = np.outer(reaches, _OUTWARD[side])
    is_inked = have_ink(observation, cells, _CELL * _CLEAR, shifts)
    crops = [
        observation.sampler.boxes(observation.grid, list(compress(cells, row)), _CELL + shift, (CROP, CROP))
        for row, shift in zip(is_inked, shifts, strict=True)
        if row.any()
    ]
    glyphs = iter(read_glyphs(np.concatenate(crops)) if crops else ())
    return [[next(glyphs) if has_ink else BLANK for has_ink in row] for row in is_inked.tolist()]


def cells_along(board: Board, side: int) -> list[int]:
    """Those that have this side on the outline, in reading order."""
    cells = (cell for cell, across in enumerate(board.across) if across[side] is None)
    return sorted(cells, key=board.cells.__getitem__)


def _sureness(glyph: Glyph) -> float:
    """That it is a printed number."""
    return glyph.text.isdigit() * glyph.legibility * (1 - glyph.handwritten)


def _count(row: list[Glyph], highest: float = math.inf) -> int:
    return round(
        sum(_sureness(glyph) for glyph in row if glyph.text.isdigit() and int(glyph.text) <= highest)
    )


def _rise(row: list[Glyph]) -> bool:
    numbers = [int(glyph.text) for glyph in row if _sureness(glyph) > _SURE]
    return all(a < b for a, b in pairwise(numbers))


def _count_up(row: list[Glyph]) -> bool:
    """Whether most are 1, 2, 3... from either end. Clues may be so too, but only on a small board."""
    numbers = [(index, int(glyph.text)) for index, glyph in enumerate(row) if _sureness(glyph) > _SURE]
    starts = [[number - step * index for index, number in numbers] for step in (1, -1)]
    most = max((each.count(start) for each in starts for start in each), default=0)
    return most >= max(_FEWEST_NAMES, _MOST_NAMES * len(numbers))
