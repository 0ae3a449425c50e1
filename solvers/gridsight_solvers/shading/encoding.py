"""The rules, as clauses about the cells that deduction left open."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from gridsight_puzzles.marks.count import is_letter
from gridsight_solvers.bit_sets import members
from gridsight_solvers.sat.formula import Clause, Formula
from gridsight_solvers.sat.totalizer import exactly_many
from gridsight_solvers.shading.knowledge import Island, Knowledge
from gridsight_solvers.shading.terrain import CellSet

MAX_STEPS = 100
"""Beyond this many steps from its sure cells, an island's walks cost more clauses than they are worth."""

Holds = dict[int, int]
"""For each open cell that an island may hold, the variable that says it does."""


class Loose(NamedTuple):
    """An island that no clause keeps in one piece."""

    anchor: CellSet
    """Each of its pieces must hold one of these cells."""
    reach: CellSet
    holds: Holds


def black(cell: int) -> int:
    return cell + 1


def white(cell: int) -> int:
    return -cell - 1


class Encoding:
    """Complete but for two things, which `cuts` adds: that the sea is joined, and the `loose` islands."""

    def __init__(self, formula: Formula, knowledge: Knowledge) -> None:
        self.formula, self.knowledge = formula, knowledge
        self.known_black, self.known_white = set(members(knowledge.black)), set(members(knowledge.white))
        self.holds: dict[int, Holds] = {}
        """For each unfinished island, by the cell of its clue."""
        self.loose: list[Loose] = []
        self.letters: dict[str, range] = {}
        """A letter's value is 1 more than the number of its variables that are true."""
        self._holders: dict[int, list[int]] = defaultdict(list)
        formula.variables(len(knowledge.board))

        formula.add_all(self._known_cells_keep_their_colour())
        formula.add_all(self._no_pool_is_all_black())
        formula.add_all(self._no_black_cell_is_alone())
        self._letters_have_one_value()
        for island in knowledge.islands:
            self._island_matches_its_clue(island)
        if knowledge.wild:
            holds = self._white_cluster(0, knowledge.wild)
            self.loose.append(Loose(knowledge.ignored & knowledge.wild, knowledge.wild, holds))
        self._each_white_cell_is_in_one_island()

    def _known_cells_keep_their_colour(self) -> Iterator[Clause]:
        yield from ([black(cell)] for cell in self.known_black)
        yield from ([white(cell)] for cell in self.known_white)

    def _no_pool_is_all_black(self) -> Iterator[Clause]:
        return ([*map(white, pool)] for pool in self.knowledge.pools if self.known_white.isdisjoint(pool))

    def _no_black_cell_is_alone(self) -> Iterator[Clause]:
        if (self.knowledge.sea_size or len(self.known_black)) > 1:
            for cell, others in enumerate(self.knowledge.board.neighbours):
                if cell not in self.known_white and self.known_black.isdisjoint(others):
                    yield [white(cell), *map(black, others)]

    def _letters_have_one_value(self) -> None:
        for island in self.knowledge.islands:
            letter = str(self.knowledge.clues[island.cell])
            if is_letter(letter) and letter not in self.letters:
                unary = self.letters[letter] = self.formula.variables(island.most - 1)
                self.formula.add_all([-mark, mark - 1] for mark in unary[1:])

    def _island_matches_its_clue(self, island: Island) -> None:
        holds = {} if island.is_finished else self._white_cluster(island.sure, island.reach)
        if (unary := self.letters.get(str(self.knowledge.clues[island.cell]))) is not None:
            self.formula.exactly(island.room, [*holds.values(), *(-mark for mark in unary)])
        if not holds:
            return
        self.holds[island.cell] = holds
        if island.least == island.most:
            exactly_many(self.formula, island.room, list(holds.values()))
        if island.room <= MAX_STEPS:
            self.formula.add_all(self._walks_from_its_sure_cells(island, holds))
        else:
            self.loose.append(Loose(island.sure, island.reach, holds))

    def _white_cluster(self, sure: CellSet, reach: CellSet) -> Holds:
        """What an island holds is white, and each cell beside it is black or its own."""
        cells = members(reach & ~sure)
        holds = dict(zip(cells, self.formula.variables(len(cells)), strict=True))
        for cell, held in holds.items():
            self._holders[cell].append(held)
        self.formula.add_all(self._fenced(sure, holds))
        return holds

    def _fenced(self, sure: CellSet, holds: Holds) -> Iterator[Clause]:
        knowledge, inner = self.knowledge, set(members(sure))
        for cell in members(knowledge.terrain.border(sure) & ~knowledge.black):
            yield [black(cell), holds[cell]] if cell in holds else [black(cell)]
        for cell, held in holds.items():
            yield [-held, white(cell)]
            for other in knowledge.board.neighbours[cell]:
                if other in holds:
                    yield [-held, black(other), holds[other]]
                elif other not in self.known_black and other not in inner:
                    yield [-held, black(other)]

    def _walks_from_its_sure_cells(self, island: Island, holds: Holds) -> Iterator[Clause]:
        """Each cell that it holds ends a walk through it, of no more steps than it has room for."""
        terrain, neighbours = self.knowledge.terrain, self.knowledge.board.neighbours
        front = terrain.border(island.sure) & island.reach
        beyond = island.reach & ~island.sure & ~front
        ends = {cell: holds[cell] for cell in members(front)}
        reasons = {cell: [-held] for cell, held in holds.items() if cell not in ends}
        for cell, (unheld,) in reasons.items():
            yield [unheld, *[holds[other] for other in neighbours[cell] if other in holds]]
        for _ in range(island.room - 1):
            front = terrain.beside(front) & beyond
            cells, before = members(front), ends
            ends = dict(zip(cells, self.formula.variables(len(cells)), strict=True))
            for cell, end in ends.items():
                reasons[cell].append(end)
                yield [-end, holds[cell]]
                yield [-end, *[before[other] for other in neighbours[cell] if other in before]]
        yield from reasons.values()

    def _each_white_cell_is_in_one_island(self) -> None:
        for cell in members(self.knowledge.open):
            self.formula.add([black(cell), *self._holders[cell]])
            self.formula.at_most(1, self._holders[cell])
