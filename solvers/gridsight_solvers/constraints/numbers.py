"""Constraints on choices of a number. In a model of these, choice n is cell n, and numbers start at 1."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice
from operator import itemgetter

from gridsight_solvers.constraints.model import Fact, Literals, Rule
from gridsight_solvers.sat.formula import Clause, Formula

Relation = Callable[[int, int], bool]

_MOST_COMBINATIONS = 400
"""Up to 12 numbers, no sum has more. Beyond this, running totals take fewer clauses."""


@dataclass(frozen=True)
class Distinct(Rule):
    """No number repeats among its cells."""

    banned: frozenset[tuple[int, int]] = frozenset()
    """Each (cell, number) that is ruled out."""

    def write(self, formula: Formula, literals: Literals) -> None:
        formula.add_all([-literals.holds(cell, number)] for cell, number in sorted(self.banned))
        bans = [number for _, number in self.banned]
        by_number = zip(*[literals.of[cell] for cell in self.cells], strict=True)
        places = [each for number, each in enumerate(by_number, 1) if bans.count(number) < len(self.cells)]
        formula.at_most_in_each(1, places)
        if len(places) == len(self.cells):  # with no number to spare, each must appear
            formula.add_all(places)
        elif len(places) < len(self.cells):  # a solver would take an age to count this out
            formula.add(())


@dataclass(frozen=True)
class Table(Fact):
    """The numbers in its two cells are related. Its name leaves out where: "the white dot"."""

    relation: Relation
    technique: str
    """What a hint that rests on it is called."""

    def write(self, formula: Formula, literals: Literals) -> int:
        """The fact is set aside, or one cell lacks this number, or the other has a partner of it."""
        fact, (first, second) = formula.variable(), (literals.of[cell] for cell in self.cells)
        for here, there, is_reversed in ((first, second, False), (second, first, True)):
            row = (-fact, *[-literal for literal in here], *there)
            formula.add_all([pick(row) for pick in _pickers(len(here), self.relation, is_reversed, True)])
        return fact


@dataclass(frozen=True)
class LooseTable(Table):
    """The same, written more briefly for a relation that nearly all pairs have."""

    def write(self, formula: Formula, literals: Literals) -> int:
        """The fact, a number in one cell, and one that does not suit it in the other are never all true."""
        fact, (first, second) = formula.variable(), (literals.of[cell] for cell in self.cells)
        row = (fact, *first, *second)
        formula.at_most_in_each(2, [pick(row) for pick in _pickers(len(first), self.relation, False, False)])
        return fact


@cache
def _pickers(
    digits: int, relation: Relation, is_reversed: bool, wanted: bool
) -> list[Callable[[Sequence[int]], Sequence[int]]]:
    """From a fact and two cells' literals, each picks the fact, one number of the first, and its partners.

    Writing the clauses takes longer than solving them, and this is the quickest way to write them.
    """
    allowed = range(1, digits + 1)
    return [
        itemgetter(
            0, a, *(digits + b for b in allowed if relation(*((b, a) if is_reversed else (a, b))) == wanted)
        )
        for a in allowed
    ]


@dataclass(frozen=True)
class Sum(Fact):
    """Its cells add up to `total`. A `Distinct` on the same cells must stand beside it."""

    total: int

    def write(self, formula: Formula, literals: Literals) -> int:
        fact, digits = formula.variable(), len(literals.of[self.cells[0]])
        ways = combinations_for(self.total, len(self.cells), digits)
        cells = [literals.of[cell] for cell in self.cells]
        if ways is None:
            formula.add_all(_running_totals(formula, fact, cells, self.total))
        else:
            formula.add_all(_one_combination(formula, fact, cells, ways))
        return fact


@cache
def combinations_for(total: int, count: int, digits: int) -> list[tuple[int, ...]] | None:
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


def _running_totals(
    formula: Formula, fact: int, cells: Sequence[Sequence[int]], total: int
) -> Iterator[Clause]:
    reached = {0: fact}
    for literals in cells:
        sums = {before + number for before in reached for number in range(1, len(literals) + 1)}
        following = {each: formula.variable() for each in sorted(sums) if each <= total}
        for before, so_far in reached.items():
            for after, literal in enumerate(literals, before + 1):
                yield [-so_far, -literal, following[after]] if after in following else [-so_far, -literal]
        reached = following
    yield from ([-so_far] for each, so_far in reached.items() if each != total)
