"""The reasoners of a puzzle with a number in each cell."""

from collections.abc import Iterator, Sequence
from itertools import chain

from gridsight_puzzles.wording import some_of
from gridsight_solvers.bit_sets import each_bit
from gridsight_solvers.constraints.automata import Automaton, Sum
from gridsight_solvers.constraints.model import Fact, Model, Rule
from gridsight_solvers.constraints.numbers import Distinct, Table
from gridsight_solvers.hints.chains.picks import Picks, PickSet
from gridsight_solvers.hints.chains.reasoner import Reasoner
from gridsight_solvers.hints.chains.repertoire import Repertoire
from gridsight_solvers.hints.digits.candidates import Candidates
from gridsight_solvers.hints.digits.patterns import simplest_patterns
from gridsight_solvers.hints.digits.units import Units
from gridsight_solvers.hints.digits.ways import Ways, ways_to_meet

_MOST_LEFT_OVER = 4
"""Empty cells. The sum of more says too little to be worth working out."""


class DigitRepertoire(Repertoire):
    def __init__(self, model: Model, goals: Sequence[int], candidates: Candidates) -> None:
        self.units = Units(candidates, model, Picks(model.choices))
        super().__init__(model, goals)

    def _reasoners(self) -> Iterator[Reasoner]:
        return chain(self.units.reasoners(), super()._reasoners(), self._left_over())

    def _plain(self) -> PickSet:
        return self.units.plain

    def _reasoners_of(self, constraint: Rule | Fact) -> Iterator[Reasoner]:
        if isinstance(constraint, Distinct) or self.givens.keys() >= set(constraint.cells):
            return
        if isinstance(constraint, Table | Automaton) and (ways := ways_to_meet(constraint, self.units)):
            yield Ways(constraint, ways, self.units)
        else:
            yield from super()._reasoners_of(constraint)

    def patterns(self, out: PickSet) -> Sequence[Reasoner]:
        return simplest_patterns(self.units, out)

    def grounds(self, plain: PickSet) -> set[int]:
        cells = set()
        for pick in each_bit(plain):
            cell, number = self.picks.pair(pick)
            peers = self.picks.choices_in(self.units.peers[pick])
            repeats = [peer for peer in peers if self.givens.get(peer) == number]
            cells.update([cell] if cell in self.givens else repeats[:1])
        return cells

    def _left_over(self) -> Iterator[Reasoner]:
        """The rule of 45: a full unit has a known total, and so has what its whole cages leave of it."""
        candidates, sums = self.units.candidates, [fact for fact in self.model.facts if isinstance(fact, Sum)]
        whole = sum(candidates.numbers)
        for unit in candidates.units if sums else ():
            inside = [cage for cage in sums if set(cage.cells) < set(unit.cells)]
            rest = tuple(sorted(set(unit.cells).difference(*(cage.cells for cage in inside))))
            is_few = 0 < len(set(rest) - self.givens.keys()) <= _MOST_LEFT_OVER
            is_parted = len(rest) + sum(len(cage.cells) for cage in inside) == len(candidates.numbers)
            if inside and is_few and is_parted and len(unit.cells) == len(candidates.numbers):
                total = whole - sum(cage.total for cage in inside)
                cells, where = some_of([candidates.names[cell] for cell in rest]), self.units.called(unit)
                name = f"the sum of {total} for {cells} ({whole} less the whole cages in {where})"
                if ways := ways_to_meet(left := Sum(name, rest, total), self.units):
                    yield Ways(left, ways, self.units, inside)
