"""Models whose choices are lines between cells' centres, and the constraints that they need."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import compress, pairwise

from gridsight_puzzles.board import Board, Edge, edge
from gridsight_puzzles.genres.linking import LinkRulebook
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.places import Place, place_name
from gridsight_puzzles.puzzle import Puzzle, marks_of
from gridsight_solvers.constraints.connected import Pick
from gridsight_solvers.constraints.model import YES_OR_NO, Fact, Given, Literals, Model, Rule
from gridsight_solvers.sat.formula import Clause, Formula


class LinkModel(Model):
    """It starts with a choice for each line that could be drawn, and with the walls as facts."""

    def __init__(self, rulebook: LinkRulebook, puzzle: Puzzle) -> None:
        edges = rulebook.edges(puzzle)
        pairs = edges * rulebook.most_lines
        super().__init__(lambda values: Solution(lines=tuple(sorted(compress(pairs, values)))))
        self.refusal = rulebook.refusal(puzzle)
        self.lines = {pair: choice for choice, pair in enumerate(edges)}
        """The choice of the first line between two cells."""
        meeting: list[list[int]] = [[] for _ in puzzle.clues]
        for a, b in pairs:
            choice = self.choose(Place((a, b)), YES_OR_NO)
            meeting[a].append(choice)
            meeting[b].append(choice)
            if choice != (first := self.lines[a, b]):
                never = (Pick(first, 0), Pick(choice, 1))
                self.rules.append(Never("that a second line needs a first", (a, b), never))
        self.at = tuple(map(tuple, meeting))
        """The choices of the lines at each cell."""
        for _, place, _ in marks_of(puzzle, "wall"):
            name = f"the wall at {place_name(puzzle.board, place)}"
            self.facts.append(Given(name, place.cells, self.lines[edge(*place.cells)], 0))

    def along(self, cells: Iterable[int]) -> tuple[int, ...]:
        return tuple(self.lines[edge(a, b)] for a, b in pairwise(cells))

    def undrawn(self) -> dict[Edge, Pick]:
        return {pair: Pick(choice, 0) for pair, choice in self.lines.items()}


@dataclass(frozen=True)
class Never(Rule):
    """These picks are not all made."""

    picks: tuple[Pick, ...]

    def write(self, formula: Formula, literals: Literals) -> None:
        formula.add([-literals.holds(*pick) for pick in self.picks])


@dataclass(frozen=True)
class Meeting(Rule):
    """So many of the lines at a cell are drawn."""

    choices: tuple[int, ...]
    count: int
    may_be_empty: bool = False
    """Whether none will do too. The count is then two."""

    def write(self, formula: Formula, literals: Literals) -> None:
        yeses = [literals.holds(choice, 1) for choice in self.choices]
        formula.at_most(self.count, yeses)
        if self.count == 1 or not self.may_be_empty:
            formula.add(yeses)
        if self.count == 2:
            formula.add_all([-yes, *(other for other in yeses if other != yes)] for yes in yeses)


@dataclass(frozen=True)
class OneWay(Fact):
    """All the lines of one of these ways are drawn."""

    ways: tuple[tuple[int, ...], ...]
    only: tuple[int, ...]
    """Lines that can be drawn only as part of that way."""

    def write(self, formula: Formula, literals: Literals) -> int:
        fact, taken = formula.variable(), dict(zip(formula.variables(len(self.ways)), self.ways, strict=True))
        formula.add([-fact, *taken])
        formula.add_all([-way, literals.holds(line, 1)] for way, lines in taken.items() for line in lines)
        for line in self.only:
            formula.add([-fact, literals.holds(line, 0), *(way for way in taken if line in taken[way])])
        return fact


@dataclass(frozen=True)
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


@dataclass(frozen=True)
class Paired(Rule):
    """Lines carry a label from cell to cell, so that each path joins two ends with the same label."""

    size: int
    lines: Mapping[Edge, int]
    ends: Mapping[int, int]
    """The label of each cell where a path ends, from 0."""

    def write(self, formula: Formula, literals: Literals) -> None:
        labels = _labels(formula, self.size, max(self.ends.values(), default=0) + 1)
        formula.add_all([labels[cell][label]] for cell, label in self.ends.items())
        for (a, b), choice in self.lines.items():
            formula.add_all(_alike(literals.holds(choice, 1), labels[a], labels[b]))


@dataclass(frozen=True)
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
