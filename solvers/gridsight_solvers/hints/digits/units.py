"""Reasoners for rows, boxes and other units, in which no number repeats. Choice n is cell n."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from gridsight_puzzles.genres.digits import Unit
from gridsight_solvers.bit_sets import each_bit, united
from gridsight_solvers.constraints.model import Constraint, Model
from gridsight_solvers.constraints.numbers import Distinct
from gridsight_solvers.hints.chains.picks import Picks, PickSet
from gridsight_solvers.hints.chains.reasoner import BROKEN, Finding, Reasoner, Words
from gridsight_solvers.hints.digits.candidates import Candidates


class Need(NamedTuple):
    """A number that a unit must still get."""

    unit: Unit
    number: int
    places: PickSet


class Units:
    def __init__(self, candidates: Candidates, model: Model, picks: Picks) -> None:
        self.candidates, self.picks, self.names = candidates, picks, candidates.names
        self.rules = [rule for rule in model.rules if isinstance(rule, Distinct)]
        self.peers: dict[PickSet, PickSet] = dict.fromkeys(each_bit(united(picks.of)), 0)
        """For each pick, the same number in the other cells of its units."""
        self.needs: list[Need] = []
        for unit in candidates.units:
            places = {n: united(picks.one(cell, n) for cell in unit.cells) for n in candidates.numbers}
            for together in places.values():
                for pick in each_bit(together):
                    self.peers[pick] |= together ^ pick
            self.needs += (Need(unit, number, places[number]) for number, _ in candidates.needs(unit))
        self.plain = united(picks.one(*ban) for ban in candidates.banned) | united(
            picks.others(*filled) | self.peers[picks.one(*filled)] for filled in candidates.filled.items()
        )
        """What the filled cells and the bans rule out. No step is spent on it."""
        self.options = [
            {picks.pair(pick)[1]: pick for pick in each_bit(every & ~self.plain)} for every in picks.of
        ]

    def reasoners(self) -> Iterator[Reasoner]:
        yield from (OnlyNumber(self, cell) for cell in self.candidates.excluded)
        yield from (OnlyPlace(self, need) for need in self.needs)

    def rules_at(self, cells: Collection[int]) -> list[Constraint]:
        inside = set(cells)
        return [rule for rule in self.rules if not inside.isdisjoint(rule.cells)]

    def called(self, unit: Unit) -> str:
        first, last = self.names[min(unit.cells)], self.names[max(unit.cells)]
        row, column = first.removeprefix("r").split("c")
        lines = {"row": f"row {row}", "column": f"column {column}"}
        return lines.get(unit.kind, f"the {unit.kind} from {first} to {last}")


class OnlyNumber(Reasoner):
    """A cell's last number is ruled out in the rest of its units."""

    rules_out_repeats = True

    def __init__(self, units: Units, cell: int) -> None:
        super().__init__("only number", units.names[cell], units.picks.of[cell], units.rules)
        self._peers, self.marks = units.peers, (cell,)

    def find(self, out: PickSet) -> list[Finding]:
        if not (left := self.scope ^ out):
            return [Finding(BROKEN, out)]
        return [Finding(self._peers[left], out)] if self._peers.get(left) else []

    def why(self, finding: Finding, out: PickSet, words: Words) -> str:
        return ": no other number is left for it"

    def fault(self, finding: Finding, words: Words) -> str:
        return f"{self.name} has no number left"


class OnlyPlace(Reasoner):
    gives_a_value = True

    def __init__(self, units: Units, need: Need) -> None:
        super().__init__("only place", units.called(need.unit), need.places, units.rules)
        self._picks, self._number, self.unit, self.marks = units.picks, need.number, need.unit.cells, ()

    def find(self, out: PickSet) -> list[Finding]:
        if not (left := self.scope ^ out):
            return [Finding(BROKEN, out)]
        return [] if left & left - 1 else [Finding(self._picks.rivals(left), out)]

    def why(self, finding: Finding, out: PickSet, words: Words) -> str:
        return f": {self.name} has no other place for {words.spelt(self._number)}"

    def fault(self, finding: Finding, words: Words) -> str:
        return f"{self.name} has no place for {words.spelt(self._number)}"
