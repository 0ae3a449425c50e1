"""One incremental SAT solver, which keeps to a deadline and stops at Ctrl-C.

It is Minicard, which counts natively and heeds an interrupt at once. Glucose may ignore one for seconds.

It is called through `pysolvers`, the extension beneath python-sat's `Minicard` class. The class is slow to
load and to add a clause to, and its `propagate` takes over Ctrl-C and leaves it blocked.
"""

from collections.abc import Iterable, Sequence
from typing import Self

import pysolvers

from gridsight_solvers.sat.deadline import Deadline, OutOfTimeError
from gridsight_solvers.sat.formula import Clause, Formula

_UNLIMITED = -1
_IS_MAIN_THREAD = 0
"""Told that it is in another thread, the extension leaves Python's handler of Ctrl-C alone."""
_CLAUSES_BETWEEN_CHECKS = 5_000
_BRIEF_PROPAGATIONS = 50_000
_BRIEF_VARIABLES = 10_000
"""So many steps in so small a formula take some milliseconds. Most calls end by then, and need no thread."""
_WAKE_SECONDS = 0.1
"""Windows delivers Ctrl-C only between waits."""


class Session(Formula):
    """Use it in a `with` block. Past the deadline, adding and solving raise `OutOfTimeError`."""

    def __init__(self, deadline: Deadline) -> None:
        super().__init__()
        self.deadline = deadline
        self._solver = pysolvers.minicard_new()
        self._unchecked = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        pysolvers.minicard_del(self._solver)

    def clear(self) -> None:
        """Starts again with no variables and no clauses."""
        pysolvers.minicard_del(self._solver)
        self._solver, self.variable_count = pysolvers.minicard_new(), 0

    @property
    def conflicts(self) -> int:
        """How much searching has been done so far, on a scale that is the same on every machine."""
        return int(pysolvers.minicard_acc_stats(self._solver)["conflicts"])

    def add(self, clause: Clause) -> None:
        pysolvers.minicard_add_cl(self._solver, clause)

    def at_most(self, count: int, literals: Sequence[int]) -> None:
        if count < len(literals):
            pysolvers.minicard_add_am(self._solver, literals, count)

    def add_all(self, clauses: Iterable[Clause]) -> None:
        add, solver, unchecked = pysolvers.minicard_add_cl, self._solver, self._unchecked
        for clause in clauses:
            add(solver, clause)
            unchecked += 1
            if unchecked > _CLAUSES_BETWEEN_CHECKS:
                self.deadline.check()
                unchecked = 0
        self._unchecked = unchecked

    def at_most_in_each(self, count: int, groups: Iterable[Sequence[int]]) -> None:
        self.deadline.check()
        add, solver = pysolvers.minicard_add_am, self._solver
        for literals in groups:
            if count < len(literals):
                add(solver, literals, count)

    def solve(self, assumptions: Sequence[int] = ()) -> bool:
        """Whether the formula can hold together with the assumed literals."""
        answer = self.attempt(assumptions, conflicts=None)
        if answer is None:  # an unfinished search must never pass for a proof
            raise OutOfTimeError
        return answer

    def attempt(self, assumptions: Sequence[int] = (), *, conflicts: int | None) -> bool | None:
        """Like `solve`, but gives None after about so many conflicts."""
        self.deadline.check()
        last_conflict = None if conflicts is None else self.conflicts + conflicts
        answer = None
        if self.variable_count < _BRIEF_VARIABLES:
            self._allow(conflicts, _BRIEF_PROPAGATIONS)
            answer = self._search(assumptions)
        if answer is None and (last_conflict is None or self.conflicts < last_conflict):
            self._allow(None if last_conflict is None else last_conflict - self.conflicts)
            answer = self._search_watched(assumptions)
        if answer is None:
            self.deadline.check()
        return answer

    def probe(self, variables: Iterable[int]) -> set[int]:
        """The literals of these variables whose opposites fail with no search. They are added as clauses."""
        settled = set()
        for variable in variables:
            self.deadline.check()
            for literal in (variable, -variable):
                if self._fails_at_once(literal):
                    self.add([-literal])
                    settled.add(-literal)
                    break
        return settled

    def model(self) -> list[int]:
        """After a yes: `model[variable]` is the variable if it is true, and 0 or less if not."""
        model = [0, *(pysolvers.minicard_model(self._solver) or ())]
        return model + [0] * (self.variable_count + 1 - len(model))

    def core(self) -> list[int]:
        """After a no: assumptions that cannot hold together."""
        return pysolvers.minicard_core(self._solver) or []

    def _fails_at_once(self, literal: int) -> bool:
        saves_phases = 0
        holds, _ = pysolvers.minicard_propagate(self._solver, [literal], saves_phases, _IS_MAIN_THREAD)
        return not holds

    def _allow(self, conflicts: int | None, propagations: int = _UNLIMITED) -> None:
        pysolvers.minicard_pbudget(self._solver, _UNLIMITED)  # this lifts both budgets, so it comes first
        pysolvers.minicard_cbudget(self._solver, _UNLIMITED if conflicts is None else conflicts)
        if propagations != _UNLIMITED:
            pysolvers.minicard_pbudget(self._solver, propagations)

    def _search(self, assumptions: Sequence[int]) -> bool | None:
        expects_interrupt = 1
        answer: bool | None = pysolvers.minicard_solve_lim(
            self._solver, assumptions, _IS_MAIN_THREAD, expects_interrupt
        )
        return answer

    def _search_watched(self, assumptions: Sequence[int]) -> bool | None:
        """Searches in another thread, so that this one can watch the clock and the keyboard."""
        from concurrent.futures import ThreadPoolExecutor, wait  # slow to load, and most puzzles end sooner

        pysolvers.minicard_clearint(self._solver)
        with ThreadPoolExecutor(1) as pool:
            try:
                search = pool.submit(self._search, assumptions)
                while not search.done() and (left := self.deadline.left):
                    wait([search], min(left, _WAKE_SECONDS))
            finally:
                pysolvers.minicard_interrupt(self._solver)
        pysolvers.minicard_clearint(self._solver)
        return search.result()
