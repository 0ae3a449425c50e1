"""Blocks take no number. Most are parted by a diagonal, with a sum on either side of it."""

import math
from collections.abc import Sequence
from itertools import compress

import cv2
import numpy as np

from gridsight_puzzles.board import Board
from gridsight_puzzles.places import LEFT, TOP, Place
from gridsight_vision.arrays import Floats, Mask, grey, median, median_colour, quantile, strength
from gridsight_vision.detectors.margins import have_ink
from gridsight_vision.networks import CROP, SUM_SHIFTS, Label
from gridsight_vision.observation import Observation, once

_SHIFTS = {LEFT: np.add(SUM_SHIFTS["across"], (-1, 0)), TOP: np.add(SUM_SHIFTS["down"], (0, -1))}
"""From a cell's own label to the sum that stands beyond that side of it."""
_BEFORE = {LEFT: np.array([(-1.2, -0.4), (-0.62, 0.2)]), TOP: np.array([(-0.4, -1.2), (0.2, -0.62)])}
"""In pitches from a run's first cell: where its sum must have some ink."""
_FEWEST_RUNS, _WITNESSES = 6, 10
_LEGIBLE = 0.95
_NEARLY_FULL = 0.9
"""A grid that fills this share of its bounds was drawn as a rectangle, and not with a ragged outline."""
_DARK_FILL = 0.86
"""Of the lightest cell beside it."""
_DEEP_SHADE = 100
"""The grey level of paper in deep shade."""
_NEAR_RIM = slice(CROP // 8, -CROP // 8 + 1, 2)
_OTHER_FILL = 0.13
"""A block differs from the cell beside it by this share of the lighter of the two. Shadows change slowly."""
_FAINTEST_TINT = 0.04
"""Where the blocks with sums differ by less than that, but by this much, the plain ones do as they do."""


def sums_before(observation: Observation, starts: Sequence[Place]) -> list[Label]:
    found: dict[Place, Label] = {}
    for side, (x, y) in _SHIFTS.items():
        places = [start for start in starts if start.side == side]
        found |= zip(places, observation.labels_at((place.cells[0] for place in places), (x, y)), strict=True)
    return [found[start] for start in starts]


def has_legible_sums(observation: Observation) -> bool:
    """On its side, a board may seem to have sums too, but few of them can be read."""
    labels = sums_before(observation, plain_sums(observation))
    return sum(label.probability > _LEGIBLE for label in labels) >= _FEWEST_RUNS


@once
def plain_sums(observation: Observation) -> list[Place]:
    """Of some runs that follow a block, those with a sum in it. None, unless most of them have one."""
    seeming, is_parted = _seem_blocks(observation), observation.trait("falling") > 0.5
    starts = _run_starts(observation, seeming)
    # A shadow makes open cells seem blocks, so the runs that follow a diagonal are the better witnesses.
    best = [s for s in starts if (block := _before(observation, s)) is not None and is_parted[block]]
    starts = best if len(best) >= _FEWEST_RUNS else starts
    if len(starts) < _FEWEST_RUNS:
        return []
    some = starts[:: -(-len(starts) // _WITNESSES)]
    inked: list[Place] = []
    for side, box in _BEFORE.items():
        places = [start for start in some if start.side == side]
        inked += compress(places, have_ink(observation, [place.cells[0] for place in places], box)[0])
    summed = _with_sums(observation, inked) if len(inked) > len(some) / 2 else []
    return summed if len(summed) > len(some) / 2 else []


@once
def are_blocks(observation: Observation) -> Mask:
    """A cell that follows a sum is open. So is any that it reaches with no step in colour and no diagonal."""
    seeming, is_parted = _seem_blocks(observation), observation.trait("falling") > 0.5
    # An open cell at a shadow's edge may seem a block, so whatever follows a diagonal is tried too.
    after = (s for s in _run_starts(observation, is_parted) if _before(observation, s) is not None)
    starts = {*_run_starts(observation, seeming), *after}
    summed = _without_captions(observation, _with_sums(observation, sorted(starts)))
    if not (known := sorted({start.cells[0] for start in summed})):
        return seeming
    board, fills = observation.grid.board, _fills(observation).tolist()

    def step(a: int, b: int) -> float:
        return float(abs(fills[a] - fills[b]) / max(fills[a], fills[b], _DEEP_SHADE))

    holders = ((start.cells[0], _before(observation, start)) for start in summed)
    to_block = float(median([step(cell, block) for cell, block in holders if block is not None] or [0]))
    least = min(_OTHER_FILL, to_block / 2) if to_block > _FAINTEST_TINT else _OTHER_FILL
    level = Board.graph(len(board), (pair for pair in board.edges if step(*pair) < least))
    patches = level.clusters(np.flatnonzero(~is_parted).tolist())
    open_cells = [cell for patch in patches if not patch.isdisjoint(known) for cell in patch]
    return ~np.isin(np.arange(len(board)), open_cells)


def _without_captions(observation: Observation, summed: list[Place]) -> list[Place]:
    """A number beside the grid is no sum if the cell after it has the blocks' colour, and not the others'."""
    within = [start for start in summed if _before(observation, start) is not None]
    if len(within) < len(summed) / 2 or not within:
        return summed
    fills = _fills(observation)
    block = median([fills[_before(observation, start)] for start in within])
    paper = median([fills[start.cells[0]] for start in within])
    is_open = np.abs(fills - paper) <= np.abs(fills - block) + _FAINTEST_TINT * _DEEP_SHADE
    return [start for start in summed if start in within or is_open[start.cells[0]]]


def _before(observation: Observation, start: Place) -> int | None:
    return observation.grid.board.across[start.cells[0]][start.side or 0]


def _seem_blocks(observation: Observation) -> Mask:
    """Those with a diagonal, and on light paper those much darker than the cells around them."""
    board, fills = observation.grid.board, _fills(observation)
    rows, cols = np.subtract(board.cells, board.origin).T
    lightness = np.zeros(board.span, np.float32)
    lightness[rows, cols] = fills
    paper = cv2.dilate(lightness, np.ones((3, 3)))[rows, cols]
    is_dark = (fills < _DARK_FILL * paper) & (paper > _DEEP_SHADE)
    return np.asarray(
        (observation.trait("falling") > 0.5)
        | is_dark
        | ((paper < _DEEP_SHADE) & (median(fills) > _DEEP_SHADE))
    )


@once
def _fills(observation: Observation) -> Floats:
    """Grey levels near the rims, as sums may stand in white discs. A dark theme is made light."""
    crops = observation.crops[:, _NEAR_RIM, _NEAR_RIM]
    rims = [crops[:, 0], crops[:, -1], crops[:, :, 0], crops[:, :, -1]]
    fills, is_parted = (
        quantile(grey(np.concatenate(rims, axis=1)), 0.4, axis=1),
        observation.trait("falling") > 0.5,
    )
    paper, block = (float(median(fills[which])) for which in (~is_parted, is_parted))
    is_dark_theme = paper < min(_DEEP_SHADE, block - _OTHER_FILL * _DEEP_SHADE)
    return np.asarray(255 - fills if is_dark_theme else fills)


def _run_starts(observation: Observation, is_block: Mask) -> list[Place]:
    board = observation.grid.board
    if board.is_rectangle and not is_block.any():
        return []
    return [
        Place((cell,), side)
        for cell in np.flatnonzero(~is_block).tolist()
        for side in _SHIFTS
        if (before := board.across[cell][side]) is None or is_block[before]
    ]


def _with_sums(observation: Observation, starts: Sequence[Place]) -> list[Place]:
    labels = sums_before(observation, starts)
    return [start for start, label in zip(starts, labels, strict=True) if label.text.isdigit()]


def beside_lost_cells(observation: Observation) -> list[int]:
    """The open cells next to a gap in a nearly full rectangle, if it has their colour and not a block's."""
    grid, is_block = observation.grid, are_blocks(observation)
    board, whole = grid.board, grid.with_rim
    if board.is_rectangle or len(board) < _NEARLY_FULL * math.prod(board.span) or not is_block.any():
        return []
    at = np.subtract(whole.board.cells[len(board) :], board.origin)
    gaps = (np.flatnonzero(((at >= 0) & (at < board.span)).all(axis=1)) + len(board)).tolist()
    colours = median_colour(observation.sampler.cells(whole.only(gaps), CROP // 4))
    block = median(observation.colours[is_block], axis=0)
    return sorted(
        {
            cell
            for gap, colour in zip(gaps, colours, strict=True)
            for cell in whole.board.neighbours[gap]
            if cell < len(board) and not is_block[cell]
            if strength(colour - observation.colours[cell]) < strength(colour - block)
        }
    )
