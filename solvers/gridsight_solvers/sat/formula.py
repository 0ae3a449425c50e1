"""Variables, clauses and counts. A literal is a variable, or its negative for "not"."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

Clause = Sequence[int]


class Formula(ABC):
    """What an encoding writes to: a `Session` to solve it, or a `Dimacs` to print it."""

    def __init__(self) -> None:
        self.variable_count = 0

    def variable(self) -> int:
        self.variable_count += 1
        return self.variable_count

    def variables(self, count: int) -> range:
        self.variable_count += count
        return range(self.variable_count - count + 1, self.variable_count + 1)

    @abstractmethod
    def add_all(self, clauses: Iterable[Clause]) -> None: ...

    @abstractmethod
    def at_most_in_each(self, count: int, groups: Iterable[Sequence[int]]) -> None:
        """The literals of a group must be of different variables."""

    def add(self, clause: Clause) -> None:
        self.add_all((clause,))

    def at_most(self, count: int, literals: Sequence[int]) -> None:
        self.at_most_in_each(count, (literals,))

    def at_least(self, count: int, literals: Sequence[int]) -> None:
        if count > len(literals):
            self.add(())
        elif count == 1:
            self.add(literals)
        else:
            self.at_most(len(literals) - count, [-literal for literal in literals])

    def exactly(self, count: int, literals: Sequence[int]) -> None:
        self.at_least(count, literals)
        self.at_most(count, literals)
