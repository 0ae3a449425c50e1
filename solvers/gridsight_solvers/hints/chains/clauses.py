"""The reasoner that suits any constraint: it follows the clauses that the constraint writes."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from gridsight_puzzles.board import Board
from gridsight_solvers.bit_sets import each_bit, united
from gridsight_solvers.constraints.model import Constraint, Fact, Literals, Rule
from gridsight_solvers.hints.chains.picks import Picks, PickSet
from gridsight_solvers.hints.chains.reasoner import BROKEN, Finding, Reasoner, called
from gridsight_solvers.sat.formula import Clause, Formula

_MOST_AT_ONCE = 12
"""Choices that a player takes in together. A wider constraint is split where its clauses allow."""
_MOST_IN_A_LINE = 30
"""Choices. What is wider still spans the board."""
_CLAUSES_PER_COST = 8
"""Following so many takes about as long as one look by the simplest reasoner."""


class _AtLeast(NamedTuple):
    least: int
    literals: Sequence[int]


class Transcript(Formula):
    """Takes down what the constraints of one model write."""

    def __init__(self, picks: Picks) -> None:
        super().__init__()
        self._written: list[_AtLeast] = []
        self.picks, literals = picks, Literals(self, picks.choices)
        self._literals, self._last_variable = literals, self.variable_count
        self.pick_of = {
            literals.holds(number, value): picks.one(number, value)
            for number, choice in enumerate(picks.choices)
            for value in choice.values
        }
        self.literal_of = {pick: literal for literal, pick in self.pick_of.items()}

    def add_all(self, clauses: Iterable[Clause]) -> None:
        self._written += (_AtLeast(1, tuple(dict.fromkeys(clause))) for clause in clauses)

    def at_most_in_each(self, count: int, groups: Iterable[Sequence[int]]) -> None:
        self._written += (_AtLeast(len(group) - count, [-each for each in group]) for group in groups)

    def reasoners(self, constraint: Rule | Fact) -> Iterator[Reasoner]:
        self._written = []
        fact = constraint.write(self, self._literals)
        counts = self._written + ([_AtLeast(1, [fact])] if fact else [])
        is_small = len(self.picks.choices_in(self.scope_of(counts))) <= _MOST_AT_ONCE
        for part in [counts] if is_small else self._parts(counts):
            if self.scope_of(part):
                yield _ByClauses(constraint, part, self)

    def scope_of(self, counts: Iterable[_AtLeast]) -> PickSet:
        variables = {abs(literal) for count in counts for literal in count.literals}
        picks = (self.pick_of[variable] for variable in variables if variable <= self._last_variable)
        return united(pick | self.picks.rivals(pick) for pick in picks)

    def _parts(self, counts: Sequence[_AtLeast]) -> list[list[_AtLeast]]:
        """Those that share no auxiliary variable can be followed apart."""
        first: dict[int, int] = {}
        links = {
            (other, number)
            for number, count in enumerate(counts)
            for variable in map(abs, count.literals)
            if variable > self._last_variable and (other := first.setdefault(variable, number)) != number
        }
        parts = Board.graph(len(counts), links).clusters(range(len(counts)))
        return [[counts[number] for number in sorted(part)] for part in parts]


class _ByClauses(Reasoner):
    def __init__(self, constraint: Constraint, counts: Sequence[_AtLeast], transcript: Transcript) -> None:
        super().__init__(called(constraint), called(constraint), transcript.scope_of(counts), [constraint])
        self._transcript, self._picks = transcript, transcript.picks
        self._choices = self._picks.choices_in(self.scope)
        self.is_plain = len(self._choices) <= _MOST_AT_ONCE
        self.cost = 1 + len(counts) // _CLAUSES_PER_COST
        self.is_last_resort = len(self._choices) > _MOST_IN_A_LINE
        self._counts_with: dict[int, list[_AtLeast]] = {}
        for count in counts:
            for literal in count.literals:
                self._counts_with.setdefault(literal, []).append(count)
        self._always = [each for least, literals in counts if least == len(literals) for each in literals]

    def find(self, out: PickSet) -> list[Finding]:
        literal_of, pick_of = self._transcript.literal_of, self._transcript.pick_of
        false = {-literal: 0 for literal in self._always}
        """Each literal that is false, with the picks that make it so."""
        for literal, needs in self._false_literals(out):
            if -literal in false:
                return [Finding(BROKEN, needs | false[-literal])]
            false.setdefault(literal, needs)
        if (clash := self._propagate(false)) is not None:
            return [Finding(BROKEN, clash)]
        found = []
        for pick in each_bit(self.scope & ~out):
            if (literal := literal_of[pick]) in false:
                found.append(Finding(pick, false[literal]))
            elif -literal in false and -literal not in pick_of and (gone := self._picks.rivals(pick) & ~out):
                found.append(Finding(gone, false[-literal]))
        return found

    def _false_literals(self, out: PickSet) -> Iterator[tuple[int, PickSet]]:
        literal_of = self._transcript.literal_of
        yield from ((literal_of[pick], pick) for pick in each_bit(out))
        for choice in self._choices:
            if (left := self._picks.of[choice] & ~out).bit_count() == 1:
                yield -literal_of[left], self._picks.of[choice] & out

    def _propagate(self, false: dict[int, PickSet]) -> PickSet | None:
        """Adds to `false`. If that ends in a clash, gives the picks that lead to it."""
        queue = list(false)
        for literal in queue:
            for least, literals in self._counts_with.get(literal, ()):
                left = [each for each in literals if each not in false]
                if len(left) <= least:
                    needs = united(false.get(each, 0) for each in literals)
                    if len(left) < least:
                        return needs
                    queue += (fresh := [-each for each in left if -each not in false])
                    false |= dict.fromkeys(fresh, needs)
        return None
