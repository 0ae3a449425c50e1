"""A prism's net: any outline of squares that folds."""

from collections.abc import Iterator

from gridsight_puzzles.genres.digits import MAX_DIGITS
from gridsight_puzzles.genres.kropki_prism import KropkiPrism
from gridsight_puzzles.prism import fold
from gridsight_vision.genres.digits import digit_readings
from gridsight_vision.genres.dots import with_and_without_all_dots
from gridsight_vision.genres.marks import weighed
from gridsight_vision.observation import Observation
from gridsight_vision.reading import Reading


def interpret(rulebook: KropkiPrism, observation: Observation) -> Iterator[Reading]:
    prism = fold(observation.grid.board)
    if prism and prism.longest_unit <= MAX_DIGITS:
        for reading in digit_readings(rulebook.name, observation, prism.longest_unit, prism.across):
            is_blank = not reading.puzzle.dots and not any(reading.puzzle.clues)
            yield from with_and_without_all_dots(weighed(reading, 0.0 if is_blank else 1.0))
