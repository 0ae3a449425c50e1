"""The ends of paths, which pair up by their numbers or letters, or else by their colours."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

import numpy as np

from gridsight_puzzles.outcome import Doubt
from gridsight_puzzles.puzzle import edited, in_cell
from gridsight_vision.arrays import Floats, Pixels, median
from gridsight_vision.colour_names import MOST_NAMES, named
from gridsight_vision.detectors.disc_text import disc_cells, is_legible
from gridsight_vision.lab import to_lab
from gridsight_vision.readers.numbered_discs import read_numbered_discs
from gridsight_vision.readers.subject import Subject
from gridsight_vision.reading import Reading, doubted, weighed

Pairing = list[tuple[int, ...]]
"""Groups of two discs, by their index among the discs. One may be left over."""

_MOST_UNPAIRED = 2
"""So many texts may stand more than twice, as misreadings. In most other genres more do."""
_COLOURED = 15.0
"""In Lab units. Discs that differ less from the paper round them have no colours to pair them by."""
_LEAST_NOISE = 3.0
"""In Lab units, between two discs of one colour. A photograph has more, which its pairs show."""
_MOST_NOISE = 30.0
"""Discs that are usually further from their partners do not come in pairs."""
_UNLIKE = 5
"""Two discs that are so many times the noise apart are hardly a pair, unless all others are twice as far."""
_MISMATCH = 0.1
"""The odds that such discs are a pair."""
_WORTH_TRYING = 0.005
"""The least odds at which two pairs are tried with their partners swapped."""


def read_path_ends(subject: Subject, reading: Reading) -> Iterator[Reading]:
    observation = subject.observation
    texts = Counter(glyph.text for glyph in observation.glyphs if is_legible(glyph))
    if sum(count > 2 for count in texts.values()) > _MOST_UNPAIRED:
        return
    [by_text] = read_numbered_discs(subject, reading)
    yield by_text
    counts = set(Counter(clue for clue in by_text.puzzle.clues if clue is not None).values())
    if (by_text.doubts or counts != {2}) and 2 < len(cells := disc_cells(observation)) <= 2 * MOST_NAMES:
        colours, papers = observation.discs.collars[cells], observation.discs.papers[cells]
        if median(np.linalg.norm(to_lab(colours) - to_lab(papers), axis=1)) > _COLOURED:
            yield from _by_colour(reading, cells, colours)


def _by_colour(reading: Reading, cells: Sequence[int], colours: Pixels) -> Iterator[Reading]:
    """The likeliest pairing, and those that swap the partners of two pairs which look much alike."""
    lab = to_lab(colours)
    apart = np.linalg.norm(lab[:, None] - lab, axis=2)
    best = _nearest_first(apart)
    noise = max(float(median([apart[group[0], group[-1]] for group in best])), _LEAST_NOISE)
    ways = [(best, 1.0), *_swaps(best, apart / noise)]
    total = sum(odds for _, odds in ways)
    if noise > _MOST_NOISE or total > 1 + len(best) / 2:  # many discs of one colour are another game's
        return
    for pairing, odds in ways:
        paired = _paired(weighed(reading, odds / total), cells, colours, sorted(pairing))
        for a, b in ((group[0], group[-1]) for group in pairing):
            if apart[a, b] > max(_UNLIKE * noise, np.delete(apart[[a, b]], [a, b], axis=1).min() / 2):
                one, other = (reading.puzzle.board.names[cells[end]] for end in (a, b))
                message = f"{one} and {other} were taken as a pair, but differ in colour."
                paired = doubted(weighed(paired, _MISMATCH), [Doubt((cells[a], cells[b]), message)])
        yield paired


def _nearest_first(apart: Floats) -> Pairing:
    left, pairing = set(range(len(apart))), Pairing()
    for pair in sorted(combinations(range(len(apart)), 2), key=lambda pair: apart[pair]):
        if left.issuperset(pair):
            left.difference_update(pair)
            pairing.append(pair)
    return pairing + [(disc,) for disc in left]


def _swaps(pairing: Pairing, apart: Floats) -> Iterator[tuple[Pairing, float]]:
    """`apart` is in units of the noise."""
    for one, other in combinations((group for group in pairing if len(group) == 2), 2):
        for turned in (other, other[::-1]):
            swapped = [tuple(sorted(pair)) for pair in zip(one, turned, strict=True)]
            extra = sum(apart[pair] for pair in swapped) - apart[one] - apart[other]
            if (odds := math.exp(-extra)) > _WORTH_TRYING:
                yield [*(group for group in pairing if group not in (one, other)), *swapped], odds


def _paired(reading: Reading, cells: Sequence[int], colours: Pixels, pairing: Pairing) -> Reading:
    palette = named(np.array([colours[list(group)].mean(axis=0) for group in pairing]).astype(np.uint8))
    ends = (in_cell("clue", cells[disc], colour) for colour, group in enumerate(pairing) for disc in group)
    return replace(reading, puzzle=edited(replace(reading.puzzle, palette=palette), ends))
