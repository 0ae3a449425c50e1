"""A board's neighbours, for whole sets of cells at a time."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from gridsight_puzzles.board import Board
from gridsight_solvers.bit_sets import lowest, members, set_of

CellSet = int
"""Bit n is set when cell n is in the set."""

_REGULAR_STRIDES = 3
"""A stride is the difference between two neighbours' numbers. A board with equal rows has no more."""


class Terrain:
    def __init__(self, board: Board) -> None:
        self.everywhere = (1 << len(board)) - 1
        self.neighbours = board.neighbours
        starts = defaultdict(list)
        for a, b in board.edges:
            starts[b - a].append(a)
        self._strides = [(stride, set_of(cells)) for stride, cells in starts.items()]

    def beside(self, cell_set: CellSet) -> CellSet:
        """The cells with a neighbour in `cell_set`."""
        found = 0
        if len(self._strides) > _REGULAR_STRIDES and 2 * cell_set.bit_count() + 1 < len(self._strides):
            # On a ragged board it is quicker to go through a few cells than through all the strides.
            return set_of(other for cell in members(cell_set) for other in self.neighbours[cell])
        for stride, starts in self._strides:
            found |= (cell_set & starts) << stride | (cell_set >> stride) & starts
        return found

    def border(self, cell_set: CellSet) -> CellSet:
        return self.beside(cell_set) & ~cell_set

    def spread(self, start: CellSet, within: CellSet, steps: int = -1) -> CellSet:
        """`start`, and all that it reaches through `within` in so many steps: by default, any number."""
        left, front = within & ~start, start
        while front and steps:
            front = self.beside(front) & left
            left ^= front
            steps -= 1
        return start | within & ~left

    def clusters(self, cell_set: CellSet) -> Iterator[CellSet]:
        while cell_set:
            cluster = self.spread(lowest(cell_set), cell_set)
            cell_set ^= cluster
            yield cluster


@lru_cache(maxsize=8)
def terrain_of(board: Board) -> Terrain:
    return Terrain(board)
