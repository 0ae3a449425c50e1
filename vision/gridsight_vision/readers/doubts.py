"""Doubts that point at places on the board."""

from collections.abc import Iterable

from gridsight_puzzles.outcome import Doubt
from gridsight_puzzles.places import Place, place_name
from gridsight_puzzles.wording import MOST_NAMED, some_of
from gridsight_vision.reading import Reading, doubted, weighed


def doubted_at(reading: Reading, where: Iterable[int | Place], message: str, odds: float = 1.0) -> Reading:
    """The reading at these odds, with a doubt that names the cells or places for the `{}` in its message.

    With no places, it is the reading as it was.
    """
    if not (places := [Place((at,)) if isinstance(at, int) else at for at in where]):
        return reading
    names = some_of([place_name(reading.puzzle.board, place) for place in places], MOST_NAMED)
    cells = tuple(sorted({cell for place in places for cell in place.cells}))
    return doubted(weighed(reading, odds), [Doubt(cells, message.format(names))])
