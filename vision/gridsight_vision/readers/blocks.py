"""Blocks that may hold a number. The numbered ones show what colour a block is."""

import math
from collections.abc import Iterator

import numpy as np

from gridsight_puzzles.marks.count import NUMBERS, PLAIN
from gridsight_puzzles.puzzle import in_cell
from gridsight_vision.arrays import Floats, median
from gridsight_vision.detectors.looks import looks_of, printed_numbers
from gridsight_vision.networks import EMPTY
from gridsight_vision.readers.contents import Contents, Meaning, read_contents, with_contents
from gridsight_vision.readers.subject import Subject
from gridsight_vision.reading import Reading, ranked, weighed

_MEANINGS = {EMPTY: Meaning("clue", PLAIN)} | {str(number): Meaning("clue", number) for number in NUMBERS}
_NOISE = 5.0
"""In Lab units: how far one colour strays on a screen."""
_LEAST_CONTRAST = 16.0
"""A tint behind a clue differs less from the paper."""
_SHADED = 14.0
"""Light changes a block by less than this. What differs more is paper in a shadow."""
_CLEAR_GAP = 1.6
"""The nearest open cell is this many times as far from the blocks' colour as any block."""
_FEW = 3
"""So many cells of a colour that is nearer a block's than the paper's may be blocks, selected or in error."""
_IS_A_BLOCK = 0.6
"""The probability that such a cell is one."""
_NO_CLEAR_GAP = 0.1
"""The odds of a board whose blocks are hard to tell from its open cells."""
_MISREAD = 0.1
"""The share of the numbers that may be read as too high, or stand on no block."""
_ALL_NUMBERED = 0.1
"""The odds that no block is plain."""


def read_blocks(subject: Subject, reading: Reading) -> Iterator[Reading]:
    observation = subject.observation
    if np.ptp(observation.colours, axis=0).max() < _LEAST_CONTRAST:  # all cells are of one colour
        return
    numbers = printed_numbers(observation)
    if not numbers or sum(number not in NUMBERS for number in numbers.values()) > _MISREAD * len(numbers):
        return
    looks = looks_of(observation)
    offsets = looks.fills - median(looks.fills[list(numbers)], axis=0)
    if median(offsets[:, 0]) > _LEAST_CONTRAST:  # on light paper, a block in a shadow is only darker
        offsets[:, 0] = offsets[:, 0].clip(0)
    distances = np.linalg.norm(offsets, axis=1)
    numbered = np.sort(distances[list(numbers)])[math.ceil((1 - _MISREAD) * (len(numbers) - 1))]
    furthest, nearest = _widest_gap(distances, float(numbered))
    if nearest < max(_LEAST_CONTRAST, furthest + _NOISE):
        return
    is_block = distances <= furthest
    read = read_contents(observation.glyphs, _MEANINGS)
    choices = {cell: read.choices[cell] for cell in np.flatnonzero(is_block).tolist()}
    between = np.flatnonzero(~is_block & (distances < median(distances[~is_block]) / 2)).tolist()
    for cell in between if len(between) <= _FEW else ():
        choices[cell] = ranked(
            [(read.choices[cell][0].mark, _IS_A_BLOCK), (in_cell("clue", cell, None), 1 - _IS_A_BLOCK)]
        )
    plain = [cell for cell, (best, *_) in choices.items() if best.mark.value == PLAIN]
    unread = {
        cell for cell in choices if cell in read.unreadable or (cell in plain and looks.is_marked[cell])
    }
    reading = with_contents(reading, Contents(tuple(choices.values()), tuple(sorted(unread))))
    if nearest + _NOISE < _CLEAR_GAP * (furthest + _NOISE):
        reading = weighed(reading, _NO_CLEAR_GAP, "The blocks are hard to tell from the open cells.")
    yield weighed(reading, 1.0 if plain else _ALL_NUMBERED)


def _widest_gap(distances: Floats, least: float) -> tuple[float, float]:
    """The two in a row, from `least` on, that differ by the largest factor. Zeros if there are not two."""
    ordered = np.sort(distances[distances >= least])
    if len(ordered) < 2:
        return 0.0, 0.0
    factors = (ordered[1:] + _NOISE) / (ordered[:-1] + _NOISE)
    at = int(np.argmax(factors * (ordered[:-1] <= least + _SHADED)))
    return float(ordered[at]), float(ordered[at + 1])
