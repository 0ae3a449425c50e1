"""Shrinks a set of facts that cannot hold together."""

import math
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress

from gridsight_puzzles.board import Position
from gridsight_solvers.sat.deadline import Deadline, OutOfTimeError

Refuter = Callable[[Sequence[int]], list[int] | None]
"""Gives some of the facts that cannot hold together, or None if it finds no proof of that."""

PATIENCE_SECONDS = 2.0
"""How long to spend on shrinking: the verdict is known by now, and a person is waiting for it."""
CONFLICTS_PER_TRY = 2_000


def shrink(core: Sequence[int], refute: Refuter, deadline: Deadline) -> list[int]:
    """Drops halves, then quarters, down to single facts, the last first. At the deadline, gives the rest."""
    kept, run = list(core), len(core)
    with suppress(OutOfTimeError):
        while run > 1:
            run = (min(run, len(kept)) + 1) // 2
            untried = list(kept)
            while untried:
                deadline.check()
                dropped, untried = set(untried[-run:]), untried[:-run]
                smaller = refute([fact for fact in kept if fact not in dropped])
                if smaller is not None:
                    stays = set(smaller).__contains__
                    kept, untried = list(filter(stays, kept)), list(filter(stays, untried))
    return kept


def smallest_clash(
    places: Mapping[int, Position], core: Sequence[int], refute: Refuter, deadline: Deadline, tries: int
) -> list[int]:
    """A core with no fact to spare may still be large. So this also looks around a few of its facts.

    `places` says where on the board each fact of the puzzle stands.
    """
    smallest = shrink(core, refute, deadline)
    for centre in smallest[:: max(1, -(-len(smallest) // tries))]:
        nearest_first = sorted(places, key=lambda fact: math.dist(places[fact], places[centre]))
        smallest = min(smallest, shrink(nearest_first, refute, deadline), key=len)
    return smallest
