"""Constraints on choices of yes or no, such as whether a side has a line."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, product

from gridsight_puzzles.board import Board
from gridsight_solvers.constraints.model import Fact, Literals, Rule
from gridsight_solvers.sat.formula import Clause, Formula


def _yeses(literals: Literals, choices: Iterable[int]) -> list[int]:
    return [literals.of[choice][1] for choice in choices]


@dataclass(frozen=True)
class Count(Fact):
    """So many of a few choices are yes."""

    choices: tuple[int, ...]
    count: int

    def write(self, formula: Formula, literals: Literals) -> int:
        fact, yeses = formula.variable(), _yeses(literals, self.choices)
        formula.add_all([-fact, *(-yes for yes in some)] for some in combinations(yeses, self.count + 1))
        formula.add_all([-fact, *some] for some in combinations(yeses, max(len(yeses) - self.count + 1, 0)))
        return fact


@dataclass(frozen=True)
class Even(Rule):
    """An even number of a few choices are yes."""

    choices: tuple[int, ...]

    def write(self, formula: Formula, literals: Literals) -> None:
        for values in product((0, 1), repeat=len(self.choices)):
            if sum(values) % 2:
                formula.add([-literals.of[c][value] for c, value in zip(self.choices, values, strict=True)])


@dataclass(frozen=True)
class SingleLoop(Rule):
    """The lines that are chosen form one loop, which does not touch itself."""

    joints: tuple[tuple[int, ...], ...]
    """For each point, the choices of the lines that meet there."""

    @cached_property
    def _lines(self) -> list[int]:
        return sorted({line for joint in self.joints for line in joint})

    def write(self, formula: Formula, literals: Literals) -> None:
        formula.add(_yeses(literals, self._lines))
        for joint in self.joints:
            yeses = _yeses(literals, joint)
            formula.at_most(2, yeses)
            formula.add_all([-yes, *(other for other in yeses if other != yes)] for yes in yeses)

    def cuts(self, literals: Literals, values: Sequence[int]) -> Iterable[Clause]:
        """A closed loop may be the answer only if it is alone, so it excludes a line of each other one."""
        drawn = ([line for line in joint if values[line]] for joint in self.joints)
        links = Board.graph(len(values), ((joint[0], joint[1]) for joint in drawn if joint))
        loops = sorted(links.clusters(line for line in self._lines if values[line]), key=len)
        for loop in loops if len(loops) > 1 else ():
            other = loops[-1] if loop is not loops[-1] else loops[-2]
            yield [-yes for yes in _yeses(literals, (*loop, min(other)))]
