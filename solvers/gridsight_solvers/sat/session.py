"""One incremental SAT solver, which keeps to a deadline and stops at Ctrl-C.

It is Minicard, which counts natively and heeds an interrupt at once. Glucose may ignore one for seconds.
"""

from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Self

import pysolvers
from pysat.solvers import Minicard

from gridsight_solvers.sat.deadline import Deadline, OutOfTimeError
from gridsight_solvers.sat.formula import Clause, Formula

_UNLIMITED = -1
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
        self._solver = Minicard()
        self._unchecked = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._solver.delete()

    def clear(self) -> None:
        """Starts again with no variables and no clauses."""
        self._solver.delete()
        self._solver, self.variable_count = Minicard(), 0

    @property
    def conflicts(self) -> int:
        """How much searching has been done so far, on a scale that is the same on every machine."""
        return int(self._solver.accum_stats()["conflicts"])

    def add_all(self, clauses: Iterable[Clause]) -> None:
        # `Minicard.add_clause` costs more than the function beneath it.
        add, solver, unchecked = pysolvers.minicard_add_cl, self._solver.minicard, self._unchecked
        for clause in clauses:
            add(solver, clause)
            unchecked += 1
            if unchecked > _CLAUSES_BETWEEN_CHECKS:
                self.deadline.check()
                unchecked = 0
        self._unchecked = unchecked

    def at_most_in_each(self, count: int, groups: Iterable[Sequence[int]]) -> None:
        self.deadline.check()
        add = self._solver.add_atmost
        for literals in groups:
            if count < len(literals):
                add(literals, count)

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
            self._allow(conflicts)
            self._solver.prop_budget(_BRIEF_PROPAGATIONS)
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
                    self._solver.add_clause([-literal])
                    settled.add(-literal)
                    break
        return settled

    def model(self) -> list[int]:
        """After a yes: `model[variable] > 0` where the variable is true."""
        model = [0, *self._solver.get_model()]
        return model + [0] * (self.variable_count + 1 - len(model))

    def core(self) -> list[int]:
        """After a no: assumptions that cannot hold together."""
        return self._solver.get_core() or []

    def _fails_at_once(self, literal: int) -> bool:
        # `Minicard.propagate` takes over Ctrl-C, turns it into an error of its own, and leaves it blocked.
        # The function beneath it can be told that this is not the main thread, and then leaves it alone.
        save_phases = is_main_thread = 0
        holds, _ = pysolvers.minicard_propagate(self._solver.minicard, [literal], save_phases, is_main_thread)
        return not holds

    def _allow(self, conflicts: int | None) -> None:
        self._solver.prop_budget(_UNLIMITED)
        self._solver.conf_budget(_UNLIMITED if conflicts is None else conflicts)

    def _search(self, assumptions: Sequence[int]) -> bool | None:
        # Expecting an interrupt also keeps python-sat from taking over Python's handler of Ctrl-C.
        answer: bool | None = self._solver.solve_limited(assumptions, expect_interrupt=True)
        return answer

    def _search_watched(self, assumptions: Sequence[int]) -> bool | None:
        """Searches in another thread, so that this one can watch the clock and the keyboard."""
        self._solver.clear_interrupt()
        with ThreadPoolExecutor(1) as pool:
            try:
                search = pool.submit(self._search, assumptions)
                while not search.done() and (left := self.deadline.left):
                    wait([search], min(left, _WAKE_SECONDS))
            finally:
                self._solver.interrupt()
        self._solver.clear_interrupt()
        return search.result()
