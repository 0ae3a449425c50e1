"""A formula as plain clauses, in the text that every SAT solver reads."""

import math
from collections.abc import Iterable, Sequence
from itertools import combinations

from gridsight_solvers.sat.formula import Clause, Formula

_FEW_CLAUSES = 120
"""A count that takes no more is spelt out, without new variables. One number among 16 just fits."""


class Dimacs(Formula):
    def __init__(self) -> None:
        super().__init__()
        self._clauses: list[Clause] = []

    def add_all(self, clauses: Iterable[Clause]) -> None:
        self._clauses.extend(clauses)

    def at_most_in_each(self, count: int, groups: Iterable[Sequence[int]]) -> None:
        from pysat.card import CardEnc, EncType  # slow to load, and solving never needs it

        for literals in groups:
            if count < 0:
                self.add(())
            elif math.comb(len(literals), count + 1) <= _FEW_CLAUSES:
                self.add_all(combinations([-literal for literal in literals], count + 1))
            else:
                counter = CardEnc.atmost(
                    list(literals), count, top_id=self.variable_count, encoding=EncType.kmtotalizer
                )
                self.variable_count = max(self.variable_count, counter.nv)
                self.add_all(counter.clauses)

    def text(self, comments: Iterable[str]) -> str:
        lines = [f"c {comment}" for comment in comments]
        lines.append(f"p cnf {self.variable_count} {len(self._clauses)}")
        lines.extend(" ".join(map(str, (*clause, 0))) for clause in self._clauses)
        return "\n".join(lines) + "\n"
