"""The reasoners of a puzzle with a number in each cell."""

from collections.abc import Iterator, Sequence

from gridsight_puzzles.wording import some_of
from gridsight_solvers.constraints.automata import Automaton, Sum
from gridsight_solvers.constraints.model import Fact, Model, Rule
from gridsight_solvers.constraints.numbers import Distinct, Table
from gridsight_solvers.hints.candidates import Candidates
from gridsight_solvers.hints.chains.kit import Kit
from gridsight_solvers.hints.chains.patterns import simplest_patterns
from gridsight_solvers.hints.chains.picks import PickSet, each_pick
from gridsight_solvers.hints.chains.reasoner import Reasoner
from gridsight_solvers.hints.chains.trail import Reasoners
from gridsight_solvers.hints.chains.units import Units
from gridsight_solvers.hints.chains.ways import Ways, ways_to_meet

_MOST_LEFT_OVER = 4
"""Empty cells. The sum of more says too little to be worth working out."""


class DigitKit(Kit):
    def __init__(self, model: Model, grid: Candidates) -> None:
        super().__init__(model)
        self.units = Units(grid, model, self.picks)

    def reasoners(self, goals: Sequence[int]) -> Reasoners:
        constraints: list[Rule | Fact] = [*self.model.facts, *self.model.rules]
        found = [each for constraint in constraints for each in self.reasoners_of(constraint)]
        return Reasoners(self.picks, [*self.units.reasoners(), *found, *self._left_over()], self.units.plain)

    def reasoners_of(self, constraint: Rule | Fact) -> Iterator[Reasoner]:
        if isinstance(constraint, Distinct) or self.givens.keys() >= set(constraint.cells):
            return
        if isinstance(constraint, Table | Automaton) and (ways := ways_to_meet(constraint, self.units)):
            yield Ways(constraint, ways, self.units)
        else:
            yield from super().reasoners_of(constraint)

    def patterns(self, out: PickSet) -> Sequence[Reasoner]:
        return simplest_patterns(self.units, out)

    def grounds(self, plain: PickSet) -> set[int]:
        cells = set()
        for pick in each_pick(plain):
            cell, number = self.picks.pair(pick)
            peers = self.picks.choices_in(self.units.peers[pick])
            repeats = [peer for peer in peers if self.givens.get(peer) == number]
            cells.update([cell] if cell in self.givens else repeats[:1])
        return cells

    def _left_over(self) -> Iterator[Reasoner]:
        """The rule of 45: a full unit has a known total, and so has what its whole cages leave of it."""
        grid, sums = self.units.grid, [fact for fact in self.model.facts if isinstance(fact, Sum)]
        whole = sum(grid.numbers)
        for unit in grid.units if sums else ():
            inside = [cage for cage in sums if set(cage.cells) < set(unit.cells)]
            rest = tuple(sorted(set(unit.cells).difference(*(cage.cells for cage in inside))))
            is_few = 0 < len(set(rest) - self.givens.keys()) <= _MOST_LEFT_OVER
            is_parted = len(rest) + sum(len(cage.cells) for cage in inside) == len(grid.numbers)
            if inside and is_few and is_parted and len(unit.cells) == len(grid.numbers):
                total = whole - sum(cage.total for cage in inside)
                cells, where = some_of([grid.names[cell] for cell in rest]), self.units.called(unit)
                name = f"the sum of {total} for {cells} ({whole} less the whole cages in {where})"
                if ways := ways_to_meet(left := Sum(name, rest, total), self.units):
                    yield Ways(left, ways, self.units, inside)
