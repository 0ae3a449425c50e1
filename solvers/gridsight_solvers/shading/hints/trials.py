"""A trial supposes a cell's colour, and uses the techniques until a rule breaks."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from gridsight_puzzles.puzzle import BLACK, WHITE
from gridsight_puzzles.wording import counted, listed
from gridsight_solvers.bit_sets import each_bit, lowest, members, set_of
from gridsight_solvers.sat.deadline import Deadline
from gridsight_solvers.shading.hints import techniques
from gridsight_solvers.shading.hints.half_shaded import HalfShaded
from gridsight_solvers.shading.hints.techniques import TECHNIQUES, Deduction, Deductions
from gridsight_solvers.shading.terrain import CellSet

_Technique = tuple[str, Callable[[HalfShaded], Deductions]]
_Use = tuple[_Technique, Deduction]
_SLOW = (techniques.black_bottleneck, techniques.needed_room, techniques.crowding)
_QUICK = tuple(technique for technique in TECHNIQUES if technique[1] not in _SLOW)
_QUICK_ROUNDS, _PLAIN_ROUNDS, _MOST_ROUNDS = 3, 7, 16
"""A round uses all that the techniques show at once. Later ones use the slow techniques too."""
_MOST_COMPARED = 4
"""Of the trials that fail in one round, so many are cut down to find the shortest."""
_MOST_WORK = 500_000
"""Rounds times cells, after which a hint would keep the player waiting."""


class Fault(NamedTuple):
    rule: str
    cells: CellSet
    what: str


class Trial(NamedTuple):
    cell: int
    deductions: list[tuple[str, Deduction]]
    """Each with its technique's name."""
    fault: Fault


def shortest_trial(shading: HalfShaded, truth: Sequence[int], deadline: Deadline) -> Trial | None:
    """All the open cells are tried with the wrong colour, a round at a time, until one fails."""
    starts = {
        cell: shading.painted(0, 1 << cell) if truth[cell] == BLACK else shading.painted(1 << cell, 0)
        for cell in reversed(members(shading.open))
    }
    going: dict[int, tuple[HalfShaded, list[_Use]]] = {cell: (start, []) for cell, start in starts.items()}
    work = 0
    for rounds in range(_MOST_ROUNDS):
        failed = [cell for cell, (now, _) in going.items() if any(faults(now))]
        failed.sort(key=lambda cell: len(going[cell][1]))
        trials = (_cut_down(c, starts[c], going.pop(c)[1], deadline) for c in failed[:_MOST_COMPARED])
        if best := min(filter(None, trials), key=lambda trial: len(trial.deductions), default=None):
            return best
        stage = 0 if rounds < _QUICK_ROUNDS else 1 if rounds < _PLAIN_ROUNDS else 2
        for cell, (now, uses) in list(going.items()):
            deadline.check()
            going.pop(cell)
            for allowed, cost in () if cell in failed else _STAGES[: stage + 1]:
                after, more = _round(now, allowed)
                going[cell], work = (after, uses + more), work + cost * len(truth)
                if more:
                    break
            else:
                if stage == len(_STAGES) - 1:
                    going.pop(cell, None)
            if work > _MOST_WORK:
                return None
    return None


def faults(shading: HalfShaded) -> Iterator[Fault]:
    """The rules that can no longer be kept, the plainest first."""
    names, terrain, clued = shading.board.names, shading.terrain, set_of(shading.clues)
    for cluster in shading.owned:
        if (clues := cluster.cells & clued).bit_count() > 1:
            both = listed(names[cell] for cell in sorted(members(clues)))
            yield Fault("one clue", cluster.cells, f"the clues in {both} are in one cluster")
        if cluster.size > cluster.most:
            yield Fault("too large", cluster.shown, f"{cluster.name} has {cluster.size} cells")
    for pool in shading.pools:
        if not pool & ~shading.black:
            centre, *ring = shading.pools[pool]
            is_ring = set(ring) <= set(shading.board.neighbours[centre])
            what = "is ringed by black cells" if is_ring else "is in a 2×2 block of black cells"
            yield Fault("no pool", pool, f"the black cell {names[centre]} {what}")
    near = terrain.spread(lowest(shading.black), shading.black | shading.open) & shading.black
    if far := shading.black ^ near:
        group = min(near, far, key=int.bit_count)
        what = f"the black at {names[members(group)[-1]]} is cut off from the other black cells"
        yield Fault("black stays joined", group, what)
    yield from _lack_of_room(shading)


def _lack_of_room(shading: HalfShaded) -> Iterator[Fault]:
    reached = 0
    for cluster in shading.owned:
        reached |= (reach := shading.reach(cluster))
        if (room := reach.bit_count()) < cluster.least:
            yield Fault("needed room", reach, f"{cluster.name} has room for only {counted(room, 'cell')}")
    for cluster in shading.clusters:
        if cluster.cells & ~reached:
            yield Fault("out of reach", cluster.cells, f"no clue can take in {cluster.name}")


def _looking_ahead(shading: HalfShaded) -> Deductions:
    """A colour that breaks a rule at once. It is slow, and so the last resort."""
    for cell in each_bit(shading.open):
        for value, other, after in ((WHITE, "black", (cell, 0)), (BLACK, "white", (0, cell))):
            if fault := next(faults(shading.painted(*after)), None):
                yield Deduction(cell, value, fault.cells, f"if it is {other}, {fault.what}")
                break


LOOK_AHEAD: _Technique = ("look ahead", _looking_ahead)
_STAGES = ((_QUICK, 1), (TECHNIQUES, 10), ((LOOK_AHEAD,), 40))
"""What a round may use when those before it show nothing, and what that costs."""


def _round(shading: HalfShaded, allowed: Sequence[_Technique]) -> tuple[HalfShaded, list[_Use]]:
    after, uses = shading, []
    for technique in allowed:
        for deduction in filter(None, technique[1](shading)):
            if deduction.cells & after.open:
                after = _used(after, deduction)
                uses.append((technique, deduction))
    return after, uses


def _used(shading: HalfShaded, deduction: Deduction) -> HalfShaded:
    cells = deduction.cells & shading.open
    return shading.painted(cells, 0) if deduction.value == BLACK else shading.painted(0, cells)


def _cut_down(cell: int, start: HalfShaded, uses: list[_Use], deadline: Deadline) -> Trial | None:
    """Drops each deduction that the fault can do without, the last first."""
    if not (best := _replayed(start, uses)):
        return None
    for spare in reversed(range(len(best[0]))):
        deadline.check()
        if spare < len(kept := best[0]):
            best = _replayed(start, kept[:spare] + kept[spare + 1 :]) or best
    return Trial(cell, [(name, deduction) for (name, _), deduction in best[0]], best[1])


def _replayed(shading: HalfShaded, uses: Sequence[_Use]) -> tuple[list[_Use], Fault] | None:
    """Those that still apply when they are taken one by one, if they still end in a fault."""
    done: list[_Use] = []
    fault = next(faults(shading), None)
    for technique, wanted in uses:
        if fault:
            break
        found = filter(None, technique[1](shading)) if wanted.cells & shading.open else ()
        if again := next((d for d in found if d.cells & wanted.cells and d.value == wanted.value), None):
            shading = _used(shading, again)
            done.append((technique, again))
            fault = next(faults(shading), None)
    return (done, fault) if fault else None
