"""A model, written to a formula and searched."""

from collections.abc import Iterable, Iterator, Sequence

from gridsight_solvers.constraints.model import Fact, Literals, Model, Rule
from gridsight_solvers.sat.formula import Formula
from gridsight_solvers.sat.session import Session


class Encoding:
    """Writes a model to an empty formula.

    With `trusts_facts`, they hold for good, and the solver drops all that they settle as it is written.
    That is far quicker, but finds no core. Otherwise a fact binds only where its literal is assumed.
    """

    def __init__(self, formula: Formula, model: Model, *, trusts_facts: bool) -> None:
        self.model, self.literals = model, Literals(formula, model.choices)
        self.facts: dict[int, Fact] = {fact.write(formula, self.literals): fact for fact in model.facts}
        if trusts_facts:
            formula.add_all([[fact] for fact in self.facts])
        for rule in model.rules:
            rule.write(formula, self.literals)
        self.lazy = [rule for rule in model.rules if type(rule).cuts is not Rule.cuts]
        """The rules that are not written in full."""


class Search(Encoding):
    def __init__(self, session: Session, model: Model, *, trusts_facts: bool = True) -> None:
        super().__init__(session, model, trusts_facts=trusts_facts)
        self.session, self.trusts_facts = session, trusts_facts
        self.values: list[int] = []
        """Each choice's value, after a yes."""

    def attempt(self, assumptions: Sequence[int] = (), *, conflicts: int | None = None) -> bool | None:
        """Whether a solution has the assumed literals, or None if a round takes about so many conflicts."""
        session = self.session
        while (
            answer := session.attempt(assumptions, conflicts=conflicts)
            if conflicts
            else session.solve(assumptions)
        ):
            self.values = self.literals.values(session.model())
            if not (cuts := [cut for rule in self.lazy for cut in rule.cuts(self.literals, self.values)]):
                return True
            session.add_all(cuts)
        return answer

    def solutions(self) -> Iterator[list[int]]:
        """Each choice's value, in every solution."""
        has_more = self._has_solution()
        while has_more:
            yield self.values
            self.session.add(self.literals.denial(self.values))
            has_more = bool(self.attempt())

    def forced(self, choices: Iterable[int]) -> dict[int, int] | None:
        """Those of the choices that have one value in every solution, or None if there is no solution."""
        if not self._has_solution():
            return None
        forced, unchanged = {}, {choice: self.values[choice] for choice in choices}
        while unchanged:
            choice, value = unchanged.popitem()
            if self.attempt([-self.literals.holds(choice, value)]):
                unchanged = {other: each for other, each in unchanged.items() if self.values[other] == each}
            else:
                forced[choice] = value
                self.session.add([self.literals.holds(choice, value)])
        return forced

    def refute(self, assumptions: Sequence[int], conflicts: int) -> list[int] | None:
        """Some of the assumptions that cannot hold together, or None if that is not soon proven."""
        return self.session.core() if self.attempt(assumptions, conflicts=conflicts) is False else None

    def _has_solution(self) -> bool:
        """If so, the facts hold from now on, since no core will be asked for."""
        assumed = [] if self.trusts_facts else list(self.facts)
        if found := bool(self.attempt(assumed)):
            self.session.add_all([[fact] for fact in assumed])
        return found
