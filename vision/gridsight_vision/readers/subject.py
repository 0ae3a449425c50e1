"""What a reader is given to read."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from gridsight_puzzles.rulebook import Rulebook
from gridsight_vision.observation import Observation
from gridsight_vision.reading import NEGLIGIBLE, Reading


@dataclass(frozen=True)
class Subject:
    observation: Observation
    rulebook: Rulebook
    cells: list[int]
    """The cells of the observation that are the reading's board: all of them, unless some are holes."""
    is_named: bool = False
    """Whether the user has said that it is of this genre."""


Reader = Callable[[Subject, Reading], Iterable[Reading]]


def is_worth_reading(subject: Subject, reading: Reading) -> bool:
    """A reading that only --genre could bring to light is not worth more work."""
    return reading.probability * subject.rulebook.plausibility(reading.puzzle) > NEGLIGIBLE
