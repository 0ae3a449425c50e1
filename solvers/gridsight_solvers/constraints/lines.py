"""Constraints on choices of yes or no, such as whether a side has a line."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import combinations, compress, product

from gridsight_solvers.constraints.model import Fact, Literals, Rule
from gridsight_solvers.sat.formula import Clause, Formula


def _yeses(literals: Literals, choices: Iterable[int]) -> list[int]:
    return [literals.of[choice][1] for choice in choices]


@cache
def _odd_ones(count: int) -> list[int]:
    """Whether each way to answer so many choices, in the order of `product`, has an odd number of yeses."""
    return [sum(values) % 2 for values in product((0, 1), repeat=count)]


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
        denials = product(*(literals.of[choice][::-1] for choice in self.choices))
        formula.add_all(compress(denials, _odd_ones(len(self.choices))))


@dataclass(frozen=True)
class SingleLoop(Rule):
    """The lines that are chosen form one loop, which does not touch itself."""

    joints: tuple[tuple[int, ...], ...]
    """For each point, the choices of the lines that meet there."""

    @cached_property
    def _meeting(self) -> dict[int, tuple[int, ...]]:
        """For each line, in order, the lines at its two ends."""
        meeting: dict[int, tuple[int, ...]] = {}
        for joint in self.joints:
            for line in joint:
                meeting[line] = meeting.get(line, ()) + joint
        return dict(sorted(meeting.items()))

    def _loops(self, values: Sequence[int]) -> Iterator[list[int]]:
        meeting, unwalked = self._meeting, list(values)
        for start in meeting:
            if unwalked[start]:
                loop, unwalked[start] = [start], 0
                for line in loop:
                    for other in meeting[line]:
                        if unwalked[other]:
                            unwalked[other] = 0
                            loop.append(other)
                yield loop

    def write(self, formula: Formula, literals: Literals) -> None:
        formula.add(_yeses(literals, self._meeting))
        for joint in self.joints:
            yeses = _yeses(literals, joint)
            formula.at_most(2, yeses)
            formula.add_all([-yes, *(other for other in yeses if other != yes)] for yes in yeses)

    def cuts(self, literals: Literals, values: Sequence[int]) -> Iterable[Clause]:
        """A closed loop may be the answer only if it is alone, so it excludes a line of each other one."""
        loops = sorted(self._loops(values), key=len)
        for loop in loops if len(loops) > 1 else ():
            other = loops[-1] if loop is not loops[-1] else loops[-2]
            yield [-yes for yes in _yeses(literals, (*loop, min(other)))]
