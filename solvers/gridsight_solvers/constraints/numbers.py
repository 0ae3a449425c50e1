"""Constraints on choices of a number. In a model of these, choice n is cell n, and numbers start at 1."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from operator import itemgetter

from gridsight_solvers.constraints.model import Fact, Literals, Rule
from gridsight_solvers.sat.formula import Formula

Relation = Callable[[int, int], bool]


@dataclass
class Distinct(Rule):
    """No number repeats among its cells."""

    banned: Mapping[int, Sequence[int]] = field(default_factory=dict)
    """For some numbers, those of its cells in which they may not stand."""

    def write(self, formula: Formula, literals: Literals) -> None:
        places = list(zip(*[literals.of[cell] for cell in self.cells], strict=True))
        for number, cells in sorted(self.banned.items(), reverse=True):
            formula.add_all([[-literals.holds(cell, number)] for cell in cells])
            if len(cells) == len(self.cells):
                del places[number - 1]
        formula.at_most_in_each(1, places)
        if len(places) == len(self.cells):  # with no number to spare, each must appear
            formula.add_all(places)
        elif len(places) < len(self.cells):  # a solver would take an age to count this out
            formula.add(())


@dataclass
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
