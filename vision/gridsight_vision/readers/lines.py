"""A player's lines along the sides of cells, and their crosses."""

from collections.abc import Iterator
from typing import cast

import numpy as np

from gridsight_puzzles.marks.line import CROSS, LINE, Line
from gridsight_puzzles.places import sides_by_vertex
from gridsight_puzzles.puzzle import Clue
from gridsight_vision.arrays import Floats
from gridsight_vision.detectors.walls import heavier
from gridsight_vision.observation import Observation
from gridsight_vision.readers.sides import are_inner, side_choices
from gridsight_vision.readers.subject import Subject, is_worth_reading
from gridsight_vision.reading import Reading, with_choices

_WORTH_READING = 0.02
"""Any ruled board of small numbers may be one for a loop, and sides take long to read."""
_MOST_CROWDED = 0.15
"""Of the vertices that lines reach. A player's lines hardly ever crowd one, and a ruling does everywhere."""


def read_lines(subject: Subject, reading: Reading) -> Iterator[Reading]:
    is_likely = reading.probability >= _WORTH_READING and is_worth_reading(subject, reading)
    if not (is_likely or subject.is_named):
        yield reading
        return
    kind = cast(Line, subject.rulebook.kinds_on(reading.puzzle)[Line.name])
    yield with_lines(subject, reading, _lines(subject.observation, kind))


def with_lines(subject: Subject, reading: Reading, lines: Floats) -> Reading:
    """`lines` is the probability of a line at each side. Where there is none, there may be a cross."""
    observation, kind = subject.observation, subject.rulebook.kinds_on(reading.puzzle)[Line.name]
    odds: dict[Clue, Floats] = {LINE: lines, CROSS: (1 - lines) * observation.signs("cross")[:, 0]}
    return with_choices(reading, side_choices(Line.name, observation.sides, odds, kind.fits))


def _lines(observation: Observation, kind: Line) -> Floats:
    """For each side, the probability of a line. Where the ruling is bold too, lines are what is bolder."""
    is_inner, strokes = are_inner(observation), observation.side_marks.stroke

    def unframed(lines: Floats) -> Floats:
        return lines * is_inner if (lines[~is_inner] > 0.5).all() else lines

    if not _is_ruling(observation, kind, lines := unframed(strokes)):
        return lines
    cells, sides = np.transpose(list(observation.sides.values()))
    bolder = unframed(strokes * heavier(observation.borders.weights[cells, sides]))
    return np.zeros(len(strokes)) if _is_ruling(observation, kind, bolder) else bolder


def _is_ruling(observation: Observation, kind: Line, lines: Floats) -> bool:
    drawn = {place for place, line in zip(observation.sides, lines, strict=True) if line > 0.5}
    meetings = [len(drawn.intersection(sides)) for sides in sides_by_vertex(observation.grid.board) if drawn]
    return sum(count > kind.most_meeting for count in meetings) > _MOST_CROWDED * sum(map(bool, meetings))
