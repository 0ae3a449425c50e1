"""What has been ruled out so far, each pick by the fewest steps that were found."""

import heapq
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from gridsight_solvers.hints.chains.picks import Picks, PickSet, each_pick
from gridsight_solvers.hints.chains.reasoner import BROKEN, Finding, Reasoner
from gridsight_solvers.hints.chains.units import OnlyNumber


class Link(NamedTuple):
    """One step of an argument. With no reasoner it is a supposition, or with `trial`, what came of one."""

    reasoner: Reasoner | None
    gone: PickSet
    needs: PickSet
    trial: tuple["Link", ...] = ()
    """From a supposition to a broken rule."""


class Derived(NamedTuple):
    length: int
    order: int
    """Links that one reasoner found at one look share it, and are told as one step."""
    link: Link
    steps: frozenset[int]
    """The order of each step that it rests on, its own included."""


class Reasoners:
    """Those of one board, by the picks that they watch."""

    def __init__(self, picks: Picks, reasoners: Sequence[Reasoner], plain: PickSet) -> None:
        self.picks, self.all, self.plain = picks, reasoners, plain
        self.looks = count(1)
        """Orders the steps."""
        self.work = 0
        """The cost of all looks so far, which is the same on every machine."""
        self.watching: dict[PickSet, list[Reasoner]] = {}
        for reasoner in reasoners:
            for pick in each_pick(reasoner.scope & ~plain):
                self.watching.setdefault(pick, []).append(reasoner)


class Trail:
    def __init__(self, reasoners: Reasoners, start: "Trail | None" = None) -> None:
        self._reasoners = reasoners
        self.out: PickSet = start.out if start else reasoners.plain
        self._sources: dict[PickSet, Derived] = dict(start._sources) if start else {}
        self._waiting: list[tuple[int, int, Derived]] = []
        self._put_off: dict[Reasoner, None] = {}

    def look(self, reasoners: Iterable[Reasoner], is_told: bool = False) -> None:
        """With `is_told`, the step just taken will say if it leaves a cell one number."""
        out, looks = self.out, self._reasoners.looks
        for reasoner in reasoners:
            if reasoner.is_last_resort and reasoners is not self._put_off:
                self._put_off[reasoner] = None
                continue
            order = next(looks)
            self._reasoners.work += reasoner.cost
            for gone, needs in reasoner.findings(out):
                if gone == BROKEN or gone & ~out:
                    is_free = is_told and gone and isinstance(reasoner, OnlyNumber)
                    steps = self.steps_to(needs) if is_free else self.steps_to(needs) | {order}
                    self.offer(Derived(len(steps), order, Link(reasoner, gone, needs), steps))

    def offer(self, derived: Derived) -> None:
        heapq.heappush(self._waiting, (derived.length, next(self._reasoners.looks), derived))

    def follow(self) -> Iterator[Derived]:
        """Takes what is offered and what follows from it, shortest first. A broken rule is the last."""
        picks, watching = self._reasoners.picks, self._reasoners.watching
        while self._waiting or self._last_resorts():
            derived = heapq.heappop(self._waiting)[2]
            reasoner, gone, *_ = derived.link
            if gone == BROKEN:
                yield derived
                return
            fresh = list(each_pick(gone & ~self.out))
            is_repeat, left = isinstance(reasoner, OnlyNumber), ~(self.out | gone)
            # If it would leave a choice no value, its reasoner looks again, and finds its rule broken.
            if fresh and (is_repeat or all(picks.rivals(pick) & left for pick in fresh)):
                self.out |= gone
                self._sources |= dict.fromkeys(fresh, derived)
                yield derived
                self.look({each: None for pick in fresh for each in watching.get(pick, ())}, not is_repeat)

    def _last_resorts(self) -> bool:
        self.look(self._put_off)
        self._put_off = {}
        return bool(self._waiting)

    def steps_to(self, picks: PickSet) -> frozenset[int]:
        sources = self._sources
        return frozenset().union(*[sources[pick].steps for pick in each_pick(picks & ~self._reasoners.plain)])

    def links_to(self, picks: PickSet, known: PickSet) -> list[Link]:
        """The steps from `known` that rule these picks out, in order, each cut down to what is needed."""
        links: dict[int, Link] = {}
        while picks := picks & ~known:
            pick = picks & -picks
            _, order, link, _ = self._sources[pick]
            so_far: Link | Finding = links.get(order) or Finding(0, 0)
            links[order] = link._replace(gone=so_far.gone | pick, needs=so_far.needs | link.needs)
            picks, known = picks | link.needs, known | pick
        return [links[order] for order in sorted(links)]
