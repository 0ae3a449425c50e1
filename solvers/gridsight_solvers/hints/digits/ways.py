"""The reasoner for a dot, a sign, a cage or a view: it lists the ways to meet it, as a player would."""

from collections.abc import Hashable, Sequence

from gridsight_puzzles.wording import MOST_NAMED, listed
from gridsight_solvers.bit_sets import each_bit, united
from gridsight_solvers.constraints.automata import Automaton, View
from gridsight_solvers.constraints.model import Constraint
from gridsight_solvers.constraints.numbers import Table
from gridsight_solvers.hints.chains.picks import PickSet
from gridsight_solvers.hints.chains.reasoner import BROKEN, Finding, Reasoner, Words
from gridsight_solvers.hints.digits.units import Units

_MOST_WAYS = 1_500
"""Listing more takes longer than following the constraint's clauses."""
_MOST_COMBINATIONS = 3


class Ways(Reasoner):
    """`grounds` are the constraints that it rests on besides its clue and the units."""

    cost = 3

    def __init__(
        self,
        clue: Table | Automaton,
        ways: Sequence[PickSet],
        units: Units,
        grounds: Sequence[Constraint] = (),
    ) -> None:
        picks, name = units.picks, clue.name
        if isinstance(clue, Table):
            name += f" between {listed(units.names[cell] for cell in sorted(clue.cells))}"
        scope = united(picks.of[cell] for cell in clue.cells)
        super().__init__(clue.technique, name, scope, [*(grounds or [clue]), *units.rules_at(clue.cells)])
        self._clue, self._ways, self._picks, self._plain = clue, ways, picks, units.plain & scope
        self.unit = clue.cells if isinstance(clue, Automaton) else ()
        self._ways_with = dict.fromkeys(each_bit(scope & ~self._plain), 0)
        for number, way in enumerate(ways):
            for pick in each_bit(way):
                self._ways_with[pick] |= 1 << number

    def find(self, out: PickSet) -> list[Finding]:
        ended = {pick: ways for pick, ways in self._ways_with.items() if pick & out}
        every = (1 << len(self._ways)) - 1
        if not (alive := every & ~united(ended.values())):
            return [Finding(BROKEN, self._needs(every, ended))]
        gone: dict[PickSet, PickSet] = {}
        for pick, ways in self._ways_with.items():
            if not ways & alive and pick not in ended:
                needs = self._needs(ways, ended)
                gone[needs] = gone.get(needs, 0) | pick
        return [Finding(picks, needs) for needs, picks in gone.items()]

    def why(self, finding: Finding, out: PickSet, words: Words) -> str:
        picks = self._picks
        if isinstance(self._clue, Table):
            across = set(self._clue.cells).difference(picks.choices_in(finding.gone))
            left = [picks.values_in(picks.of[cell] & ~out) for cell in across]
            if left and 1 < len(left[0]) <= MOST_NAMED:
                values = listed(map(words.spelt, left[0]), "or")
                return f", because of {self.name}, as {words.name(across.pop())} is {values}"
        elif len(self._clue.cells) > 1 and not isinstance(self._clue, View):
            alive = (way for way in self._ways if not way & out)
            sets = sorted({tuple(sorted(picks.pair(pick)[1] for pick in each_bit(way))) for way in alive})
            spelt = [f"({' '.join(map(words.spelt, numbers))})" for numbers in sets]
            if len(sets) == 1:
                return f": the only combination left for {self.name} is {spelt[0]}"
            if 1 < len(sets) <= _MOST_COMBINATIONS:
                return f": {self.name} can only be {listed(spelt, 'or')}"
        return super().why(finding, out, words)

    def fault(self, finding: Finding, words: Words) -> str:
        left = {c: self._picks.values_in(self._picks.of[c] & ~finding.needs) for c in self._clue.cells}
        few = [
            f"{words.name(cell)} is {listed(map(words.spelt, numbers), 'or')}"
            for cell, numbers in left.items()
            if 0 < len(numbers) <= MOST_NAMED and len(left) == 2
        ]
        return f"no numbers suit {self.name}" + (f" ({'; '.join(few)})" if few else "")

    def _needs(self, ways: int, ended: dict[PickSet, int]) -> PickSet:
        """A few of the picks that are ruled out, which between them end all these ways."""
        needs = self._plain
        while ways:
            _, pick = max(((theirs & ways).bit_count(), pick) for pick, theirs in ended.items())
            needs, ways = needs | pick, ways & ~ended[pick]
        return needs


def ways_to_meet(clue: Table | Automaton, units: Units) -> list[PickSet] | None:
    """Those that repeat no number in a unit. None if they are too many to list."""
    options = [units.options[cell] for cell in clue.cells]
    if isinstance(clue, Table):
        return [
            one | other
            for a, one in options[0].items()
            for b, other in options[1].items()
            if clue.relation(a, b) and not units.peers[one] & other
        ]
    begun: list[tuple[Hashable, PickSet]] = [(clue.start, 0)]
    for numbers in options:
        if len(begun) > _MOST_WAYS:
            return None
        begun = [
            (after, way | pick)
            for state, way in begun
            for number, pick in numbers.items()
            if not units.peers[pick] & way and (after := clue.after(state, number)) is not None
        ]
    return [way for state, way in begun if clue.is_met(state)]
