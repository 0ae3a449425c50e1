"""The ways to improve on a part, and which of them each engine uses.

A method is a generator that yields after each slice of work, and each slice is twice the last. Slices are
measured in beam width and in conflicts, not in seconds, so the same puzzle gets the same answer on any
machine that has the time.
"""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, closing

from gridsight_solvers.effort import Engine
from gridsight_solvers.kami import beam, encoding
from gridsight_solvers.kami.greedy import greedy
from gridsight_solvers.kami.progress import Part
from gridsight_solvers.sat.deadline import Deadline
from gridsight_solvers.sat.session import Session

Slices = Generator[bool, None, None]
Method = Callable[[Part, int | None, Deadline], Slices]
"""Takes a part, the move limit and the deadline."""

FIRST_WIDTH = 16
FIRST_BEAM_SIZE, LAST_BEAM_SIZE = 3_000, 200_000
"""Of width × regions. The first keeps a large board's first answer quick, and the last bounds the memory."""
FIRST_CONFLICTS, MOST_CONFLICTS = 500, 1_000_000


def play_greedily(part: Part, limit: int | None, deadline: Deadline) -> Slices:
    part.adopt(greedy(part.graph, deadline))
    yield True


def search(part: Part, limit: int | None, deadline: Deadline) -> Slices:
    """Ever wider beams."""
    size = len(part.graph)
    if not 1 < size <= beam.MAX_REGIONS:
        return
    searcher = beam.Beam(part.graph, deadline)
    width = max(1, min(FIRST_WIDTH, FIRST_BEAM_SIZE // size))
    while part.undecided(part.floor) and not searcher.exhausted and width * size <= LAST_BEAM_SIZE:
        for plan in searcher.search(width, part.length):
            part.offer(plan)
        width *= 2
        yield True


def sat_from_below(part: Part, limit: int | None, deadline: Deadline) -> Slices:
    """Each no raises the lower bound, and a yes is a shortest plan."""
    budgets = _budgets()
    while part.undecided(part.floor) and encoding.fits(part.graph, part.floor):
        yield from _ask(part, part.floor, budgets, deadline)


def sat_at_limit(part: Part, limit: int | None, deadline: Deadline) -> Slices:
    """Asking for the move limit itself can be far easier than ruling out everything below it."""
    if limit is not None and part.floor < limit < part.length and encoding.fits(part.graph, limit):
        yield from _ask(part, limit, _budgets(), deadline)


def sat_from_above(part: Part, limit: int | None, deadline: Deadline) -> Slices:
    """Asks for the limit, and then one move fewer than the best plan."""
    yield from sat_at_limit(part, limit, deadline)
    while part.floor < part.length - 1 and encoding.fits(part.graph, part.length - 1):
        yield from _ask(part, part.length - 1, _budgets(), deadline)


def _budgets() -> Iterator[int]:
    conflicts = FIRST_CONFLICTS
    while True:
        yield conflicts
        conflicts = min(2 * conflicts, MOST_CONFLICTS)


def _ask(part: Part, moves: int, budgets: Iterator[int], deadline: Deadline) -> Slices:
    """Whether so many moves will do. Stops as soon as another method has made the question idle."""
    endings = part.undecided(moves)
    with Session(deadline) as session:
        game = encoding.Game(session, part.graph, part.paints, least=part.floor, most=moves, endings=endings)
        while (answer := session.attempt(conflicts=next(budgets))) is None:
            yield True
            if part.undecided(moves) != endings:
                return
        if answer:
            part.offer(game.plan(session.model()))
        else:
            part.refute(moves, endings)
    yield True


METHODS: dict[Engine, tuple[Method, ...]] = {
    "auto": (search, sat_from_below, sat_at_limit),
    "sat": (sat_from_below, sat_from_above),
    "search": (search,),
    "greedy": (play_greedily,),
}


def run_engine(
    engine: Engine, parts: Sequence[Part], limit: int | None, deadline: Deadline, *, until: Callable[[], bool]
) -> None:
    """Gives the engine's methods turns, on all the parts, until that is enough or none has more to try."""
    deadline.check()
    with ExitStack() as sessions:
        queue = [
            [sessions.enter_context(closing(method(part, limit, deadline))) for part in parts]
            for method in METHODS[engine]
        ]
        while queue:
            unfinished = [slices for slices in queue.pop(0) if next(slices, False)]
            if until():
                return
            if unfinished:
                queue.append(unfinished)
