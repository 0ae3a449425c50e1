"""What has been ruled out so far, each pick by the fewest steps that were found."""

import heapq
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gridsight_solvers.bit_sets import each_bit
from gridsight_solvers.hints.chains.picks import PickSet
from gridsight_solvers.hints.chains.reasoner import BROKEN, Finding, Reasoner
from gridsight_solvers.hints.chains.repertoire import Repertoire


class Inference(NamedTuple):
    """One step of an argument. With no reasoner it is a supposition, or with `trial`, what came of one."""

    reasoner: Reasoner | None
    gone: PickSet
    needs: PickSet
    trial: tuple["Inference", ...] = ()
    """From a supposition to a broken rule."""


class Derivation(NamedTuple):
    length: int
    order: int
    """Inferences that one reasoner found at one look share it, and are told as one step."""
    inference: Inference
    steps: frozenset[int]
    """The order of each step that it rests on, its own included."""


class Trail:
    def __init__(self, repertoire: Repertoire, start: "Trail | None" = None) -> None:
        self._repertoire = repertoire
        self.out: PickSet = start.out if start else repertoire.plain
        self._sources: dict[PickSet, Derivation] = dict(start._sources) if start else {}
        self._waiting: list[tuple[int, int, Derivation]] = []
        self._put_off: dict[Reasoner, None] = {}

    def look(self, reasoners: Iterable[Reasoner], is_told: bool = False) -> None:
        """With `is_told`, the step just taken will say if it leaves a cell one number."""
        out, looks = self.out, self._repertoire.looks
        for reasoner in reasoners:
            if reasoner.is_last_resort and reasoners is not self._put_off:
                self._put_off[reasoner] = None
                continue
            order = next(looks)
            self._repertoire.work += reasoner.cost
            for gone, needs in reasoner.findings(out):
                if gone == BROKEN or gone & ~out:
                    is_free = is_told and gone and reasoner.rules_out_repeats
                    steps = self.steps_to(needs) if is_free else self.steps_to(needs) | {order}
                    self.offer(Derivation(len(steps), order, Inference(reasoner, gone, needs), steps))

    def offer(self, derivation: Derivation) -> None:
        heapq.heappush(self._waiting, (derivation.length, next(self._repertoire.looks), derivation))

    def follow(self) -> Iterator[Derivation]:
        """Takes what is offered and what follows from it, shortest first. A broken rule is the last."""
        picks, watching = self._repertoire.picks, self._repertoire.watching
        while self._waiting or self._last_resorts():
            derivation = heapq.heappop(self._waiting)[2]
            reasoner, gone, *_ = derivation.inference
            if gone == BROKEN:
                yield derivation
                return
            fresh = list(each_bit(gone & ~self.out))
            is_repeat, left = reasoner and reasoner.rules_out_repeats, ~(self.out | gone)
            # If it would leave a choice no value, its reasoner looks again, and finds its rule broken.
            if fresh and (is_repeat or all(picks.rivals(pick) & left for pick in fresh)):
                self.out |= gone
                self._sources |= dict.fromkeys(fresh, derivation)
                yield derivation
                self.look({each: None for pick in fresh for each in watching.get(pick, ())}, not is_repeat)

    def _last_resorts(self) -> bool:
        self.look(self._put_off)
        self._put_off = {}
        return bool(self._waiting)

    def steps_to(self, picks: PickSet) -> frozenset[int]:
        sources = self._sources
        return frozenset().union(*[sources[pick].steps for pick in each_bit(picks & ~self._repertoire.plain)])

    def inferences_to(self, picks: PickSet, known: PickSet) -> list[Inference]:
        """The steps from `known` that rule these picks out, in order, each cut down to what is needed."""
        inferences: dict[int, Inference] = {}
        while picks := picks & ~known:
            pick = picks & -picks
            _, order, inference, _ = self._sources[pick]
            so_far: Inference | Finding = inferences.get(order) or Finding(0, 0)
            inferences[order] = inference._replace(
                gone=so_far.gone | pick, needs=so_far.needs | inference.needs
            )
            picks, known = picks | inference.needs, known | pick
        return [inferences[order] for order in sorted(inferences)]
