"""The constraint on equal numbers of which only one may stay."""

from dataclasses import dataclass
from itertools import combinations

from gridsight_solvers.constraints.model import Fact, Literals
from gridsight_solvers.sat.formula import Formula


@dataclass(frozen=True)
class AllButOne(Fact):
    """At most one of its choices is a no."""

    choices: tuple[int, ...]

    def write(self, formula: Formula, literals: Literals) -> int:
        fact, yeses = formula.variable(), [literals.holds(choice, 1) for choice in self.choices]
        formula.add_all([-fact, *pair] for pair in combinations(yeses, 2))
        return fact
