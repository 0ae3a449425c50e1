"""Constraints on how many of some yes-or-no choices are yes."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, compress, product

from gridsight_solvers.constraints.model import Fact, Literals, Rule
from gridsight_solvers.sat.formula import Formula

_FEW_CLAUSES = 8
"""A clue that takes no more is spelt out. That is as short as a native count, and quicker to search."""


@dataclass
class Between(Rule):
    """From `least` to `most` of its choices are yes. Its name is a subject: "row 3"."""

    choices: tuple[int, ...]
    least: int
    most: int

    def write(self, formula: Formula, literals: Literals) -> None:
        yeses = literals.yeses(self.choices)
        if self.least:
            formula.at_least(self.least, yeses)
        if self.most < len(yeses):
            formula.at_most(self.most, yeses)


@dataclass
class Quota(Fact):
    """A clue that so many of its choices are yes."""

    choices: tuple[int, ...]
    count: int

    @property
    def least(self) -> int:
        return self.count

    most = least

    def write(self, formula: Formula, literals: Literals) -> int:
        return exactly_if(formula, self.count, literals.yeses(self.choices))


@dataclass
class AllButOne(Fact):
    """A clue that at most one of its choices is a no."""

    choices: tuple[int, ...]

    @property
    def least(self) -> int:
        return len(self.choices) - 1

    @property
    def most(self) -> int:
        return len(self.choices)

    def write(self, formula: Formula, literals: Literals) -> int:
        fact = formula.variable()
        _at_most_if(formula, fact, 1, [-yes for yes in literals.yeses(self.choices)])
        return fact


Count = Between | Quota | AllButOne
"""Each says that from `least` to `most` of its `choices` are yes."""


@dataclass
class Even(Rule):
    """An even number of a few choices are yes."""

    choices: tuple[int, ...]

    def write(self, formula: Formula, literals: Literals) -> None:
        denials = product(*[literals.of[choice][::-1] for choice in self.choices])
        formula.add_all(compress(denials, _odd_ones(len(self.choices))))


def exactly_if(formula: Formula, count: int, literals: Sequence[int]) -> int:
    """Gives a new variable. If it is true, so many of the literals are."""
    fact = formula.variable()
    _at_most_if(formula, fact, count, literals)
    _at_most_if(formula, fact, len(literals) - count, [-literal for literal in literals])
    return fact


def _at_most_if(formula: Formula, fact: int, count: int, literals: Sequence[int]) -> None:
    if count < 0:
        formula.add([-fact])
    elif math.comb(len(literals), count + 1) <= _FEW_CLAUSES:
        denials = combinations([-literal for literal in literals], count + 1)
        formula.add_all([(-fact, *denial) for denial in denials])
    else:  # a native count cannot be set aside, so it has room for all, and the fact takes up what is spare
        spare = formula.variables(len(literals) - count - 1)
        formula.add_all([(-fact, each) for each in spare])
        formula.at_most(len(literals), [*literals, fact, *spare])


@cache
def _odd_ones(count: int) -> list[int]:
    """Whether each way to answer so many choices, in the order of `product`, has an odd number of yeses."""
    return [sum(values) % 2 for values in product((0, 1), repeat=count)]
