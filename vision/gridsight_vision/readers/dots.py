"""Dots between cells, and whether all of them are given."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from gridsight_puzzles.places import Place, side_place
from gridsight_vision.arrays import Floats
from gridsight_vision.readers.sides import side_choices
from gridsight_vision.readers.subject import Subject
from gridsight_vision.reading import Reading, weighed, with_choices

_SWAPPED = 0.7
"""Dark themes are split on whether a "black" dot is the filled one or the dark one."""
_NOT_ALL_DOTS = 0.05
"""The odds against "all dots given". They put it after the likelier misreadings, and before the rest."""


def read_dots(subject: Subject, reading: Reading) -> Iterator[Reading]:
    observation, across = subject.observation, subject.rulebook.across(reading.puzzle)
    seen: dict[Place, Floats] = {}
    for side, dots in zip(observation.sides.values(), observation.signs("white", "black"), strict=True):
        # A net's cut edge has two sides, and its dot may be drawn on either or both.
        place = side_place(across, *side)
        seen[place] = _either(seen[place], dots) if place in seen else dots
    white, black = np.transpose(list(seen.values()))
    yield with_choices(reading, side_choices("dot", seen, {"white": white, "black": black}))
    if observation.is_dark:
        swapped = side_choices("dot", seen, {"black": white, "white": black})
        yield weighed(with_choices(reading, swapped), _SWAPPED)


def _either(one: Floats, other: Floats) -> Floats:
    """The probability of each colour, given two views of which only one need show the dot."""
    dots, no_dot = np.maximum(one, other), max(1 - max(one.sum(), other.sum()), 0)
    return np.asarray(dots / (dots.sum() + no_dot))


def with_and_without_all_dots(subject: Subject, reading: Reading) -> Iterator[Reading]:
    yield reading
    puzzle = replace(reading.puzzle, rules=replace(reading.puzzle.rules, all_dots=False))
    doubt = 'It has no solution if all dots are given, so the rule "all dots given" was dropped.'
    yield weighed(replace(reading, puzzle=puzzle), _NOT_ALL_DOTS, doubt, "all_dots")
