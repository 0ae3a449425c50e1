"""The lengths of runs. Spacing says whether "1 1" is two numbers or one, and then the totals do."""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from gridsight_puzzles.marks.outside import lengths_of, written
from gridsight_puzzles.places import LEFT, TOP, Place, line_from
from gridsight_puzzles.puzzle import Mark, Puzzle
from gridsight_vision.arrays import median
from gridsight_vision.detectors.margins import outside_numbers
from gridsight_vision.detectors.stacks import Printed, Stacks, stacks_beside
from gridsight_vision.networks import EMPTY, FIGURES, Glyph
from gridsight_vision.observation import Observation
from gridsight_vision.readers.arithmetic import HUMILITY, balanced
from gridsight_vision.readers.stack_shading import played_cells
from gridsight_vision.readers.subject import Subject
from gridsight_vision.reading import Choice, Reading, ranked, weighed, with_choices

_LOOKALIKES = {"g": "9", "b": "6", "Z": "2", "a": "8"}
_ANY_DIGIT = 0.02
"""The odds of each digit, for ink that looks like none."""
_NO_NUMBER, _NO_LAST_NUMBER = 1e-4, 1e-3
"""The odds that a plain number is no clue. The furthest may belong to a title or a timer."""
_NO_ROOM = 1e-4
"""The odds that runs are printed which their line cannot hold."""
_KEPT = 24
"""How many ways to read a stack are kept while it is read."""
_FEWEST_GAPS = 3
"""It takes so many to measure how far apart numbers stand."""
_SPACE, _WITHIN, _WIDTH = 0.1, 0.15, 0.62
"""In heights of a digit: half the narrowest space, the gap within a number, and a digit's width."""
_SUREST = 7
"""The logarithm of the longest odds that spacing alone can give."""
_STACKED = 0.2
"""With several numbers on a smaller share of the lines, those may be single numbers of two digits."""
_SINGLE = 0.75
"""For each line, the odds that it has one run only, where hardly any has more."""
_FIRST_LESSON = 25
"""Cells. On a board this small, one number for each line is common."""
_ONE_NUMBER_EACH = "Nearly every line has just one number, so this may be another game that counts cells."


class _Spacing(NamedTuple):
    """How far apart the numbers of a row stand."""

    share: float
    """How much of their widths counts: none in running text, and all where each has a place of one size."""
    usual: float
    """In heights of a digit."""

    def odds_of_one_number(self, inner: Printed, outer: Printed) -> float:
        margin = max((self.usual - _WITHIN - self.share * _WIDTH) / 2, _SPACE)
        closeness = (self.usual - _distance(inner, outer, self.share)) / margin - 1
        return math.exp(_SUREST * math.tanh(closeness))


_USUAL_SPACING = _Spacing(share=1, usual=1.3)


def read_stacks(subject: Subject, reading: Reading) -> Iterator[Reading]:
    board = reading.puzzle.board
    if not (stacks := stacks_beside(subject.observation)):
        return
    spacing = _spacing(stacks, board.span[1])
    choices = [
        _choice(place, stack, len(line_from(board, place)), spacing) for place, stack in stacks.items()
    ]
    reading = balanced(subject.rulebook, reading, choices)
    reading = with_choices(reading, played_cells(subject.observation, reading.puzzle))
    stacked = sum(len(lengths_of(mark.value)) > 1 for mark in reading.puzzle.marks)
    if stacked >= _STACKED * len(stacks) or _is_a_first_lesson(subject.observation, reading.puzzle):
        yield reading
    else:
        yield weighed(reading, _SINGLE ** len(stacks), _ONE_NUMBER_EACH)


def _is_a_first_lesson(observation: Observation, puzzle: Puzzle) -> bool:
    """Other games that count cells are larger, or have something in their cells or on their other sides."""
    entries = puzzle.entries or (None,) * len(puzzle.board)
    return (
        len(puzzle.board) <= _FIRST_LESSON
        and all(
            entry is not None or (glyph.text == EMPTY and figures[FIGURES.index("none")] > 0.5)
            for entry, glyph, figures in zip(
                entries, observation.glyphs, observation.shapes.figures, strict=True
            )
        )
        and all(place.side in (TOP, LEFT) for place in outside_numbers(observation))
    )


def _distance(inner: Printed, outer: Printed, share: float) -> float:
    return outer.near - inner.far + share * (outer.far - outer.near + inner.far - inner.near) / 2


def _spacing(stacks: Stacks, length: int) -> _Spacing:
    """Measured between digits that are too large together to be one number."""
    pairs = [pair for place, stack in stacks.items() if place.side == LEFT for pair in pairwise(stack)]
    texts = (outer.glyph.text + inner.glyph.text for inner, outer in pairs)
    apart = [pair for pair, text in zip(pairs, texts, strict=True) if text.isdigit() and int(text) > length]
    if len(apart) < _FEWEST_GAPS:
        return _USUAL_SPACING
    distances = {share: np.array([_distance(*pair, share) for pair in apart]) for share in (0.5, 0.0, 1.0)}
    share = min(distances, key=lambda each: np.abs(distances[each] - median(distances[each])).mean())
    return _Spacing(share, float(median(distances[share])))


def _digits(glyph: Glyph, is_last: bool) -> dict[str, float]:
    """The odds of each text. The empty one says that it is no clue."""
    odds: dict[str, float] = defaultdict(float)
    for text, probability in glyph.candidates:
        if _LOOKALIKES.get(text, text).isdigit():
            odds[_LOOKALIKES.get(text, text)] += probability
    illegible = max(1 - sum(odds.values()), 0)
    odds = {text: probability**HUMILITY for text, probability in odds.items()}
    odds |= {digit: odds.get(digit, 0) + _ANY_DIGIT * illegible for digit in "0123456789"}
    return odds | {"": illegible**2 / 2 + (_NO_LAST_NUMBER if is_last else _NO_NUMBER)}


def _choice(place: Place, stack: Sequence[Printed], length: int, spacing: _Spacing) -> Choice:
    """Reads from the grid outwards, and keeps the likeliest numbers so far."""
    kept: dict[tuple[str, ...], float] = {(): 1.0}
    for index, printed in enumerate(stack):
        joined = spacing.odds_of_one_number(stack[index - 1], printed) if index and place.side == LEFT else 0
        longer: dict[tuple[str, ...], float] = defaultdict(float)
        for text, odds in _digits(printed.glyph, index == len(stack) - 1).items():
            for words, so_far in kept.items():
                if not text:
                    longer[words] += so_far * odds
                    continue
                if not (words and words[0] == "0"):
                    longer[text, *words] += so_far * odds / (1 + joined)
                if words and len(both := text + words[0]) == 2 and 10 <= int(both) <= length:
                    longer[both, *words[1:]] += so_far * odds * joined / (1 + joined)
        kept = dict(heapq.nlargest(_KEPT, longer.items(), key=lambda pair: pair[1] * _fit(pair[0], length)))
    return ranked(
        (
            (Mark("runs", place, written(filter(None, map(int, words)))), odds * _fit(words, length))
            for words, odds in kept.items()
            if words[:1] != ("0",) or len(words) == 1
        ),
        least=0,
    )


def _fit(words: Sequence[str], length: int) -> float:
    return 1 if sum(int(word) + 1 for word in words) <= length + 1 else _NO_ROOM
