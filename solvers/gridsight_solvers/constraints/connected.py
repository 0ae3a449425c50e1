"""The constraint that a board stays in one piece."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress

from gridsight_puzzles.board import Board, Edge, edge
from gridsight_solvers.constraints.model import Literals, Pick, Rule
from gridsight_solvers.sat.formula import Clause, Formula


@dataclass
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
        pieces = sorted(self._pieces(values), key=len)
        for piece in map(set, pieces[:-1]):
            fence = {
                cut if cut and values[cut.choice] == cut.value else self.lost_cells[other]
                for cell in piece
                for other, cut in self._exits[cell]
                if other not in piece
            }
            ends = [self.lost_cells.get(min(each)) for each in (piece, pieces[-1])]
            yield [
                *(-literals.holds(*pick) for pick in sorted(fence)),
                *(literals.holds(*pick) for pick in ends if pick),
            ]

    @cached_property
    def _exits(self) -> list[list[tuple[int, Pick | None]]]:
        """For each cell, its neighbours, with what takes away the edge to each."""
        lost = self.lost_edges.get
        return [[(b, lost(edge(a, b))) for b in near] for a, near in enumerate(self.board.neighbours)]

    def _pieces(self, values: Sequence[int]) -> Iterator[list[int]]:
        exits, is_waiting = self._exits, [True] * len(self.board)
        for cell, (choice, value) in self.lost_cells.items():
            is_waiting[cell] = values[choice] != value
        for start in compress(range(len(exits)), is_waiting):
            piece, is_waiting[start] = [start], False
            for cell in piece:
                for other, cut in exits[cell]:
                    if is_waiting[other] and not (cut and values[cut.choice] == cut.value):
                        is_waiting[other] = False
                        piece.append(other)
            yield piece
