"""Single walls, which need not enclose anything."""

from collections.abc import Iterator

import numpy as np

from gridsight_puzzles.marks.line import WALL
from gridsight_vision.arrays import Floats, median
from gridsight_vision.detectors.borders import belief_above
from gridsight_vision.observation import Observation
from gridsight_vision.readers.sides import are_inner, side_choices
from gridsight_vision.readers.subject import Subject
from gridsight_vision.reading import NEGLIGIBLE, Reading, with_choices

_SPANS = {"square": (0.8, 0.3), "hex": (0.52, 0.3)}
"""Pitches along and across a side. At the two ends of that, no disc and no player's line is in the way."""
_SAMPLES = (24, 9)
"""The size of a side's view, in pixels."""
_HEAVIER, _LEAST_INK = 2.2, 4.0
"""A wall has so many times a ruled line's ink, which rounding to pixels can double, and so many levels
times pitches."""
_PLAINLY = 1.6
"""A line that is heavier again by so much is a wall, though the network may see no stroke."""


def read_walls(subject: Subject, reading: Reading) -> Iterator[Reading]:
    if subject.rulebook.plausibility(reading.puzzle) < NEGLIGIBLE:
        yield reading
        return
    observation = subject.observation
    inks, strokes = _inks(observation), observation.side_marks.stroke
    least = max(_HEAVIER * float(median(inks[are_inner(observation)])), _LEAST_INK)
    odds = [
        max(belief_above(ink, least) * stroke, belief_above(ink, _PLAINLY * least))
        for ink, stroke in zip(inks.tolist(), strokes.tolist(), strict=True)
    ]
    yield with_choices(reading, side_choices("wall", observation.sides, {WALL: np.array(odds)}))


def _inks(observation: Observation) -> Floats:
    """For each side, its line's thickness times its contrast, at the fainter of its ends."""
    span = _SPANS[observation.grid.board.tiling]
    views = observation.sampler.sides(observation.grid, list(observation.sides.values()), _SAMPLES, span)
    profiles = views[:, :, [0, -1]].astype(float)
    fills = np.sort(profiles[:, [0, -1]], axis=1)
    beyond = np.abs(profiles - profiles.clip(fills[:, :1], fills[:, 1:])).max(axis=3)
    return np.asarray(beyond.mean(axis=1).min(axis=1) * span[1])
