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


class Pick(NamedTuple):
    """A choice with one of its values."""

    choice: int
    value: int


class Literals:
    def __init__(self, formula: Formula, choices: Sequence[Choice]) -> None:
        self.choices = choices
        self.of = [
            (-(yes := formula.variable()), yes)
            if values == YES_OR_NO
            else tuple(formula.variables(len(values)))
            for _, values in choices
        ]
        """For each choice, the literal of each of its values."""
        self._yeses = [each[-1] for each in self.of]
        self._several = {choice: each for choice, each in enumerate(self.of) if each[0] > 0}
        """The choices among several numbers, which have a variable for each."""
        formula.add_all(self._several.values())
        formula.at_most_in_each(1, self._several.values())

    def holds(self, choice: int, value: int) -> int:
        return self.of[choice][value - self.choices[choice].values.start]

    def yeses(self, choices: Iterable[int]) -> list[int]:
        yeses = self._yeses
        return [yeses[choice] for choice in choices]

    def denial(self, values: Sequence[int]) -> Clause:
        """The clause that some choice has another value."""
        return [
            -each[value - choice.values.start]
            for each, value, choice in zip(self.of, values, self.choices, strict=True)
        ]

    def values(self, assignment: Sequence[int]) -> list[int]:
        """Each choice's value, from `Session.model`."""
        values = [1 if assignment[yes] > 0 else 0 for yes in self._yeses]
        for choice, each in self._several.items():
            values[choice] = self.choices[choice].values[max(assignment[each[0] : each[-1] + 1]) - each[0]]
        return values


@dataclass
class Constraint(ABC):
    """A rule or a fact."""

    name: str
    """What a sentence calls it: "the 3 in r1c1"."""
    cells: tuple[int, ...]
    """Where its mark stands."""

    def cuts(self, literals: Literals, values: Sequence[int]) -> Iterable[Clause]:
        """For what is too large to write in advance: clauses that follow from it, and that `values` break."""
        return ()


class Rule(Constraint):
    """It holds in every puzzle of its genre."""

    @abstractmethod
    def write(self, formula: Formula, literals: Literals) -> None: ...


class Fact(Constraint):
    """A clue. It may be misread or mistyped, so the driver must be able to set it aside."""

    @abstractmethod
    def write(self, formula: Formula, literals: Literals) -> int:
        """Gives the literal that makes it bind."""


@dataclass
class Given(Fact):
    """A choice has this value."""

    choice: int
    value: int

    def write(self, formula: Formula, literals: Literals) -> int:
        return literals.holds(self.choice, self.value)


@dataclass
class Model:
    """One puzzle, as the driver takes it."""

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

    @property
    def givens(self) -> dict[int, int]:
        """The value of each choice that a fact gives outright."""
        return {fact.choice: fact.value for fact in self.facts if isinstance(fact, Given)}


def cell_choices(count: int, values: range) -> list[Choice]:
    """Choice n is the value of cell n."""
    return [Choice(Place((cell,)), values) for cell in range(count)]


def yes_or_no_cells(count: int) -> Model:
    """Choice n is whether cell n is black, or holds the symbol."""
    return Model(lambda values: Solution(tuple(values)), cell_choices(count, YES_OR_NO))
