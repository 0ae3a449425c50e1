"""Trees, whatever they look like, among a player's symbols, and the totals outside the rows and columns."""

from collections.abc import Iterator

import numpy as np

from gridsight_puzzles.marks.token import PLACED, TREE
from gridsight_puzzles.places import BOTTOM, LEFT, RIGHT, TOP, place_name
from gridsight_puzzles.puzzle import in_cell
from gridsight_vision.arrays import Floats
from gridsight_vision.detectors.looks import Looks, looks_of, printed_numbers
from gridsight_vision.detectors.margins import outside_numbers, totals_beyond
from gridsight_vision.readers.outside import outside_choices
from gridsight_vision.readers.subject import Subject
from gridsight_vision.reading import Choice, Reading, ranked, weighed, with_choices

_FEWEST_TREES = 0.08
"""Of the cells."""
_FEWEST_TOTALS = 0.25
"""Of the rows, and of the columns."""
_MOST_NUMBERS = 2
"""So many marks may pass for numbers, in the cells or beside the totals."""
_UNUSED_NUMBERS = 0.1
"""The odds that more numbers than that stand outside the board, and are no totals."""
_SWAPPED = 0.01
"""The odds that the player's symbols were taken for the trees."""
_EITHER = (0.3, 0.7)
"""A mark that has neither of the two looks is a tree with a probability between these."""
_GREEN = 100
"""In Lab units: so much green counts for as much as a tree's shape."""


def read_trees(subject: Subject, reading: Reading) -> Iterator[Reading]:
    observation = subject.observation
    if np.mean(~observation.is_faint) < _FEWEST_TREES or len(printed_numbers(observation)) > _MOST_NUMBERS:
        return
    looks = looks_of(observation)
    cells = np.flatnonzero(looks.is_large & (looks.figure("cross") < 0.5)).tolist()
    if len(cells) < _FEWEST_TREES * len(reading.puzzle.board):
        return
    cells += looks.alike(sorted(set(np.flatnonzero(looks.is_marked).tolist()) - set(cells)), cells)
    if len(cells) < 2 or not (sorting := looks.in_two(cells)):
        yield _planted(reading, cells, np.ones(len(cells)))
        return
    ways = sorted((sorting.second, 1 - sorting.second), key=lambda odds: -_treeness(looks, cells, odds))
    for trees, odds in zip(ways, (1.0, _SWAPPED), strict=True):
        yield weighed(_planted(reading, cells, np.where(sorting.is_stray, trees.clip(*_EITHER), trees)), odds)


def _treeness(looks: Looks, cells: list[int], odds: Floats) -> float:
    """Trees look like trees, are greener than the other symbols, and are no fewer."""
    some = np.compress(odds > 0.5, cells).tolist()
    greenness = -looks.colour(some)[1] / _GREEN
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
    choices: list[Choice] = []
    for sides, length in zip(((TOP, BOTTOM), (LEFT, RIGHT)), board.span, strict=True):
        highest = (length + 1) // 2
        row = totals_beyond(subject.observation, sides, highest)
        allowed = {str(number): number for number in range(highest + 1)}
        if sum(glyph.text in allowed for glyph in row.values()) < max(_FEWEST_TOTALS * len(row), 1):
            return
        choices += outside_choices(row, allowed)
    reading = with_choices(reading, choices)
    used = {mark.place for mark in reading.puzzle.marks}
    unused = [place for place in outside_numbers(subject.observation) if place not in used]
    if len(unused) > _MOST_NUMBERS:
        doubt = f"The number at {place_name(board, unused[0])} and others were not taken for totals."
        reading = weighed(reading, _UNUSED_NUMBERS, doubt)
    yield reading
