"""Signs between cells that say whether the two are alike."""

from collections.abc import Iterator

import cv2
import numpy as np

from gridsight_puzzles.marks.binary import OPPOSITE, SAME
from gridsight_puzzles.puzzle import Mark
from gridsight_vision.arrays import Floats
from gridsight_vision.detectors.looks import in_two
from gridsight_vision.observation import Observation
from gridsight_vision.readers.subject import Subject
from gridsight_vision.reading import Reading, ranked, weighed, with_choices

_UNKNOWN_SIGN = 0.2
"""The chance that ink on a side which looks like no sign that we know is one of ours."""
_OWN_DESIGN = 0.3
"""If this share of a board's signs are unknown, its maker draws them in a way of their own."""
_SWAPPED = 0.2
"""The odds that it is not the sign with the more level strokes that stands for =."""
_REACH, _SIZE = 0.12, 16
"""Of the view of a sign, in pitches from its middle, and in pixels."""


def read_likeness(subject: Subject, reading: Reading) -> Iterator[Reading]:
    """Signs of an unknown design are sorted into two by their looks, and the solver tells which is which."""
    observation = subject.observation
    same, opposite, other = observation.signs("equal", "cross", "other").T
    is_inner = np.array([place.side is None for place in observation.sides])
    is_sign = (same + opposite + other > 0.5) & is_inner
    if (other[is_sign] > 0.5).sum() > max(_OWN_DESIGN * is_sign.sum(), 1):
        views = _views(observation, np.flatnonzero(is_sign).tolist())
        if (sorting := in_two(views.reshape(len(views), -1))) and not sorting.is_stray.any():
            level = np.abs(np.diff(views, axis=1)).sum(axis=(1, 2)) - np.abs(np.diff(views)).sum(axis=(1, 2))
            ways = sorted(
                (sorting.second, 1 - sorting.second), key=lambda odds: -np.average(level, None, odds)
            )
            for way, odds in zip(ways, (1.0, _SWAPPED), strict=True):
                same[is_sign], opposite[is_sign] = way, 1 - way
                yield weighed(_with_signs(observation, reading, same, opposite), odds)
            return
    yield _with_signs(observation, reading, same + _UNKNOWN_SIGN * other, opposite + _UNKNOWN_SIGN * other)


def _views(observation: Observation, sides: list[int]) -> Floats:
    """[sign, y, x]: upright and a little blurred, in grey levels from the usual one."""
    seen, views = list(observation.sides.values()), []
    for cell, side in map(seen.__getitem__, sides):
        middle = np.array([(0, -0.5), (0.5, 0), (0, 0.5), (-0.5, 0)][side])
        box = np.array([middle - _REACH, middle + _REACH])
        grey = observation.sampler.boxes(observation.grid, [cell], box, (_SIZE, _SIZE))[0].mean(axis=2)
        views.append(cv2.GaussianBlur(grey - np.median(grey), (0, 0), 1))
    return np.array(views)


def _with_signs(observation: Observation, reading: Reading, same: Floats, opposite: Floats) -> Reading:
    choices = (
        ranked(
            (Mark("sign", place, sign), odds) for sign, odds in ((None, 1 - a - b), (SAME, a), (OPPOSITE, b))
        )
        for place, a, b in zip(observation.sides, same.tolist(), opposite.tolist(), strict=True)
        if place.side is None
    )
    return with_choices(reading, choices)
