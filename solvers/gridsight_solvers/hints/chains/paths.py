"""The reasoner for paths that may join only certain clues: a pair, or numbers that follow each other."""

from collections.abc import Callable, Collection, Mapping

from gridsight_puzzles.board import Edge
from gridsight_solvers.constraints.model import Constraint
from gridsight_solvers.hints.chains.picks import Picks, PickSet, united
from gridsight_solvers.hints.chains.reasoner import BROKEN, Finding, Reasoner, Words, called


class WrongJoin(Reasoner):
    is_plain = True

    def __init__(
        self,
        constraints: list[Constraint],
        picks: Picks,
        lines: Mapping[Edge, int],
        stops: Collection[int],
        may_join: Callable[[int, int], bool],
        wrong: str,
    ) -> None:
        """`wrong` says what two stops are that may not be joined."""
        drawn = {pair: picks.one(line, 0) for pair, line in lines.items()}
        super().__init__("wrong join", called(constraints[0]), united(drawn.values()), constraints)
        self._drawn, self._stops, self._may_join, self._wrong = drawn, stops, may_join, wrong
        self.marks, self.cost = (), len(stops)
        self._ways: dict[int, list[tuple[int, PickSet]]] = {}
        for (a, b), line in drawn.items():
            self._ways.setdefault(a, []).append((b, line))
            self._ways.setdefault(b, []).append((a, line))

    def find(self, out: PickSet) -> list[Finding]:
        reached = {stop: (stop, 0) for stop in self._stops}
        """For each cell, the stop that lines join it to, and those lines."""
        for cell in (queue := list(reached)):
            stop, path = reached[cell]
            for other, line in self._ways.get(cell, ()):
                if line & out and other not in reached:
                    reached[other] = stop, path | line
                    queue.append(other)
        found = []
        for (a, b), line in self._drawn.items():
            if a in reached and b in reached:
                (one, here), (other, there) = reached[a], reached[b]
                if one != other and not self._may_join(one, other):
                    if line & out:
                        return [Finding(BROKEN, here | there | line)]
                    found.append(Finding(line << 1, here | there))
        return found

    def why(self, finding: Finding, out: PickSet, words: Words) -> str:
        return f": it would join {self._wrong}"

    def fault(self, finding: Finding, words: Words) -> str:
        return f"a path joins {self._wrong}"
