"""Seeks the shortest argument that settles a choice: directly, by patterns, or by trying a value."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from gridsight_solvers.bit_sets import each_bit, united
from gridsight_solvers.hints.chains.picks import PickSet
from gridsight_solvers.hints.chains.pruning import prune
from gridsight_solvers.hints.chains.reasoner import BROKEN
from gridsight_solvers.hints.chains.repertoire import Repertoire
from gridsight_solvers.hints.chains.trail import Derivation, Inference, Trail
from gridsight_solvers.sat.deadline import Deadline

_TRIAL_LENGTHS = (3, 5, 8, 13, 60)
"""Short trials are cheap, so all of them are made before any longer one."""
_SHORT = 4
"""A direct argument of no more steps is not worth trying to better."""
_ENOUGH_WORK, _MOST_WORK = 60_000, 1_200_000
"""For bettering an argument, and for finding one at all: some tenths of a second, and a few seconds."""


class Argument(NamedTuple):
    length: int
    choice: int
    inferences: list[Inference]


class ChainSearch:
    def __init__(self, repertoire: Repertoire, truth: Mapping[int, int], deadline: Deadline) -> None:
        """It settles one of the repertoire's goals. The truth only saves trying values that cannot fail."""
        self._repertoire, self._picks, self._deadline = repertoire, repertoire.picks, deadline
        goals = repertoire.goals
        self._goals = united(self._picks.of[choice] for choice in goals)
        self._order = list(dict.fromkeys([*goals, *truth]))
        self._true = united(self._picks.one(*pair) for pair in truth.items())
        self._best: Argument | None = None

    def shortest(self) -> Argument | None:
        trail = Trail(self._repertoire)
        trail.look(self._repertoire.all)
        self._advance(trail)
        direct = Trail(self._repertoire, trail)
        self._use_patterns(trail)
        if self._best:
            is_named = any(
                inference.reasoner and inference.reasoner.is_pattern for inference in self._best.inferences
            )
            if self._best.length > _SHORT + is_named:
                self._after_trials(direct)
        while not self._best and not self._is_spent():
            before, trail = trail.out, self._after_trials(trail)
            self._use_patterns(trail)
            if trail.out == before:
                break
        return self._best and self._prune(self._best)

    def _prune(self, argument: Argument) -> Argument:
        wanted = self._picks.of[argument.choice] & united(inference.gone for inference in argument.inferences)
        return argument._replace(inferences=prune(argument.inferences, self._repertoire.plain, wanted))

    def _use_patterns(self, trail: Trail) -> None:
        while not self._best and (patterns := self._repertoire.patterns(trail.out)):
            self._deadline.check()
            trail.look(patterns)
            self._advance(trail)

    def _advance(self, trail: Trail) -> None:
        """Follows the trail until it can give no shorter argument than the best."""
        picks = self._picks
        for derivation in trail.follow():
            if self._best and derivation.length >= self._best.length:
                return
            for choice in picks.choices_in(derivation.inference.gone & self._goals & ~self._repertoire.plain):
                if (picks.of[choice] & ~trail.out).bit_count() == 1:
                    gone = picks.of[choice] & trail.out
                    length = len(trail.steps_to(gone))
                    if not self._best or length < self._best.length:
                        self._best = Argument(
                            length, choice, trail.inferences_to(gone, self._repertoire.plain)
                        )

    def _after_trials(self, start: Trail) -> Trail:
        """With the picks ruled out that fail soonest, as many as it takes to settle a choice."""
        failed: dict[PickSet, Derivation] = {}
        harmless: set[PickSet] = set()
        trail = start
        for most in _TRIAL_LENGTHS:
            for pick in self._worth_trying(start.out):
                if self._is_spent():
                    break
                if (
                    pick not in failed
                    and pick not in harmless
                    and (end := self._try(start, pick, most, harmless))
                ):
                    failed[pick] = end
            trail = Trail(self._repertoire, start)
            for end in failed.values():
                trail.offer(end)
            self._advance(trail)
            if self._is_spent() or (self._best and self._best.length <= most + 1):
                break
        return trail

    def _worth_trying(self, out: PickSet) -> Iterator[PickSet]:
        left = [self._picks.of[choice] & ~out for choice in self._order]
        for picks in sorted(left, key=int.bit_count):
            yield from each_bit(picks & ~self._true) if picks.bit_count() > 1 else ()

    def _try(self, start: Trail, pick: PickSet, most: int, harmless: set[PickSet]) -> Derivation | None:
        """The step that rules a pick out, if supposing it breaks a rule within so many steps."""
        self._deadline.check()
        trail, first = Trail(self._repertoire, start), next(self._repertoire.looks)
        trail.offer(Derivation(1, first, Inference(None, self._picks.rivals(pick), 0), frozenset([first])))
        for length, _, inference, steps in trail.follow():
            if inference.gone == BROKEN:
                trial = (*trail.inferences_to(inference.needs, start.out), inference)
                needs = united(each.needs for each in trial) & start.out
                return Derivation(
                    length, next(self._repertoire.looks), Inference(None, pick, needs, trial), steps
                )
            if self._best and length >= self._best.length:
                break
            if length >= most and (most < _TRIAL_LENGTHS[-2] or sum(step >= first for step in steps) >= most):
                return None
        harmless.add(pick)
        return None

    def _is_spent(self) -> bool:
        return self._repertoire.work > (_ENOUGH_WORK if self._best else _MOST_WORK)
