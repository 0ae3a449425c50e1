"""Finds true solutions of the incomplete formula, by cutting off each false one."""

from collections.abc import Iterator, Sequence

from gridsight_puzzles.outcome import Solution
from gridsight_solvers.bit_sets import members, set_of
from gridsight_solvers.sat.formula import Clause
from gridsight_solvers.sat.session import Session
from gridsight_solvers.shading.contacts import Contacts, has_contacts
from gridsight_solvers.shading.counting import count_the_sea
from gridsight_solvers.shading.cuts import cuts
from gridsight_solvers.shading.encoding import Encoding, black, white
from gridsight_solvers.shading.knowledge import ContradictionError, Knowledge

_EASY_CONFLICTS = 300
_EASY_ROUNDS = 10
"""Most puzzles end within these, in less time than it takes to write the clauses about contacts."""
_FIRST_BUDGET = 500
_BUDGET_GROWTH = 1.5
"""Conflicts of search between one try at a smaller formula and the next."""
_WORTH_REWRITING = 0.1
"""With this share of the open cells settled, a smaller formula makes up for the loss of what was learnt."""


class Search:
    def __init__(self, session: Session, knowledge: Knowledge) -> None:
        self.session, self._knowledge = session, knowledge
        self._model: list[int] = []
        self._taken: list[Clause] = []
        self._rounds = 0
        self._write()

    def attempt(self, assumptions: Sequence[int] = (), *, conflicts: int | None = None) -> bool | None:
        """Whether a solution has the assumed literals, or None after about so many conflicts."""
        last_conflict = None if conflicts is None else self.session.conflicts + conflicts
        while answer := self._round(assumptions, last_conflict):
            self._model = self.session.model()
            if not self._cut_off_model():
                return True
        return answer

    def take_solution(self) -> Solution:
        """After a yes. It will not be found again."""
        model, letters = self._model, self.encoding.letters
        values = tuple(int(literal > 0) for literal in model[1 : len(self._knowledge.board) + 1])
        symbols = {letter: 1 + sum(model[mark] > 0 for mark in letters[letter]) for letter in sorted(letters)}
        differs = [white(cell) if values[cell] else black(cell) for cell in members(self._knowledge.open)]
        self._taken.append(differs)
        self.session.add(differs)
        return Solution(values, symbols)

    def solutions(self) -> Iterator[Solution]:
        """All of them. On the way it may add to what is known, and write the session's formula anew."""
        budget = float(_FIRST_BUDGET)
        while (answer := self.attempt(conflicts=int(budget))) is not False:
            if answer:
                yield self.take_solution()
                continue
            try:
                self._simplify()
            except ContradictionError:
                return
            budget *= _BUDGET_GROWTH

    def _write(self) -> None:
        self.encoding = Encoding(self.session, self._knowledge)
        count_the_sea(self.session, self._knowledge)
        self.session.add_all(self._taken)
        self._lacks_contacts = has_contacts(self._knowledge.board)

    def _round(self, assumptions: Sequence[int], last_conflict: int | None) -> bool | None:
        self._rounds += 1
        if self._lacks_contacts:
            if (
                self._rounds <= _EASY_ROUNDS
                and (answer := self._until(_EASY_CONFLICTS, assumptions)) is not None
            ):
                return answer
            Contacts(self.encoding)
            self._lacks_contacts = False
        return self._until(last_conflict, assumptions)

    def _until(self, last_conflict: int | None, assumptions: Sequence[int]) -> bool | None:
        if last_conflict is None:
            return self.session.solve(assumptions)
        left = last_conflict - self.session.conflicts
        return self.session.attempt(assumptions, conflicts=left) if left > 0 else None

    def _cut_off_model(self) -> int:
        """Gives the number of cuts."""
        count = 0
        for cut in cuts(self.encoding, self._model):
            self.session.deadline.check()
            self.session.add(cut)
            count += 1
        return count

    def _simplify(self) -> None:
        """What the solver has settled shortens the islands' reach, which deduction sees and SAT does not."""
        knowledge, session = self._knowledge, self.session
        cells = members(knowledge.open)
        settled = session.probe(map(black, cells))
        if len(settled) < _WORTH_REWRITING * len(cells):
            return
        held = session.probe(
            variable for holds in self.encoding.holds.values() for variable in holds.values()
        )
        if session.attempt(conflicts=1) is False:  # probing ran into a contradiction, so all seems settled
            raise ContradictionError
        for island in knowledge.islands:
            holds = self.encoding.holds.get(island.cell, {})
            inside = set_of(cell for cell in holds if holds[cell] in held)
            outside = set_of(cell for cell in holds if -holds[cell] in held)
            knowledge.learn(island, knowledge.terrain.spread(island.sure, inside), island.reach & ~outside)
        knowledge.black |= set_of(cell for cell in cells if black(cell) in settled)
        knowledge.deduce(session.deadline)
        session.clear()
        self._rounds = _EASY_ROUNDS
        self._write()
        session.add_all([literal] for literal in settled)
