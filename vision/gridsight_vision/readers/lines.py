"""A player's lines and crosses on the sides."""

from collections.abc import Iterator

import numpy as np

from gridsight_puzzles.answers.loop import sides_by_vertex
from gridsight_puzzles.marks.line import CROSS, LINE
from gridsight_puzzles.puzzle import Mark
from gridsight_vision.arrays import Floats
from gridsight_vision.detectors.walls import heavier
from gridsight_vision.observation import Observation
from gridsight_vision.readers.subject import Subject
from gridsight_vision.reading import Reading, ranked, with_choices

_WORTH_READING = 0.02
"""Any ruled board of small numbers may be one for a loop, and sides take long to read."""
_MOST_FORKS = 0.15
"""Of the vertices that lines reach. A player's lines hardly ever fork, and a ruling does everywhere."""


def read_lines(subject: Subject, reading: Reading) -> Iterator[Reading]:
    if reading.probability < _WORTH_READING and not subject.is_named:
        yield reading
        return
    observation = subject.observation
    lines, crosses = _lines(observation), observation.signs("cross")[:, 0]
    odds = np.column_stack([(1 - lines) * (1 - crosses), lines, (1 - lines) * crosses]).tolist()
    choices = (
        ranked(zip((Mark("line", place, value) for value in (None, LINE, CROSS)), row, strict=True))
        for place, row in zip(observation.sides, odds, strict=True)
    )
    yield with_choices(reading, choices)


def _lines(observation: Observation) -> Floats:
    """For each side, the probability of a line. Where the ruling is bold too, lines are what is bolder."""
    is_inner = np.array([place.side is None for place in observation.sides])
    strokes = observation.side_marks.stroke
    for bolder in (False, True):
        if bolder:
            cells, sides = np.transpose(list(observation.sides.values()))
            strokes = strokes * heavier(observation.borders.weights[cells, sides])
        lines = strokes * is_inner if (strokes[~is_inner] > 0.5).all() else strokes  # that is a frame
        if not _is_ruling(observation, lines):
            return lines
    return np.zeros(len(strokes))


def _is_ruling(observation: Observation, lines: Floats) -> bool:
    drawn = {place for place, line in zip(observation.sides, lines, strict=True) if line > 0.5}
    meetings = [len(drawn.intersection(sides)) for sides in sides_by_vertex(observation.grid.board) if drawn]
    return sum(count > 2 for count in meetings) > _MOST_FORKS * sum(map(bool, meetings))
