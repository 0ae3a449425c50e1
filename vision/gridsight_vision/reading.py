"""A reading is one way to understand a grid, and it keeps its doubts."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from gridsight_puzzles.outcome import Doubt
from gridsight_puzzles.puzzle import Mark, Puzzle, edited
from gridsight_vision.grid import Grid

NEGLIGIBLE = 1e-3
"""No repair takes a candidate at such odds."""
RIVAL = 1 / 40
"""At these odds beside the winner, another reading must be ruled out, or else the user is told of it."""


class Candidate(NamedTuple):
    mark: Mark
    probability: float


Choice = tuple[Candidate, ...]
"""What may stand at one spot, best first. The first is what the puzzle holds."""


@dataclass(frozen=True)
class Reading:
    puzzle: Puzzle
    """The likeliest puzzle. Its board is the grid's."""
    grid: Grid
    probability: float = 1.0
    """How likely this reading is as a whole (its genre, which way is up, ...), beside the grid's others."""
    choices: tuple[Choice, ...] = ()
    """Only the parts that are not certain."""
    doubts: tuple[Doubt, ...] = ()
    """What the user must be told if this reading is used, whatever the solver says."""
    corrections: tuple[Mark, ...] = ()
    """What the user has put on the board, which the picture does not show."""
    next_at_most: float = math.inf
    """In a stream of readings, the highest probability that the next can have. Making it takes time."""


def ranked(weighted: Iterable[tuple[Mark, float]], least: float = NEGLIGIBLE) -> Choice:
    weights: dict[Mark, float] = defaultdict(float)
    for mark, weight in weighted:
        weights[mark] += weight
    total = sum(weights.values())
    candidates = (
        Candidate(mark, weight / total) for mark, weight in weights.items() if weight > least * total
    )
    return tuple(sorted(candidates, key=lambda candidate: -candidate.probability))


def with_choices(reading: Reading, choices: Iterable[Choice]) -> Reading:
    """The reading with the best of each choice on its board."""
    choices = tuple(choices)
    return replace(
        reading,
        puzzle=edited(reading.puzzle, (choice[0].mark for choice in choices)),
        choices=(*reading.choices, *(choice for choice in choices if len(choice) > 1)),
    )


def weighed(reading: Reading, probability: float, doubt: str = "", rule: str = "") -> Reading:
    """The reading under one more assumption, which has a probability and may need a word to the user."""
    reading = replace(reading, probability=reading.probability * probability)
    return doubted(reading, [Doubt((), doubt, _rule=rule)]) if doubt else reading


def doubted(reading: Reading, doubts: Iterable[Doubt]) -> Reading:
    return replace(reading, doubts=(*reading.doubts, *doubts))
