"""A reasoner is one thing that a player can notice: a rule, or a part of one, at one spot.

Wherever chains speak of `out`, it is the set of picks that are ruled out so far.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from gridsight_solvers.constraints.model import Constraint
from gridsight_solvers.hints.chains.picks import PickSet

BROKEN: PickSet = 0


class Finding(NamedTuple):
    gone: PickSet
    """What it rules out, or BROKEN if the rule cannot be kept."""
    needs: PickSet
    """The picks that it takes to be ruled out already."""


class Words(Protocol):
    def name(self, choice: int) -> str: ...

    def spelt(self, value: int) -> str: ...

    def is_side(self, choice: int) -> bool: ...


class Reasoner(ABC):
    is_plain = False
    """Whether players see what it rules out without being told."""
    is_pattern = False
    """Whether players have a name for it."""
    is_last_resort = False
    """Whether it is so slow, and so hard to follow, that it looks only when no other finds anything."""
    rules_out_repeats = False
    """Whether it only rules out repeats of a number that was just found. No step is spent on that."""
    gives_a_value = False
    """Whether its sentence gives a choice its value, even where the argument needs less than that."""
    cost = 1
    """Of one look, against that of the simplest reasoner."""
    unit: tuple[int, ...] = ()
    """The row, cage or loop that it speaks of."""

    def __init__(self, rule: str, name: str, scope: PickSet, constraints: Sequence[Constraint]) -> None:
        self.rule, self.name, self.scope = rule, name, scope
        self.constraints = constraints
        """All that it finds follows from these alone."""
        self.marks = tuple(cell for each in constraints[:1] for cell in each.cells if len(each.cells) <= 2)
        """Where its clue stands."""
        self._found: dict[PickSet, list[Finding]] = {}

    def findings(self, out: PickSet) -> list[Finding]:
        """What follows once the picks in `out` are ruled out."""
        out &= self.scope
        if (found := self._found.get(out)) is None:
            found = self._found[out] = self.find(out)
        return found

    @abstractmethod
    def find(self, out: PickSet) -> list[Finding]: ...

    def why(self, finding: Finding, out: PickSet, words: Words) -> str:
        """It follows what the finding says, punctuation and all."""
        return f", because of {self.name}"

    def fault(self, finding: Finding, words: Words) -> str:
        """How it is broken."""
        return f"{self.name} cannot be {'kept' if is_rule(self.name) else 'met'}"


def is_rule(name: str) -> bool:
    return name.startswith("the rule ")


def called(constraint: Constraint) -> str:
    """As the subject of a sentence."""
    return f"the rule {constraint.name}" if constraint.name.startswith("that ") else constraint.name
