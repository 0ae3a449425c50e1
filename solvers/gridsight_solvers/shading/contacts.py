"""On a rectangle of squares, most of "the sea is joined" can be said in advance.

A contact is a place where two white cells meet at a corner between two black ones, or where a run of
white begins along the outline. Any cycle of contacts, among the islands and the outside, cuts the sea in
two. So they form a forest, and each can be charged to an island of its own: the one further from the
root, which is the outside if the tree holds it. These clauses follow from the rules; they only save time.
"""

from collections import defaultdict
from collections.abc import Iterator

from gridsight_puzzles.board import Board
from gridsight_solvers.bit_sets import members
from gridsight_solvers.sat.formula import Clause
from gridsight_solvers.shading.encoding import Encoding, black, white
from gridsight_solvers.shading.knowledge import Island

_SMALLEST_RING = 7
"""It takes this many cells for an island to meet itself at a corner."""


def has_contacts(board: Board) -> bool:
    return board.is_rectangle and min(board.span) > 1


def _outline_steps(board: Board) -> Iterator[tuple[int, int]]:
    """Each step of a clockwise walk around the board's outermost cells."""
    for cell, across in enumerate(board.across):
        for side in range(4):
            if across[side] is None and (before := across[side - 1]) is not None:
                yield before, cell


class Contacts:
    def __init__(self, encoding: Encoding) -> None:
        self._encoding, self._formula, self._board = encoding, encoding.formula, encoding.knowledge.board
        self._charges: dict[int, list[int]] = defaultdict(list)
        """For each cell, a variable for each contact that may be charged to its island there."""
        self._charged: dict[int, int] = {}

        self._formula.add_all(self._outline_contacts_are_charged())
        self._formula.add_all(self._corner_contacts_are_charged())
        self._cells_bear_one_charge()
        for island in encoding.knowledge.islands:
            self._island_bears_one_charge(island)
            if island.most >= _SMALLEST_RING and not island.is_finished:
                self._formula.add_all(self._island_does_not_meet_itself(island))

    def _charge(self, cell: int) -> int:
        self._charges[cell].append(self._formula.variable())
        return self._charges[cell][-1]

    def _outline_contacts_are_charged(self) -> Iterator[Clause]:
        for before, cell in _outline_steps(self._board):
            if before not in self._encoding.known_white and cell not in self._encoding.known_black:
                charge = self._charge(cell)
                yield [charge, white(before), black(cell)]
                yield from ([-charge, black(before)], [-charge, white(cell)])

    def _diagonals(self, cell: int) -> Iterator[tuple[int, int, int]]:
        """Each cell that meets this one at a lower corner, with the two cells between them."""
        _, right, below, left = self._board.across[cell]
        if below is not None:
            _, below_right, _, below_left = self._board.across[below]
            if right is not None and below_right is not None:
                yield below_right, right, below
            if left is not None and below_left is not None:
                yield below_left, left, below

    def _corner_contacts_are_charged(self) -> Iterator[Clause]:
        known_black, known_white = self._encoding.known_black, self._encoding.known_white
        for cell in range(len(self._board)):
            if cell in known_black:
                continue
            for other, side, below in self._diagonals(cell):
                if other in known_black or side in known_white or below in known_white:
                    continue
                contact = [white(cell), white(other), black(side), black(below)]
                here, there = self._charge(cell), self._charge(other)
                yield [here, there, *(-literal for literal in contact)]
                yield [-here, -there]
                yield from ([-charge, literal] for charge in (here, there) for literal in contact)

    def _cells_bear_one_charge(self) -> None:
        for cell, charges in self._charges.items():
            charged = self._charged[cell] = self._formula.variable()
            self._formula.exactly(1, [-charged, *charges])

    def _island_bears_one_charge(self, island: Island) -> None:
        borne = [self._charged[cell] for cell in members(island.sure) if cell in self._charged]
        for cell, held in self._encoding.holds.get(island.cell, {}).items():
            if charged := self._charged.get(cell):
                borne.append(both := self._formula.variable())
                self._formula.add_all(([both, -held, -charged], [-both, held], [-both, charged]))
        self._formula.at_most(1, borne)

    def _island_does_not_meet_itself(self, island: Island) -> Iterator[Clause]:
        holds = {cell: white(cell) for cell in members(island.sure)} | self._encoding.holds[island.cell]
        for cell, held in holds.items():
            for other, *between in self._diagonals(cell):
                if other in holds:
                    yield [-held, -holds[other], *(holds[side] for side in between if side in holds)]
