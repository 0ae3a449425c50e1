"""A half-shaded board, seen as the player sees it: black cells, white clusters and what is still open."""

from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass
from functools import cached_property

from gridsight_puzzles.genres.clusters import ClusterRulebook
from gridsight_puzzles.marks.count import is_letter
from gridsight_puzzles.puzzle import BLACK, WHITE, Puzzle
from gridsight_solvers.bit_sets import members, set_of
from gridsight_solvers.shading.terrain import CellSet, terrain_of


@dataclass(frozen=True)
class Cluster:
    """White cells that are joined so far."""

    cells: CellSet
    exits: CellSet
    """The open cells beside it."""
    clue: int | None
    """The cell of its clue, once it has one."""
    least: int
    most: int
    """With `least`, what is known of its final size."""
    name: str
    grounds: CellSet = 0
    """Another cluster with the same letter, if that is what says how large this one is."""

    @property
    def size(self) -> int:
        return self.cells.bit_count()

    @property
    def shown(self) -> CellSet:
        return self.cells | self.grounds


class HalfShaded:
    def __init__(self, rulebook: ClusterRulebook, puzzle: Puzzle, symbols: Mapping[str, int]) -> None:
        """A letter that is not in `symbols` is known only by what is on the board."""
        self.rulebook, self.board, self.terrain = rulebook, puzzle.board, terrain_of(puzzle.board)
        self.symbols = symbols
        self.clues = {cell: clue for cell, clue in enumerate(puzzle.clues) if clue is not None}
        values = dict(enumerate(puzzle.entries))
        values |= {cell: BLACK if clue == 0 else WHITE for cell, clue in self.clues.items()}
        self.black = set_of(cell for cell, value in values.items() if value == BLACK)
        self.white = set_of(cell for cell, value in values.items() if value == WHITE)
        self.open = self.terrain.everywhere & ~self.black & ~self.white
        self.pools = {set_of(pool): pool for pool in rulebook.pools(self.board)}
        """The groups of cells that may not all be black."""

    def painted(self, black: CellSet, white: CellSet) -> "HalfShaded":
        """With these open cells filled in."""
        after = copy(self)
        for cached in ("clusters", "owned", "_owned_cells"):
            vars(after).pop(cached, None)
        after.black, after.white, after.open = (
            self.black | black,
            self.white | white,
            self.open & ~(black | white),
        )
        return after

    @cached_property
    def clusters(self) -> list[Cluster]:
        clued = set_of(self.clues)
        groups = list(self.terrain.clusters(self.white))
        owners = {(cells & clued).bit_length() - 1: cells for cells in groups if cells & clued}
        strays = [self._stray(cells) for cells in groups if not cells & clued]
        return [self._owned(clue, owners) for clue in owners] + strays

    @cached_property
    def owned(self) -> list[Cluster]:
        return [cluster for cluster in self.clusters if cluster.clue is not None]

    @cached_property
    def _owned_cells(self) -> CellSet:
        return sum(cluster.cells for cluster in self.owned)

    def exits(self, cells: CellSet) -> CellSet:
        return self.terrain.beside(cells) & self.open

    def walls(self, cells: CellSet) -> CellSet:
        return self.terrain.beside(cells) & self.black

    def reach(self, cluster: Cluster, without: CellSet = 0) -> CellSet:
        """All that a cluster with a clue could come to hold, keeping clear of the other clues' clusters."""
        others = self._owned_cells ^ cluster.cells
        barred = self.black | others | self.terrain.beside(others) | without
        return self.terrain.spread(
            cluster.cells, self.terrain.everywhere & ~barred, cluster.most - cluster.size
        )

    def _stray(self, cells: CellSet) -> Cluster:
        name = f"the white cluster at {self.board.names[members(cells)[-1]]}"
        return Cluster(cells, self.exits(cells), None, cells.bit_count() + 1, len(self.board), name)

    def _owned(self, cell: int, owners: Mapping[int, CellSet]) -> Cluster:
        clue, cells, names = self.clues[cell], owners[cell], self.board.names
        name, exits = f"the {clue} in {names[cell]}", self.exits(cells)
        if isinstance(size := self.symbols.get(str(clue), clue), int):
            return Cluster(cells, exits, cell, size, size, name)
        twins = [other for other in owners if is_letter(clue) and self.clues[other] == clue] or [cell]
        twin = max(
            twins, key=lambda other: (owners[other].bit_count(), not self.exits(owners[other]), other == cell)
        )
        least = owners[twin].bit_count()
        most = len(self.board) if self.exits(owners[twin]) else least
        if twin == cell:
            return Cluster(cells, exits, cell, least, most, name)
        name += f" (as large as the {clue} in {names[twin]})"
        return Cluster(cells, exits, cell, least, most, name, grounds=owners[twin] | self.walls(owners[twin]))
