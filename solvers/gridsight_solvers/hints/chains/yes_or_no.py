"""Reasoners for choices of yes or no: counts, loops, paths, and staying in one piece."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import islice

from gridsight_puzzles.board import Edge, edge
from gridsight_puzzles.wording import listed
from gridsight_solvers.bit_sets import each_bit, united
from gridsight_solvers.constraints.connected import Connected
from gridsight_solvers.constraints.model import Constraint
from gridsight_solvers.hints.chains.picks import Picks, PickSet
from gridsight_solvers.hints.chains.reasoner import BROKEN, Finding, Reasoner, Words, called, is_rule

_CELLS_PER_COST = 4
"""Walking over so many takes about as long as one look by the simplest reasoner."""


class _YesOrNo(Reasoner):
    """A choice is yes when its no is ruled out. Its yes is the next pick after its no."""

    def __init__(self, rule: str, constraint: Constraint, picks: Picks, choices: Sequence[int]) -> None:
        self.picks, self.noes = picks, united(picks.one(choice, 0) for choice in choices)
        self.yeses = self.noes << 1
        super().__init__(rule, called(constraint), self.noes | self.yeses, [constraint])

    def open_noes(self, out: PickSet) -> PickSet:
        return self.noes & ~out & ~(out >> 1)


class Counting(_YesOrNo):
    is_plain = True

    def __init__(
        self, constraint: Constraint, picks: Picks, choices: Sequence[int], least: int, most: int
    ) -> None:
        super().__init__("counting", constraint, picks, choices)
        self._most_yeses, self._most_noes = most, len(choices) - least
        self.unit = constraint.cells if len(constraint.cells) > 2 else ()

    def find(self, out: PickSet) -> list[Finding]:
        undecided = self.open_noes(out)
        for made, most, rest in (
            (out & self.noes, self._most_yeses, undecided << 1),
            (out & self.yeses, self._most_noes, undecided),
        ):
            if made.bit_count() > most:
                return [Finding(BROKEN, united(islice(each_bit(made), most + 1)))]
            if made.bit_count() == most and rest:
                return [Finding(rest, made)]
        return []

    def why(self, finding: Finding, out: PickSet, words: Words) -> str:
        if is_rule(self.name):
            return f", by {self.name}"
        is_full = bool(finding.gone & self.yeses)
        if things := _plural(words.spelt(int(is_full))):
            return f": {self.name} can take no more {things}"
        return f": {self.name} {'can take no more' if is_full else 'has no other room'}"

    def fault(self, finding: Finding, words: Words) -> str:
        if is_rule(self.name):
            return f"{self.name} is broken"
        is_over = bool(finding.needs & self.noes)
        if things := _plural(words.spelt(int(is_over))):
            return f"{self.name} has too many {things}"
        return f"{self.name} has too {'many' if is_over else 'little room'}"


def _plural(spelt: str) -> str:
    """Of a value that is a thing, such as "a moon" or "0". "Crossed out" has none."""
    return f"{spelt.removeprefix('a ')}s" if spelt.startswith("a ") or spelt.isdigit() else ""


class NoEndOrFork(_YesOrNo):
    """Two lines meet at a point, or none."""

    is_plain = True

    def __init__(self, rule: Constraint, picks: Picks, lines: Sequence[int]) -> None:
        super().__init__("no end or fork", rule, picks, lines)
        self.name = "the way that the line must run"

    def find(self, out: PickSet) -> list[Finding]:
        drawn, undecided = out & self.noes, self.open_noes(out)
        if drawn.bit_count() > 2:
            return [Finding(BROKEN, drawn)]
        if drawn.bit_count() == 2:
            return [Finding(undecided << 1, drawn)] if undecided else []
        if undecided.bit_count() == 1:
            return [Finding(undecided if drawn else undecided << 1, out)]
        return [Finding(BROKEN, out)] if drawn and not undecided else []

    def why(self, finding: Finding, out: PickSet, words: Words) -> str:
        if finding.gone & self.noes:
            return f": {self._drawn(finding, words)} has no other way on"
        return f": the line would {'fork' if finding.needs & self.noes else 'come to a dead end'} there"

    def fault(self, finding: Finding, words: Words) -> str:
        if (finding.needs & self.noes).bit_count() == 1:
            return f"{self._drawn(finding, words)} has no way on"
        return f"the line forks where {self._drawn(finding, words)} meet"

    def _drawn(self, finding: Finding, words: Words) -> str:
        return listed(map(words.name, self.picks.choices_in(finding.needs & self.noes)))


class EarlyLoop(_YesOrNo):
    """No loop may close while a line lies outside it."""

    def __init__(self, rule: Constraint, picks: Picks, joints: Sequence[Sequence[int]]) -> None:
        super().__init__("closed loop", rule, picks, [line for joint in joints for line in joint])
        self.scope, self.cost = self.noes, len(joints) // _CELLS_PER_COST
        self._joints = [united(picks.one(line, 0) for line in joint) for joint in joints]
        self._ends: dict[PickSet, list[int]] = {}
        for number, joint in enumerate(self._joints):
            for line in each_bit(joint):
                self._ends.setdefault(line, []).append(number)

    def find(self, out: PickSet) -> list[Finding]:
        found = []
        for path, ends in self._paths(out):
            if not (needs := self._needs(path, out ^ path)):
                break
            if not ends:
                return [Finding(BROKEN, needs)]
            if len(ends) == 2 and (closing := self._joints[ends[0]] & self._joints[ends[1]] & ~path):
                found.append(Finding(closing << 1, needs))
        return found

    def why(self, finding: Finding, out: PickSet, words: Words) -> str:
        return ": it would close a loop that leaves other lines out"

    def fault(self, finding: Finding, words: Words) -> str:
        return "a loop closes, and leaves other lines out"

    def _needs(self, path: PickSet, rest: PickSet) -> PickSet:
        """The lines which show that a path may not close. None if it may."""
        return path | rest & -rest if rest else 0

    def _paths(self, drawn: PickSet) -> Iterator[tuple[PickSet, list[int]]]:
        """Each run of lines, with the joints at which it ends."""
        while drawn:
            path = drawn & -drawn
            joints = list(self._ends[path])
            for joint in joints:
                for line in each_bit(self._joints[joint] & drawn & ~path):
                    path |= line
                    joints += (other for other in self._ends[line] if other != joint)
            drawn ^= path
            yield path, [joint for joint in joints if (self._joints[joint] & path).bit_count() == 1]


class AnyLoop(EarlyLoop):
    """No loop may close at all."""

    is_plain = True

    def why(self, finding: Finding, out: PickSet, words: Words) -> str:
        return ": it would close a loop"

    def fault(self, finding: Finding, words: Words) -> str:
        return "a loop closes"

    def _needs(self, path: PickSet, rest: PickSet) -> PickSet:
        return path


class OnePiece(Reasoner):
    def __init__(self, rule: Connected, picks: Picks) -> None:
        self._board = rule.board
        self._kept = {cell: picks.one(*pick) for cell, pick in rule.lost_cells.items()}
        self._lost = {cell: picks.others(*pick) for cell, pick in rule.lost_cells.items()}
        cut = {pair: picks.others(*pick) for pair, pick in rule.lost_edges.items()}
        self._ways = [
            [(b, cut.get(edge(a, b), 0), self._lost.get(b, 0)) for b in near]
            for a, near in enumerate(rule.board.neighbours)
        ]
        scope = united((*self._kept.values(), *self._lost.values(), *cut.values()))
        super().__init__("one piece", called(rule), scope, [rule])
        self.cost = len(rule.board) // _CELLS_PER_COST

    def find(self, out: PickSet) -> list[Finding]:
        """It is broken by two cells that are sure to stay, and a fence around one of them."""
        seen: set[int] = set()
        pieces = []
        for start in range(len(self._board)):
            if start not in seen and not (kept := self._kept.get(start, 0)) & ~out:
                piece, fence = [start], 0
                seen.add(start)
                for cell in piece:
                    for other, cut, lost in self._ways[cell]:
                        fence |= (barrier := cut & out or lost & out)
                        if not barrier and other not in seen:
                            seen.add(other)
                            piece.append(other)
                pieces.append((len(piece), fence, kept))
        if len(pieces) < 2:
            return []
        (_, fence, kept), *_, (_, _, far) = sorted(pieces)
        return [Finding(BROKEN, fence | kept | far)]

    def fault(self, finding: Finding, words: Words) -> str:
        return f"a part is cut off, against {self.name}"


class WrongJoin(Reasoner):
    """Paths may join only certain clues: a pair, or numbers that follow each other."""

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
