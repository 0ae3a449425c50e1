"""A board's two symbols, which may be digits, fills or pictures, and the signs between them."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

import numpy as np

from gridsight_puzzles.marks.token import DIGITS, LIGHT_AND_DARK, SUN_AND_MOON
from gridsight_puzzles.puzzle import in_cell
from gridsight_vision.arrays import Floats, Mask, median, quantile
from gridsight_vision.detectors.ink import is_players, linked_groups
from gridsight_vision.detectors.looks import Looks, looks_of, printed_numbers
from gridsight_vision.lab import chroma
from gridsight_vision.networks import DOT, EMPTY
from gridsight_vision.observation import Observation
from gridsight_vision.readers.doubts import doubted_at
from gridsight_vision.readers.subject import Subject
from gridsight_vision.reading import Reading, ranked, weighed, with_choices

_ONE_FILL, _OTHER_FILL = 8.0, 18.0
"""In Lab units. A tint behind a clue differs from the paper by less than the second."""
_TINT = 2.5
"""In Lab units: the faintest tint that sets a clue apart on a screen."""
_GREY = 12.0
"""The chroma below which a fill has no colour to speak of."""
_STRAY, _MOST_STRAYS = 0.3, 4
"""The odds of each cell that holds neither symbol. With more such cells than this, it is another game."""
_MISREAD = 0.1
"""The share of the 0s and 1s that may be read as higher numbers."""
_LEGIBLE = 0.2
"""A mark is neither a 0 nor a 1 if the two together have less probability."""
_BLACK = 0.4
"""Of the paper's lightness. A shadow leaves more."""
_FEWEST = 2
"""Cells of one symbol. One alone may be a speck."""
_NOISY = 0.1
"""Where this share of the empty cells show detail, it is a photograph's noise, and no stamp."""
_ALL_CLUES = 0.3
"""The odds that what look like a player's entries are clues too."""


class _Seen(NamedTuple):
    symbols: tuple[str, ...]
    cells: list[int]
    ones: Floats
    """The probability that each of the cells holds the second symbol."""
    strays: list[int]
    is_clue: Mask
    """For each of the cells, by the look of the symbol itself."""


def read_binary(subject: Subject, reading: Reading) -> Iterator[Reading]:
    observation = subject.observation
    numbers = printed_numbers(observation)
    if sum(number > 1 for number in numbers.values()) > max(_MISREAD * len(numbers), 1):
        return
    looks = looks_of(observation)
    if {0, 1} <= set(numbers.values()):
        seen: _Seen | None = _digits(observation)
    else:
        seen = _fills(looks) or _black_and_dotted(observation, looks) or _pictures(looks)
    if not seen or len(seen.strays) > _MOST_STRAYS:
        return
    symbols = () if seen.symbols == DIGITS else seen.symbols
    reading = replace(reading, puzzle=replace(reading.puzzle, symbols=symbols))
    for cell in seen.strays:
        reading = doubted_at(reading, [cell], "{} holds neither of the two symbols.", _STRAY)
    ways = (_is_tinted(looks, seen.cells), seen.is_clue)
    if (is_clue := next((way for way in ways if _tells_clues_apart(way, seen.ones > 0.5)), None)) is not None:
        yield _filled(reading, seen, is_clue)
        reading = weighed(reading, _ALL_CLUES)
    yield _filled(reading, seen, np.ones(len(seen.cells), bool))


def _tells_clues_apart(is_clue: Mask, is_one: Mask) -> bool:
    """Whether it tells clues from entries, and not only one symbol from the other."""
    return bool(is_clue.any() and not is_clue.all() and 0 < (is_clue == is_one).sum() < len(is_one))


def _filled(reading: Reading, seen: _Seen, is_clue: Mask) -> Reading:
    kinds = ("clue" if each else "entry" for each in is_clue)
    choices = (
        ranked([(in_cell(kind, cell, 0), 1 - one), (in_cell(kind, cell, 1), one)])
        for kind, cell, one in zip(kinds, seen.cells, seen.ones.tolist(), strict=True)
    )
    return with_choices(reading, choices)


def _digits(observation: Observation) -> _Seen:
    glyphs = {
        cell: dict(glyph.candidates) for cell, glyph in enumerate(observation.glyphs) if glyph.text != EMPTY
    }
    cells = [cell for cell, odds in glyphs.items() if odds.get("0", 0) + odds.get("1", 0) > _LEGIBLE]
    zeros, ones = (np.array([glyphs[cell].get(digit, 0) for cell in cells]) for digit in DIGITS)
    is_clue = np.array([observation.glyphs[cell].handwritten < 0.5 for cell in cells])
    if is_clue.all():
        inks = [observation.inks[cell]._replace(stroke=0) for cell in cells]  # a 1 seems thinner than a 0
        is_clue = ~is_players(inks, needs_clues=True)
    return _Seen(DIGITS, cells, ones / (zeros + ones), sorted(glyphs.keys() - set(cells)), is_clue)


def _fills(looks: Looks) -> _Seen | None:
    """Two colours of cell, and a third for those that are empty, unless the board is full."""
    groups = sorted(linked_groups(looks.fills, _ONE_FILL), key=lambda group: -group.sum())
    groups, rest = groups[:3], groups[3:]
    colours = np.array([median(looks.fills[group], axis=0) for group in groups])
    is_full = len(groups) == 2 and groups[0].sum() == groups[1].sum()
    if not (is_full or len(groups) == 3):
        return None
    if any(np.linalg.norm(a - b) < _OTHER_FILL for a, b in combinations(colours, 2)):
        return None
    order = np.argsort(-colours[:, 0]).tolist()
    if not is_full:  # empty cells are the only grey ones, or lie between white and black
        order.remove(int(chroma(colours).argmin()) if median(chroma(colours)) > _GREY else order[1])
    cells = np.flatnonzero(groups[order[0]] | groups[order[1]]).tolist()
    marked = np.flatnonzero(looks.is_large | np.any(rest, axis=0)).tolist()
    strays, is_clue = sorted(set(marked) - set(cells)), looks.has_detail(is_whole_cell=True)
    return _Seen(LIGHT_AND_DARK, cells, groups[order[1]][cells].astype(float), strays, is_clue[cells])


def _black_and_dotted(observation: Observation, looks: Looks) -> _Seen | None:
    """In print, white cannot be told from empty, so a white cell has a dot."""
    is_black = looks.fills[:, 0] < _BLACK * median(looks.fills[:, 0])
    is_dotted = np.array([glyph.text == DOT for glyph in observation.glyphs]) & ~looks.is_large
    if min(is_black.sum(), is_dotted.sum()) < _FEWEST:
        return None
    cells = np.flatnonzero(is_black | is_dotted).tolist()
    strays = np.flatnonzero(looks.is_marked & ~is_dotted).tolist()
    return _Seen(LIGHT_AND_DARK, cells, is_black[cells].astype(float), strays, np.ones(len(cells), bool))


def _pictures(looks: Looks) -> _Seen | None:
    cells = np.flatnonzero(looks.is_marked).tolist()
    if len(cells) < 2 or not (sorting := looks.in_two(cells)):
        return None
    first, second = (np.compress((sorting.second > 0.5) == each, cells).tolist() for each in (False, True))
    # A mark is measured against its cell's own fill, so a finger over the cell may pass for a hollow one.
    is_covered = chroma(looks.fills[cells] - median(looks.fills, axis=0)) > _OTHER_FILL
    moons = [looks.figure("moon")[some].mean() for some in (first, second)]
    is_moon = min(moons) < 0.5 < max(moons)
    is_in_order = moons[0] < moons[1] if is_moon else looks.colour(first)[0] > looks.colour(second)[0]
    return _Seen(
        SUN_AND_MOON if is_moon else LIGHT_AND_DARK,
        cells,
        sorting.second if is_in_order else 1 - sorting.second,
        np.compress(sorting.is_stray | is_covered, cells).tolist(),
        _are_stamped(looks, cells),
    )


def _are_stamped(looks: Looks, cells: list[int]) -> Mask:
    """Apps mark the middle of a clue's symbol with a dot or a lock."""
    has_detail = looks.has_detail(is_whole_cell=False)
    in_empty_cells = np.delete(has_detail, cells)
    return np.asarray(has_detail[cells] | (in_empty_cells.sum() > _NOISY * len(in_empty_cells)))


def _is_tinted(looks: Looks, cells: list[int]) -> Mask:
    """Many apps tint the cells of their clues. In a photograph the paper varies too much to tell."""
    others = np.delete(looks.fills, cells, axis=0)
    papers = others if len(others) else looks.fills
    distances = np.linalg.norm(looks.fills - (paper := median(papers, axis=0)), axis=1)
    is_even = quantile(np.linalg.norm(papers - paper, axis=1), 0.6) < _TINT / 3
    return np.asarray((distances[cells] > _TINT) & is_even)
