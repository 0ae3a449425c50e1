"""A model is choices, each of one value for a place, and the constraints that bind them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from gridsight_puzzles.outcome import Outcome, Solution
from gridsight_puzzles.places import Place
from gridsight_solvers.sat.formula import Clause, Formula

YES_OR_NO = range(2)


class Choice(NamedTuple):
    """Constraints refer to it by its index in the model."""

    place: Place
    values: range


class Literals:
    """For each choice, the literal of each of its values."""

    def __init__(self, formula: Formula, choices: Sequence[Choice]) -> None:
        self.choices = choices
        self.of = [_literals(formula, choice) for choice in choices]
        several = [each for each, choice in zip(self.of, choices, strict=True) if choice.values != YES_OR_NO]
        self._yeses = None if several else [yes for _, yes in self.of]
        formula.add_all(several)
        formula.at_most_in_each(1, several)

    def holds(self, choice: int, value: int) -> int:
        return self.of[choice][value - self.choices[choice].values.start]

    def values(self, assignment: Sequence[int]) -> list[int]:
        """Each choice's value, from `Session.model`."""
        if self._yeses is not None:  # lazy rules ask in every round, so the usual case is kept quick
            return [1 if assignment[yes] > 0 else 0 for yes in self._yeses]
        return [
            int(assignment[each[1]] > 0)
            if values == YES_OR_NO
            else values[assignment.index(max(assignment[each[0] : each[-1] + 1]), each[0]) - each[0]]
            for each, (_, values) in zip(self.of, self.choices, strict=True)
        ]


def _literals(formula: Formula, choice: Choice) -> tuple[int, ...]:
    if choice.values == YES_OR_NO:
        return -(yes := formula.variable()), yes
    return tuple(formula.variables(len(choice.values)))


@dataclass(frozen=True)
class Constraint(ABC):
    name: str
    """What a sentence calls it: "the 3 in r1c1"."""
    cells: tuple[int, ...]
    """Where its mark stands."""

    def cuts(self, literals: Literals, values: Sequence[int]) -> Iterable[Clause]:
        """For what is too large to write in advance: clauses that follow from it, and that `values` break."""
        return ()


@dataclass(frozen=True)
class Rule(Constraint):
    """It holds in every puzzle of its genre."""

    @abstractmethod
    def write(self, formula: Formula, literals: Literals) -> None: ...


@dataclass(frozen=True)
class Fact(Constraint):
    """A clue. It may be misread or mistyped, so the driver must be able to set it aside."""

    @abstractmethod
    def write(self, formula: Formula, literals: Literals) -> int:
        """Gives the literal that makes it bind."""


@dataclass(frozen=True)
class Given(Fact):
    choice: int
    value: int

    def write(self, formula: Formula, literals: Literals) -> int:
        return literals.holds(self.choice, self.value)


@dataclass
class Model:
    solution: Callable[[Sequence[int]], Solution]
    """From each choice's value."""
    choices: list[Choice] = field(default_factory=list)
    rules: list[Rule] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)
    refusal: Outcome | None = None
    """The verdict, if the clues are so plainly amiss that there is nothing to search."""

    def choose(self, place: Place, values: range) -> int:
        self.choices.append(Choice(place, values))
        return len(self.choices) - 1
