"""Counts over any number of yes-or-no choices. The solver keeps them natively."""

from collections.abc import Sequence
from dataclasses import dataclass

from gridsight_solvers.constraints.model import Fact, Literals, Rule
from gridsight_solvers.sat.formula import Formula


@dataclass(frozen=True)
class Between(Rule):
    """From `least` to `most` of its choices are yes. Its name is a subject: "row 3"."""

    choices: tuple[int, ...]
    least: int
    most: int

    def write(self, formula: Formula, literals: Literals) -> None:
        yeses = [literals.of[choice][1] for choice in self.choices]
        if self.least > len(yeses):
            formula.add(())
        elif self.least:
            formula.at_least(self.least, yeses)
        if self.most < len(yeses):
            formula.at_most(self.most, yeses)


@dataclass(frozen=True)
class Quota(Fact):
    """A clue that so many of its choices are yes."""

    choices: tuple[int, ...]
    count: int

    def write(self, formula: Formula, literals: Literals) -> int:
        fact, yeses = formula.variable(), [literals.of[choice][1] for choice in self.choices]
        _at_most_if(formula, fact, self.count, yeses)
        _at_most_if(formula, fact, len(yeses) - self.count, [-yes for yes in yeses])
        return fact


def _at_most_if(formula: Formula, fact: int, count: int, literals: Sequence[int]) -> None:
    """A native count cannot be set aside, so it has room for all, and the fact takes up what is spare."""
    if count < 0:
        formula.add([-fact])
    elif count == len(literals) - 1:
        formula.add([-fact, *(-literal for literal in literals)])
    elif count < len(literals):
        spare = formula.variables(len(literals) - count)
        formula.add_all([-fact, each] for each in spare)
        formula.at_most(len(literals), [*literals, *spare])
