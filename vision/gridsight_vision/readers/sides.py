"""From the probabilities of marks on the sides of cells to a choice for each side."""

from collections.abc import Callable, Iterable, Iterator, Mapping

import numpy as np

from gridsight_puzzles.places import Place
from gridsight_puzzles.puzzle import Clue, Mark
from gridsight_vision.arrays import Floats, Mask
from gridsight_vision.observation import Observation
from gridsight_vision.reading import NEGLIGIBLE, Choice, ranked


def _is_inner(place: Place) -> bool:
    return place.side is None


def are_inner(observation: Observation) -> Mask:
    """Whether each of its sides lies between two cells."""
    return np.array(list(map(_is_inner, observation.sides)), bool)


def side_choices(
    kind: str, places: Iterable[Place], odds: Mapping[Clue, Floats], fits: Callable[[Place], bool] = _is_inner
) -> Iterator[Choice]:
    """`odds` has each value's probability at each place. The rest is the probability of no mark."""
    for place, row in zip(places, np.column_stack(list(odds.values())).tolist(), strict=True):
        if max(row) > NEGLIGIBLE and fits(place):
            weights = zip((None, *odds), (1 - sum(row), *row), strict=True)
            yield ranked((Mark(kind, place, value), weight) for value, weight in weights)
