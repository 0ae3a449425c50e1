"""Trees, whatever they look like, among a player's tents, and the totals that stand outside the lines."""

from collections.abc import Iterator

import numpy as np

from gridsight_puzzles.marks.outside import BOTTOM, LEFT, RIGHT, TOP
from gridsight_puzzles.marks.token import PLACED
from gridsight_puzzles.marks.tree import TREE
from gridsight_puzzles.outcome import Doubt
from gridsight_puzzles.places import place_name
from gridsight_puzzles.puzzle import Mark, in_cell
from gridsight_vision.arrays import Floats
from gridsight_vision.detectors.looks import Looks, looks_of, printed_numbers
from gridsight_vision.detectors.margins import outside_numbers, totals_beyond
from gridsight_vision.readers.subject import Subject
from gridsight_vision.reading import Reading, doubted, ranked, weighed, with_choices

_FEWEST_TREES = 0.08
"""Of the cells."""
_FEWEST_TOTALS = 0.25
"""Of the rows, and of the columns."""
_MOST_NUMBERS = 2
_SWAPPED = 0.01
"""The odds that the tents were taken for the trees."""
_MOST_CROSSES = 0.5


def read_trees(subject: Subject, reading: Reading) -> Iterator[Reading]:
    observation = subject.observation
    if len(printed_numbers(observation)) > _MOST_NUMBERS:
        return
    looks = looks_of(observation)
    cells = np.flatnonzero(looks.is_large & (looks.figure("cross") < _MOST_CROSSES)).tolist()
    if len(cells) < _FEWEST_TREES * len(reading.puzzle.board):
        return
    cells += looks.alike(sorted(set(np.flatnonzero(looks.is_marked).tolist()) - set(cells)), cells)
    if len(cells) < 2 or not (sorting := looks.in_two(cells)):
        yield _planted(reading, cells, np.ones(len(cells)))
        return
    ways = sorted((sorting.second, 1 - sorting.second), key=lambda odds: -_treeness(looks, cells, odds))
    for trees, odds in zip(ways, (1.0, _SWAPPED), strict=True):
        yield weighed(_planted(reading, cells, np.where(sorting.is_stray, trees.clip(0.3, 0.7), trees)), odds)


def _treeness(looks: Looks, cells: list[int], odds: Floats) -> float:
    """Trees look like trees, are greener than tents, and are no fewer."""
    some = np.compress(odds > 0.5, cells).tolist()
    greenness = -looks.colour(some)[1] / 100
    return float(
        (looks.figure("tree") - looks.figure("tent"))[some].mean() + greenness + len(some) / len(cells)
    )


def _planted(reading: Reading, cells: list[int], odds: Floats) -> Reading:
    choices = (
        ranked([(in_cell("clue", cell, TREE), tree), (in_cell("entry", cell, PLACED), 1 - tree)])
        for cell, tree in zip(cells, odds.tolist(), strict=True)
    )
    return with_choices(reading, choices)


def read_totals(subject: Subject, reading: Reading) -> Iterator[Reading]:
    """Those of the rows stand on one side, and those of the columns on another."""
    board = reading.puzzle.board
    choices = []
    for sides, length in zip(((TOP, BOTTOM), (LEFT, RIGHT)), board.span, strict=True):
        highest = (length + 1) // 2
        row = totals_beyond(subject.observation, sides, highest)
        allowed = {str(number): number for number in range(highest + 1)}
        if sum(glyph.text in allowed for glyph in row.values()) < max(_FEWEST_TOTALS * len(row), 1):
            return
        choices += [
            ranked((Mark("outside", place, allowed.get(text)), odds) for text, odds in glyph.candidates)
            for place, glyph in row.items()
        ]
    reading = with_choices(reading, choices)
    used = {mark.place for mark in reading.puzzle.marks}
    if (
        len(unused := [place for place in outside_numbers(subject.observation) if place not in used])
        > _MOST_NUMBERS
    ):
        doubt = f"The number at {place_name(board, unused[0])} and others were not taken for totals."
        reading = doubted(weighed(reading, 0.1), [Doubt((), doubt)])
    yield reading
