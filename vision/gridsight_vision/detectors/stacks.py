"""Stacks of numbers above a rectangle of squares and to its left: several to a line, at any spacing."""

from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

import cv2
import numpy as np

from gridsight_puzzles.places import LEFT, TOP, Place
from gridsight_vision.arrays import Floats, Mask, median, quantile
from gridsight_vision.detectors.bands import PITCH, band_ink
from gridsight_vision.detectors.margins import cells_along, have_ink
from gridsight_vision.networks import Glyph, alone_on_white, read_glyphs
from gridsight_vision.observation import Observation, once

_SMALLEST = 4
"""The fewest rows and columns of such a board."""
_DEEPEST = 16
"""Pitches from the grid to the furthest clue."""
_STRAY_NUMBERS = 0.1
"""The share of a board's cells in which a player's marks may pass for numbers."""
_CLUE_LINE = 0.4
"""A line of a grid with numbers in this share of its far half holds clues."""
_WRITTEN = 0.7
"""Of the lines of each band. Some puzzles print nothing beside an empty line."""
_LEGIBLE = 0.4
"""Clues are small and may be dimmed, so less than even odds will do to count one."""
_INKED = 0.45
"""Of the strongest ink close by: where a stroke ends."""
_IN_LINE, _BETWEEN_LINES = 0.35, 0.4
"""In pitches from the middle of a line: a clue lies within the first, and a box's side beyond the second."""
_SLIVER = 0.4
"""In pitches. What lies between two lines, and is narrower than this, is left of a box."""
_SPECK_SIZE, _SPECK_AREA = 0.3, 0.2
"""Of a digit's height, and of a thin digit's area."""
_NEXT_NUMBER = 0.7
"""Ink that runs on for this share of a digit's height holds one more number."""
_HEIGHTS = (0.2, 0.95)
"""Of a digit, in pitches."""
_SHORT, _TALL = 0.6, 1.45
"""Beside the usual height: two digits may be set smaller than one."""
_FIRST_GAP, _GAP = 1.4, 1.05
"""Pitches. After a wider gap, what follows is no clue."""
_ABOVE = np.array([(-0.4, -0.7 - _FIRST_GAP), (0.4, -0.65)])
_FIRST_PLACE = {TOP: _ABOVE, LEFT: _ABOVE[:, ::-1]}
"""In pitches from the centre of an outermost cell: where some of its nearest clue must lie."""
_BLUR, _HAIRLINE = PITCH // 7 | 1, 0.65
"""What is left of a line is thinner than this share of a digit's stroke."""


class Printed(NamedTuple):
    """Ink that stands apart: in a row a digit, or two that touch, and in a column a number."""

    near: float
    far: float
    """From the grid, in heights of a digit."""
    glyph: Glyph


Stacks = dict[Place, list[Printed]]
"""What stands beyond each side of the top and the left, from the grid outwards."""


class _Patch(NamedTuple):
    near: int
    far: int
    ink: Floats


@once
def stacks_beside(observation: Observation) -> Stacks:
    """Empty unless the grid has no numbers, and most of its rows and columns have some before them."""
    board, stacks = observation.grid.board, Stacks()
    if not board.is_rectangle or min(board.span) < _SMALLEST:
        return {}
    if _are_numbers(observation.first_glance).mean() > _STRAY_NUMBERS:
        return {}
    cells_on = {side: cells_along(board, side) for side in (TOP, LEFT)}
    if any(
        have_ink(observation, cells_on[side], box).mean() < _WRITTEN for side, box in _FIRST_PLACE.items()
    ):
        return {}
    for side, length in ((TOP, board.span[0]), (LEFT, board.span[1])):
        depth = min(length // 2 + 3, _DEEPEST)
        lines = _printed_in(band_ink(observation.sampler.picture, observation.grid, side, depth), side)
        if not lines or _are_numbers([line[0].glyph for line in lines if line]).sum() < _WRITTEN * len(lines):
            return {}
        stacks |= {Place((cell,), side): line for cell, line in zip(cells_on[side], lines, strict=True)}
    return stacks


def deep_stacks(observation: Observation) -> list[Place]:
    """Those that are too long to be one number."""
    digits = {TOP: 1, LEFT: len(str(observation.grid.board.span[-1]))}
    return [
        place
        for place, line in stacks_beside(observation).items()
        if _are_numbers([printed.glyph for printed in line]).sum() > digits[place.side or TOP]
    ]


def within_its_stacks(observation: Observation) -> Observation | None:
    """Stacks in boxes or strips are found as part of the grid. This is the rest, if it looks like that."""
    board = observation.grid.board
    if board.tiling != "square" or min(board.span) < _SMALLEST:
        return None
    at = np.subtract(board.cells, board.origin)
    numbers, rows, cols = np.zeros(board.span, bool), *board.span
    numbers[tuple(at.T)] = _are_numbers(observation.first_glance)
    top, left = (
        int(np.flatnonzero([True, *(shares > _CLUE_LINE)])[-1])
        for shares in (numbers[:, cols // 2 :].mean(axis=1), numbers[rows // 2 :].mean(axis=0))
    )
    if not (top or left) or min(rows - top, cols - left) < _SMALLEST:
        return None
    inner = observation.only(np.flatnonzero((at >= (top, left)).all(axis=1)).tolist())
    return inner if numbers[top:, left:].mean() <= _STRAY_NUMBERS and stacks_beside(inner) else None


def _are_numbers(glyphs: list[Glyph]) -> Mask:
    return np.array([glyph.text.isdigit() and glyph.legibility > _LEGIBLE for glyph in glyphs])


def _printed_in(ink: Floats, side: int) -> list[list[Printed]]:
    """For each line of a band. Empty if nothing in it has the size of a digit."""
    ink, height = _without_specks(ink, side)
    if not height:
        return []
    # Each line as [across, outwards].
    strips = (ink if side == LEFT else ink.T)[:, ::-1]
    lines = [list(_patches(strip, height, side)) for strip in np.split(strips, len(strips) // PITCH)]
    if sum(map(bool, lines)) < _WRITTEN * len(lines):
        return []
    glyphs = iter(read_glyphs(np.array([alone_on_white(patch.ink) for line in lines for patch in line])))
    return [
        [
            Printed(near / height, far / height, glyph)
            for (near, far, _), glyph in zip(line, read, strict=True)
        ]
        for line, read in ((line, list(islice(glyphs, len(line)))) for line in lines)
    ]


def _without_specks(ink: Floats, side: int) -> tuple[Floats, float]:
    """The ink without what is left of boxes, and the height of a digit in pixels."""
    _, labels, stats, middles = cv2.connectedComponentsWithStats((ink > _INKED).astype(np.uint8))
    _, _, widths, heights, areas = stats.T
    outward = int(side == TOP)
    is_near = middles[:, outward] > ink.shape[1 - outward] - _FIRST_GAP * PITCH
    aside = np.abs(middles[:, 1 - outward] / PITCH % 1 - 0.5)
    is_likely = (
        is_near & (aside < _IN_LINE) & (heights > _HEIGHTS[0] * PITCH) & (heights < _HEIGHTS[1] * PITCH)
    )
    if not is_likely.any():
        return ink, 0
    height = float(median(np.repeat(heights[is_likely], areas[is_likely])))
    is_sliver = (aside > _BETWEEN_LINES) & ((heights if side == LEFT else widths) < _SLIVER * PITCH)
    weights = _weights(ink, labels)
    is_sliver |= weights < _HAIRLINE * median(weights[is_likely])
    is_speck = (np.maximum(widths, heights) < _SPECK_SIZE * height) | (
        areas < _SPECK_AREA * quantile(areas[is_likely], 0.25)
    )
    is_kept = ~(is_sliver | is_speck)
    is_kept[0] = False
    return ink * cv2.dilate(is_kept[labels].astype(np.uint8), np.ones((3, 3), np.uint8)), height


def _weights(ink: Floats, labels: cv2.typing.MatLike) -> Floats:
    """How thick the strokes of each blob are, as the mean of its ink when blurred."""
    is_ink = labels > 0
    blurred, owners = cv2.blur(ink, (_BLUR, _BLUR))[is_ink], labels[is_ink]
    return np.asarray(np.bincount(owners, blurred) / np.maximum(np.bincount(owners), 1))


def _patches(strip: Floats, height: float, side: int) -> Iterator[_Patch]:
    """Outwards from the grid, as long as what is met has the height of a digit."""
    reach = _FIRST_GAP * PITCH
    for near, far in _stretches(strip, height if side == TOP else np.inf):
        part = strip[:, near:far]
        across = np.flatnonzero(part.max(axis=1) > _INKED)
        part = part[across[0] : across[-1] + 1, ::-1]
        upright = part if side == LEFT else part.T
        if near > reach or (len(upright) > _TALL * height and reach != _FIRST_GAP * PITCH):
            return
        if _SHORT * height <= len(upright) <= _TALL * height:
            reach = far + _GAP * PITCH
            yield _Patch(near, far, upright)


def _stretches(strip: Floats, length: float) -> Iterator[tuple[int, int]]:
    """Where there is ink. Numbers that touch each other are parted at about that length."""
    edges = np.flatnonzero(np.diff(np.r_[0, strip.max(axis=0) > _INKED, 0]))
    for near, far in edges.reshape(-1, 2).tolist():
        count = max(int((far - near) / length + 1 - _NEXT_NUMBER), 1)
        yield from pairwise(np.linspace(near, far, count + 1).round().astype(int).tolist())
