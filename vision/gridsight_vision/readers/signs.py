"""Signs between cells, which point at the smaller of the two, or say whether they are alike."""

from collections.abc import Iterator

import cv2
import numpy as np

from gridsight_puzzles.marks.sign import GREATER, LESS, OPPOSITE, SAME
from gridsight_vision.arrays import Floats, median
from gridsight_vision.detectors.looks import in_two
from gridsight_vision.observation import Observation
from gridsight_vision.readers.sides import are_inner, side_choices
from gridsight_vision.readers.subject import Subject
from gridsight_vision.reading import Reading, weighed, with_choices

_UNKNOWN_SIGN = 0.2
"""The chance that ink on a side which looks like no sign that we know is any one of ours."""
_OWN_DESIGN = 0.3
"""If this share of a board's signs are unknown, its maker draws them in a way of their own."""
_SWAPPED = 0.2
"""The odds that it is not the sign with the more level strokes that stands for =."""
_REACH, _SIZE = 0.12, 16
"""Of the view of a sign, in pitches from its middle, and in pixels."""


def read_signs(subject: Subject, reading: Reading) -> Iterator[Reading]:
    observation = subject.observation
    less, greater, other = observation.signs("less", "greater", "other").T
    unknown = _UNKNOWN_SIGN * other
    choices = side_choices("sign", observation.sides, {LESS: less + unknown, GREATER: greater + unknown})
    yield with_choices(reading, choices)


def read_likeness(subject: Subject, reading: Reading) -> Iterator[Reading]:
    """Signs of an unknown design are sorted into two by their looks, and the solver tells which is which."""
    observation = subject.observation
    same, opposite, other = observation.signs("equal", "cross", "other").T
    is_sign = (same + opposite + other > 0.5) & are_inner(observation)
    is_own_design = (other[is_sign] > 0.5).sum() > max(_OWN_DESIGN * is_sign.sum(), 1)
    if is_own_design and (is_same := _by_looks(observation, np.flatnonzero(is_sign).tolist())) is not None:
        for way, odds in ((is_same, 1.0), (1 - is_same, _SWAPPED)):
            same[is_sign], opposite[is_sign] = way, 1 - way
            yield weighed(_with_signs(observation, reading, same, opposite), odds)
    else:
        unknown = _UNKNOWN_SIGN * other
        yield _with_signs(observation, reading, same + unknown, opposite + unknown)


def _by_looks(observation: Observation, sides: list[int]) -> Floats | None:
    """The probability that each sign is of the sort with more level strokes. None unless there are two."""
    views = _views(observation, sides)
    if not (sorting := in_two(views.reshape(len(views), -1))) or sorting.is_stray.any():
        return None
    level = np.abs(np.diff(views, axis=1)).sum(axis=(1, 2)) - np.abs(np.diff(views)).sum(axis=(1, 2))
    return max(sorting.second, 1 - sorting.second, key=lambda odds: float(np.average(level, weights=odds)))


def _views(observation: Observation, sides: list[int]) -> Floats:
    """[sign, y, x]: upright and a little blurred, in grey levels from the usual one."""
    seen, views = list(observation.sides.values()), []
    for cell, side in map(seen.__getitem__, sides):
        middle = np.array([(0, -0.5), (0.5, 0), (0, 0.5), (-0.5, 0)][side])
        window = np.array([middle - _REACH, middle + _REACH])
        grey = observation.sampler.boxes(observation.grid, [cell], window, (_SIZE, _SIZE))[0].mean(axis=2)
        views.append(cv2.GaussianBlur(grey - median(grey), (0, 0), 1))
    return np.array(views)


def _with_signs(observation: Observation, reading: Reading, same: Floats, opposite: Floats) -> Reading:
    return with_choices(reading, side_choices("sign", observation.sides, {SAME: same, OPPOSITE: opposite}))
