"""Constraints that compare yes-or-no choices, or pair them off."""

from dataclasses import dataclass
from itertools import combinations

from gridsight_solvers.constraints.model import Fact, Literals, Rule
from gridsight_solvers.sat.formula import Formula


@dataclass
class Alike(Fact):
    """Two choices have the same value."""

    choices: tuple[int, ...]

    def write(self, formula: Formula, literals: Literals) -> int:
        fact, (one, other) = formula.variable(), (literals.of[choice][1] for choice in self.choices)
        formula.add_all(([-fact, -one, other], [-fact, one, -other]))
        return fact


@dataclass
class UnlikeLines(Rule):
    """No two of these lines, which have equally many yeses, are the same."""

    lines: tuple[tuple[int, ...], ...]

    def write(self, formula: Formula, literals: Literals) -> None:
        for one, other in combinations(self.lines, 2):
            witnesses = formula.variables(len(one))
            formula.add(witnesses)
            for witness, a, b in zip(witnesses, one, other, strict=True):
                formula.add_all(([-witness, literals.of[a][1]], [-witness, literals.of[b][0]]))


@dataclass
class Pairing(Rule):
    """Each owner takes one of its choices, and those that are taken, each by one owner, are the yeses."""

    owners: tuple[tuple[int, ...], ...]

    def write(self, formula: Formula, literals: Literals) -> None:
        takers: dict[int, list[int]] = {}
        for choices in self.owners:
            takes = formula.variables(len(choices))
            formula.exactly(1, takes)
            for choice, take in zip(choices, takes, strict=True):
                takers.setdefault(choice, []).append(take)
        for choice, each in takers.items():
            formula.exactly(1, [literals.of[choice][0], *each])
