"""Constraints on whole paths between cells' centres: what they join, and in which order."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from gridsight_puzzles.board import Board, Edge, edge
from gridsight_solvers.constraints.model import Fact, Literals, Rule
from gridsight_solvers.sat.formula import Clause, Formula


@dataclass
class NoLoop(Rule):
    """Where at most two lines meet at a cell, none close into a loop. It is all added lazily."""

    size: int
    lines: Mapping[Edge, int]

    def write(self, formula: Formula, literals: Literals) -> None:
        pass

    def cuts(self, literals: Literals, values: Sequence[int]) -> Iterable[Clause]:
        drawn = Board.graph(self.size, (pair for pair, choice in self.lines.items() if values[choice]))
        for piece in drawn.clusters(range(self.size)):
            pairs = {edge(a, b) for a in piece for b in drawn.neighbours[a]}
            if len(pairs) == len(piece):
                yield [literals.holds(self.lines[pair], 0) for pair in sorted(pairs)]


@dataclass
class Paired(Rule):
    """Lines carry a label from cell to cell, so that each path joins two ends with the same label."""

    size: int
    lines: Mapping[Edge, int]
    ends: Mapping[int, int]
    """The label of each cell where a path ends, from 0."""

    def write(self, formula: Formula, literals: Literals) -> None:
        """A label is written in binary, which takes far fewer clauses than a variable for each."""
        labels = [
            formula.variables(max(self.ends.values(), default=0).bit_length()) for _ in range(self.size)
        ]
        for cell, label in self.ends.items():
            formula.add_all([bit if label >> place & 1 else -bit] for place, bit in enumerate(labels[cell]))
        for (a, b), choice in self.lines.items():
            formula.add_all(_alike(literals.holds(choice, 1), labels[a], labels[b]))


@dataclass
class InOrder(Fact):
    """One path runs from the first of its cells to the last, and takes the others in order.

    Each line gets a direction, and each cell the number of the leg that it is on.
    """

    size: int
    lines: Mapping[Edge, int]

    def write(self, formula: Formula, literals: Literals) -> int:
        fact, leaving = formula.variable(), _labels(formula, self.size, len(self.cells) + 1)
        arriving = list(leaving)
        for leg, (stop, before) in enumerate(
            zip(self.cells, _labels(formula, len(self.cells), len(leaving[0])), strict=True)
        ):
            arriving[stop] = before
            formula.add_all([[-fact, before[leg]], [-fact, leaving[stop][leg + 1]]])
        outs: list[list[int]] = [[] for _ in leaving]
        ins: list[list[int]] = [[] for _ in leaving]
        for pair, choice in self.lines.items():
            line, arcs = literals.holds(choice, 1), formula.variables(2)
            formula.add_all([[-line, *arcs], [-arc for arc in arcs], *([line, -arc] for arc in arcs)])
            for arc, (a, b) in zip(arcs, (pair, pair[::-1]), strict=True):
                outs[a].append(arc)
                ins[b].append(arc)
                formula.add_all(_alike(arc, leaving[a], arriving[b]))
        formula.at_most_in_each(1, (*outs, *ins))
        formula.add_all(arcs for cell, arcs in enumerate(ins) if cell not in self.cells[:1])
        formula.add_all(arcs for cell, arcs in enumerate(outs) if cell not in self.cells[-1:])
        return fact


def _labels(formula: Formula, size: int, count: int) -> list[range]:
    """For each of so many cells, a variable for each label. It has exactly one."""
    labels = [formula.variables(count) for _ in range(size)]
    formula.add_all(labels)
    formula.at_most_in_each(1, map(list, labels))
    return labels


def _alike(condition: int, one: range, other: range) -> Iterable[Clause]:
    for a, b in zip(one, other, strict=True):
        yield -condition, -a, b
        yield -condition, a, -b
