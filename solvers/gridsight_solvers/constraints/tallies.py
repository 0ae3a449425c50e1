"""Constraints that are checked by going along their cells with a running tally: sums, products and views."""

from abc import abstractmethod
from collections.abc import Collection, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice
from typing import Any, ClassVar

from gridsight_solvers.constraints.model import Fact, Literals
from gridsight_solvers.sat.formula import Clause, Formula

Step = tuple[Hashable, int, Hashable]
"""A tally, the next cell's number, and the tally that follows."""

_MOST_COMBINATIONS = 400
"""Up to 12 numbers, no sum has more. Beyond this, running totals take fewer clauses."""


@dataclass(frozen=True)
class Tally(Fact):
    technique: ClassVar[str]
    """What a hint that rests on it is called."""
    start: ClassVar[Hashable]

    @abstractmethod
    def after(self, tally: Any, number: int) -> Hashable | None:
        """None where it can no longer be met."""

    @abstractmethod
    def is_met(self, tally: Any) -> bool: ...

    def possible(self, options: Sequence[Collection[int]]) -> list[set[int]]:
        """Those of each cell's options that are part of some way to meet it."""
        return [{number for _, number, _ in steps} for steps in self._steps(options)]

    def write(self, formula: Formula, literals: Literals) -> int:
        """A variable for each tally at each cell. Each needs a way in and a way on."""
        fact, cells = formula.variable(), [literals.of[cell] for cell in self.cells]
        reached: dict[Hashable, int] = {self.start: fact}
        for cell, steps in zip(cells, self._steps([range(1, len(cell) + 1) for cell in cells]), strict=True):
            following = {tally: formula.variable() for tally in dict.fromkeys(after for *_, after in steps)}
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

    def _steps(self, options: Sequence[Collection[int]]) -> list[list[Step]]:
        """For each cell, the steps that lie on some way to meet it."""
        layers: list[list[Step]] = []
        tallies: Collection[Hashable] = [self.start]
        for numbers in options:
            tried = ((tally, number, self.after(tally, number)) for tally in tallies for number in numbers)
            layers.append([step for step in tried if step[2] is not None])
            tallies = dict.fromkeys(after for *_, after in layers[-1])
        tallies = set(filter(self.is_met, tallies))
        for steps in reversed(layers):
            steps[:] = [step for step in steps if step[2] in tallies]
            tallies = {before for before, *_ in steps}
        return layers


@dataclass(frozen=True)
class Sum(Tally):
    """Its cells add up to `total`. A `Distinct` on the same cells must stand beside it."""

    technique, start = "sum", 0
    total: int

    def after(self, tally: int, number: int) -> int | None:
        return tally + number if tally + number <= self.total else None

    def is_met(self, tally: int) -> bool:
        return tally == self.total

    def possible(self, options: Sequence[Collection[int]]) -> list[set[int]]:
        """Players go by the sets of numbers that make a sum."""
        held = [number for numbers in options if len(numbers) == 1 for number in numbers]
        highest = max(number for numbers in options for number in numbers)
        if (ways := _listed(self.total, len(self.cells), highest)) is None:
            return super().possible(options)
        useful = set().union(*(way for way in ways if set(way).issuperset(held)))
        return [useful.intersection(numbers) for numbers in options]

    def write(self, formula: Formula, literals: Literals) -> int:
        cells = [literals.of[cell] for cell in self.cells]
        if (ways := _listed(self.total, len(cells), len(cells[0]))) is None:
            return super().write(formula, literals)
        formula.add_all(_one_combination(formula, fact := formula.variable(), cells, ways))
        return fact


@dataclass(frozen=True)
class Arithmetic(Tally):
    """One of the operators makes `target`. Minus and over take all the other numbers from the largest."""

    technique, start = "cage", (0, 0, 1)
    target: int
    operators: str
    highest: int
    """No cell holds a larger number."""

    def after(self, tally: tuple[int, int, int], number: int) -> tuple[int, int, int] | None:
        """The largest number, the sum and the product. What no longer matters is dropped."""
        largest, total, product = max(tally[0], number), tally[1] + number, tally[2] * number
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

    def is_met(self, tally: tuple[int, int, int]) -> bool:
        (largest, total, product), operators, target = tally, self.operators, self.target
        return (
            ("+" in operators and total == target)
            or ("-" in operators and largest > 0 and 2 * largest - total == target)
            or ("x" in operators and product == target > 0)
            or ("/" in operators and largest**2 == product * target > 0)
        )


@dataclass(frozen=True)
class View(Tally):
    """So many of its cells, which all differ, are taller than every one before them."""

    technique, start = "view", (0, 0)
    count: int

    def after(self, tally: tuple[int, int], number: int) -> tuple[int, int] | None:
        tallest, seen = max(tally[0], number), tally[1] + (number > tally[0])
        return (tallest, seen) if seen <= self.count and number != tally[0] else None

    def is_met(self, tally: tuple[int, int]) -> bool:
        return tally[1] == self.count and tally[0] >= len(self.cells)

    def write(self, formula: Formula, literals: Literals) -> int:
        """The tallest so far is kept as "at least h" for each height. What is seen is counted natively."""
        fact, cells = formula.variable(), [literals.of[cell] for cell in self.cells]
        never = formula.variable()
        formula.add([-never])
        before: Sequence[int] = [never] * len(cells[0])
        seen, hidden = formula.variables(len(cells)), formula.variables(len(cells))
        for cell, is_seen, is_hidden in zip(cells, seen, hidden, strict=True):
            now = formula.variables(len(cell))
            for height, (held, earlier, reached) in enumerate(zip(cell, before, now, strict=True)):
                lower = [[-reached, now[height - 1]]] if height else []
                formula.add_all(
                    [[-earlier, reached], [-held, reached], [-reached, earlier, *cell[height:]], *lower]
                )
                formula.add_all([[-fact, -held, earlier, is_seen], [-fact, -held, -earlier, is_hidden]])
            formula.add([-fact, is_seen, is_hidden])
            before = now
        formula.at_most(min(self.count, len(cells)), seen)
        formula.at_most(max(len(cells) - self.count, 0), hidden)
        formula.add_all([[-fact]] * (self.count > len(cells)))
        return fact


@cache
def _listed(total: int, count: int, digits: int) -> list[tuple[int, ...]] | None:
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


def _one_combination(
    formula: Formula, fact: int, cells: Sequence[Sequence[int]], ways: Sequence[tuple[int, ...]]
) -> Iterator[Clause]:
    """One way is chosen, and a number stands among the cells just when that way has it."""
    chosen = formula.variables(len(ways))
    yield [-fact, *chosen]
    for number, places in enumerate(zip(*cells, strict=True), 1):
        is_used, with_it = (
            formula.variable(),
            [c for c, way in zip(chosen, ways, strict=True) if number in way],
        )
        yield from ([-place, is_used] for place in places)
        yield from ([-is_used, *places], [-fact, -is_used, *with_it])
        yield from ([-choice, is_used if choice in with_it else -is_used] for choice in chosen)
