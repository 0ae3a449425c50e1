"""Constraints that a finite automaton checks, one cell at a time: sums, products and views."""

from abc import abstractmethod
from collections.abc import Collection, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import islice
from typing import Any, ClassVar

from gridsight_solvers.constraints.counts import exactly_if
from gridsight_solvers.constraints.model import Fact, Literals
from gridsight_solvers.sat.formula import Formula

Step = tuple[Hashable, int, Hashable]
"""A state, the next cell's number, and the state that follows."""

_MOST_COMBINATIONS = 400
"""Up to 12 numbers, no sum has more. Beyond this, running totals take fewer clauses."""


class Automaton(Fact):
    """Its state is what matters of the numbers so far, such as their total."""

    technique: ClassVar[str]
    """What a hint that rests on it is called."""
    start: ClassVar[Hashable]

    @abstractmethod
    def after(self, state: Any, number: int) -> Hashable | None:
        """None where it can no longer be met."""

    @abstractmethod
    def is_met(self, state: Any) -> bool: ...

    def possible(self, options: Sequence[Collection[int]]) -> list[set[int]]:
        """Those of each cell's options that are part of some way to meet it."""
        return [{number for _, number, _ in steps} for steps in self._steps(options)]

    def write(self, formula: Formula, literals: Literals) -> int:
        """A variable for each state at each cell. Each needs a way in and a way on."""
        fact, cells = formula.variable(), [literals.of[cell] for cell in self.cells]
        reached: dict[Hashable, int] = {self.start: fact}
        for cell, steps in zip(cells, self._all_steps(len(cells[0])), strict=True):
            following = {state: formula.variable() for state in dict.fromkeys(after for *_, after in steps)}
            needs: dict[int, list[int]] = {literal: [-fact] for literal in cell}
            onward: dict[int, list[int]] = {variable: [] for variable in reached.values()}
            inward: dict[int, list[int]] = {variable: [] for variable in following.values()}
            clauses = []
            for before, number, after in steps:
                here, held, there = reached[before], cell[number - 1], following[after]
                clauses.append([-here, -held, there])
                needs[held].append(here)
                onward[here].append(held)
                inward[there].append(here)
            for ways in (needs, onward, inward):
                clauses += [[-literal, *each] for literal, each in ways.items()]
            formula.add_all(clauses)
            reached = following
        return fact

    def _all_steps(self, highest: int) -> list[list[Step]]:
        return self._steps([range(1, highest + 1)] * len(self.cells))

    def _steps(self, options: Sequence[Collection[int]]) -> list[list[Step]]:
        """For each cell, the steps that lie on some way to meet it."""
        layers: list[list[Step]] = []
        states: Collection[Hashable] = [self.start]
        for numbers in options:
            tried = ((state, number, self.after(state, number)) for state in states for number in numbers)
            layers.append([step for step in tried if step[2] is not None])
            states = dict.fromkeys(after for *_, after in layers[-1])
        states = set(filter(self.is_met, states))
        for steps in reversed(layers):
            steps[:] = [step for step in steps if step[2] in states]
            states = {before for before, *_ in steps}
        return layers


@dataclass
class Sum(Automaton):
    """Its cells add up to `total`. A `Distinct` on the same cells must stand beside it."""

    technique, start = "sum", 0
    total: int

    def after(self, state: int, number: int) -> int | None:
        return state + number if state + number <= self.total else None

    def is_met(self, state: int) -> bool:
        return state == self.total

    def possible(self, options: Sequence[Collection[int]]) -> list[set[int]]:
        """Players go by the sets of numbers that make a sum."""
        held = [number for numbers in options if len(numbers) == 1 for number in numbers]
        highest = max(number for numbers in options for number in numbers)
        if (ways := _few_combinations(self.total, len(self.cells), highest)) is None:
            return super().possible(options)
        useful = set().union(*(way for way in ways if set(way).issuperset(held)))
        return [useful.intersection(numbers) for numbers in options]

    def write(self, formula: Formula, literals: Literals) -> int:
        """One combination is chosen, and a number stands among the cells just when that one has it."""
        cells = [literals.of[cell] for cell in self.cells]
        if (ways := _few_combinations(self.total, len(cells), len(cells[0]))) is None:
            return super().write(formula, literals)
        fact, chosen = formula.variable(), formula.variables(len(ways))
        formula.add([-fact, *chosen])
        formula.at_most(1, chosen)
        for number, places in enumerate(zip(*cells, strict=True), 1):
            without = [each for each, way in zip(chosen, ways, strict=True) if number not in way]
            if len(without) == len(ways):
                formula.at_most(1, (fact, *places))
                continue
            formula.add((-fact, *places, *without))
            if without:
                is_unused = formula.variable()
                formula.add([-fact, is_unused, *[each for each in chosen if each not in without]])
                formula.at_most(1, (*places, is_unused))
                formula.at_most(1, (*places, *without))
        return fact


@dataclass
class Arithmetic(Automaton):
    """One of the operators makes `target`. Minus and over take all the other numbers from the largest."""

    technique, start = "cage", (0, 0, 1)
    target: int
    operators: str
    highest: int
    """No cell holds a larger number."""

    def after(self, state: tuple[int, int, int], number: int) -> tuple[int, int, int] | None:
        """The largest number, the sum and the product. What no longer matters is dropped."""
        largest, total, product = max(state[0], number), state[1] + number, state[2] * number
        operators, target = self.operators, self.target
        plus = "+" in operators and total <= target
        minus = "-" in operators and total <= 2 * self.highest
        times = "x" in operators and product > 0 and target % product == 0
        over = "/" in operators and 0 < product <= self.highest**2
        if not (plus or minus or times or over):
            return None
        return (
            largest if minus or over else 0,
            total if plus or minus else target + 2 * self.highest + 1,
            product if times or over else 0,
        )

    def is_met(self, state: tuple[int, int, int]) -> bool:
        (largest, total, product), operators, target = state, self.operators, self.target
        return (
            ("+" in operators and total == target)
            or ("-" in operators and largest > 0 and 2 * largest - total == target)
            or ("x" in operators and product == target > 0)
            or ("/" in operators and largest**2 == product * target > 0)
        )

    def _all_steps(self, highest: int) -> list[list[Step]]:
        return _steps_to_make(self.target, self.operators, len(self.cells), highest)


@lru_cache(maxsize=1024)
def _steps_to_make(target: int, operators: str, count: int, highest: int) -> list[list[Step]]:
    """Finding them takes longer than solving, and a board has many cages alike."""
    return Arithmetic("", (), target, operators, highest)._steps([range(1, highest + 1)] * count)


@dataclass
class View(Automaton):
    """So many of its cells, which all differ, are taller than every one before them."""

    technique, start = "view", (0, 0)
    count: int

    def after(self, state: tuple[int, int], number: int) -> tuple[int, int] | None:
        tallest, seen = max(state[0], number), state[1] + (number > state[0])
        return (tallest, seen) if seen <= self.count and number != state[0] else None

    def is_met(self, state: tuple[int, int]) -> bool:
        return state[1] == self.count and state[0] >= len(self.cells)

    def write(self, formula: Formula, literals: Literals) -> int:
        """The tallest so far is kept as "at least h" for each height. A cell is seen where that rises."""
        cells, never = [literals.of[cell] for cell in self.cells], formula.variable()
        seen, clauses = formula.variables(len(cells)), [[-never]]
        before = [never] * len(cells[0])
        for cell, is_seen in zip(cells, seen, strict=True):
            now = list(formula.variables(len(cell)))
            for height, (earlier, reached, higher) in enumerate(
                zip(before, now, [*now[1:], never], strict=True)
            ):
                clauses += (
                    [-cell[height], reached],
                    [-earlier, reached],
                    [-higher, reached],
                    [-reached, earlier, *cell[height:]],
                    [-reached, earlier, is_seen],
                    [-is_seen, -earlier, higher],
                )
            before = now
        formula.add_all(clauses)
        fact = exactly_if(formula, self.count, seen)
        for ahead, cell in enumerate(cells[: max(self.count - 1, 0)]):  # it must leave room for taller ones
            formula.add_all([(-fact, -held) for held in cell[::-1][: self.count - 1 - ahead]])
        return fact


@cache
def _few_combinations(total: int, count: int, digits: int) -> list[tuple[int, ...]] | None:
    """The sets of `count` different numbers with this total, or None if they are too many to list."""
    found = list(islice(_combinations(total, count, digits), _MOST_COMBINATIONS + 1))
    return found if len(found) <= _MOST_COMBINATIONS else None


def _combinations(total: int, count: int, highest: int) -> Iterator[tuple[int, ...]]:
    least = count * (count + 1) // 2
    if not (count <= highest and least <= total <= least + count * (highest - count)):
        return
    if count == 0:
        yield ()
        return
    for last in range(count, highest + 1):
        yield from ((*rest, last) for rest in _combinations(total - last, count - 1, last - 1))
