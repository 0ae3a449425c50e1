"""The constraint that a board stays in one piece."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from gridsight_puzzles.board import Board, Edge, edge
from gridsight_solvers.constraints.model import Literals, Rule
from gridsight_solvers.sat.formula import Clause, Formula


class Pick(NamedTuple):
    """A choice with one of its values."""

    choice: int
    value: int


@dataclass(frozen=True)
class Connected(Rule):
    """The cells that are left hang together, by the edges that are left. It is all added lazily."""

    board: Board
    lost_cells: Mapping[int, Pick] = field(default_factory=dict)
    """What takes a cell away, such as shading it. The others are always there."""
    lost_edges: Mapping[Edge, Pick] = field(default_factory=dict)

    def write(self, formula: Formula, literals: Literals) -> None:
        pass

    def cuts(self, literals: Literals, values: Sequence[int]) -> Iterable[Clause]:
        """A piece joins the largest only if something that fences it off is given back."""
        cells = {cell: pick for cell, pick in self.lost_cells.items() if values[pick.choice] == pick.value}
        edges = {pair: pick for pair, pick in self.lost_edges.items() if values[pick.choice] == pick.value}
        left = Board.graph(len(self.board), set(self.board.edges) - edges.keys()) if edges else self.board
        pieces = sorted(left.clusters(cell for cell in range(len(left)) if cell not in cells), key=len)
        for piece in pieces[:-1]:
            ways_out = ((a, b) for a in piece for b in self.board.neighbours[a] if b not in piece)
            fence = {edges.get(edge(a, b)) or cells[b] for a, b in ways_out}
            ends = [self.lost_cells.get(min(each)) for each in (piece, pieces[-1])]
            yield [
                *(-literals.holds(*pick) for pick in sorted(fence)),
                *(literals.holds(*pick) for pick in ends if pick),
            ]
