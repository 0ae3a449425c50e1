"""Constraints on lines, along the sides or between cells' centres. Each line is a choice of yes or no."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress

from gridsight_solvers.constraints.model import Fact, Literals, Pick, Rule
from gridsight_solvers.sat.formula import Clause, Formula


@dataclass
class Never(Rule):
    """These picks are not all made."""

    picks: tuple[Pick, ...]

    def write(self, formula: Formula, literals: Literals) -> None:
        formula.add([-literals.of[choice][value] for choice, value in self.picks])


@dataclass
class Joint(Rule):
    """So many of the lines that meet at a point are drawn: one at a path's end, and two along it."""

    choices: tuple[int, ...]
    count: int
    may_be_empty: bool = False
    """Whether a path may miss the point. An end is never missed."""

    def write(self, formula: Formula, literals: Literals) -> None:
        yeses = literals.yeses(self.choices)
        formula.at_most(self.count, yeses)
        if self.count == 1 or not self.may_be_empty:
            formula.add(yeses)
        if self.count == 2:
            formula.add_all(_no_dead_end(yeses))


@dataclass
class SingleLoop(Rule):
    """The lines that are drawn form one loop, which does not touch itself."""

    joints: tuple[tuple[int, ...], ...]
    """For each point, the choices of the lines that meet there."""

    def write(self, formula: Formula, literals: Literals) -> None:
        formula.add(literals.yeses(self._touching))
        for joint in self.joints:
            yeses = literals.yeses(joint)
            formula.at_most(2, yeses)
            formula.add_all(_no_dead_end(yeses))

    def cuts(self, literals: Literals, values: Sequence[int]) -> Iterable[Clause]:
        """A closed loop may be the answer only if it is alone, so it excludes a line of each other one."""
        loops = sorted(self._loops(values), key=len)
        for loop in loops if len(loops) > 1 else ():
            other = loops[-1] if loop is not loops[-1] else loops[-2]
            yield [-yes for yes in literals.yeses((*loop, min(other)))]

    @cached_property
    def _touching(self) -> dict[int, tuple[int, ...]]:
        """For each line, the lines at its two ends."""
        touching: dict[int, tuple[int, ...]] = {}
        for joint in self.joints:
            for line in joint:
                touching[line] = touching.get(line, ()) + joint
        return touching

    def _loops(self, values: Sequence[int]) -> Iterator[list[int]]:
        touching, unwalked = self._touching, list(values)
        for start in compress(range(len(values)), unwalked):
            if start in touching:
                loop, unwalked[start] = [start], 0
                for line in loop:
                    for other in touching[line]:
                        if unwalked[other]:
                            unwalked[other] = 0
                            loop.append(other)
                yield loop


@dataclass
class OneWay(Fact):
    """All the lines of one of these ways are drawn."""

    ways: tuple[tuple[int, ...], ...]
    only: tuple[int, ...]
    """Lines that can be drawn only as part of that way."""

    def write(self, formula: Formula, literals: Literals) -> int:
        fact, taken = formula.variable(), dict(zip(formula.variables(len(self.ways)), self.ways, strict=True))
        formula.add([-fact, *taken])
        formula.add_all([(-way, yes) for way, lines in taken.items() for yes in literals.yeses(lines)])
        for line in self.only:
            formula.add([-fact, literals.holds(line, 0), *[way for way in taken if line in taken[way]]])
        return fact


def _no_dead_end(yeses: list[int]) -> Iterator[Clause]:
    """A line that is drawn at a point needs another there."""
    for index, yes in enumerate(yeses):
        clause = yeses.copy()
        clause[index] = -yes
        yield clause
