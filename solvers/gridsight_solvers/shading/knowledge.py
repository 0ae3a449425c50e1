"""What a person sees at a glance, deduced before any clause is written: it keeps the formula small."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from gridsight_puzzles.genres.clusters import ClusterRulebook
from gridsight_puzzles.marks.count import is_letter
from gridsight_puzzles.puzzle import Puzzle
from gridsight_solvers.bit_sets import lowest, members, set_of
from gridsight_solvers.sat.deadline import Deadline
from gridsight_solvers.shading.terrain import CellSet, terrain_of


class ContradictionError(Exception):
    """Deduction alone proves that there is no solution. Its text, if any, says where that showed."""


@dataclass
class Island:
    """What is known of one clue's white cluster."""

    cell: int
    """Where its clue stands."""
    least: int
    most: int
    """Its size lies between these, which are equal when the clue is a number."""
    sure: CellSet
    """The cells that it surely holds."""
    reach: CellSet
    """The cells that it may hold, the sure ones included."""

    @property
    def room(self) -> int:
        """How many cells it may hold beyond the sure ones."""
        return self.most - self.sure.bit_count()

    @property
    def is_finished(self) -> bool:
        return self.sure == self.reach


class Knowledge:
    """Every solution agrees with it. Clues in `ignored` may be changed to anything, or be rubbed out."""

    def __init__(self, rulebook: ClusterRulebook, puzzle: Puzzle, ignored: Collection[int] = ()) -> None:
        self.board, self.terrain = puzzle.board, terrain_of(puzzle.board)
        self.pools = rulebook.pools(puzzle.board)
        self.clues = {
            cell: clue for cell, clue in enumerate(puzzle.clues) if clue is not None and cell not in ignored
        }
        self.black = set_of(cell for cell, clue in self.clues.items() if clue == 0)
        self.white = set_of(cell for cell, clue in self.clues.items() if clue != 0)
        self.ignored = set_of(ignored)
        self.wild: CellSet = self.terrain.everywhere if ignored else 0
        """What the islands of the ignored clues may hold."""
        needed = sum(max(1, clue) if isinstance(clue, int) else 1 for clue in self.clues.values())
        self._spare = len(self.board) - needed
        self.islands = self._islands()

    @property
    def open(self) -> CellSet:
        return self.terrain.everywhere & ~self.black & ~self.white

    @property
    def sea_size(self) -> int | None:
        if self.wild or any(island.least < island.most for island in self.islands):
            return None
        return len(self.board) - sum(island.most for island in self.islands)

    def deduce(self, deadline: Deadline) -> None:
        """Runs to a fixed point. May raise `ContradictionError`."""
        seeds = set_of(island.cell for island in self.islands)
        if touching := self.terrain.beside(seeds) & seeds:
            raise self._contradiction("The clue in {} touches another.", touching)
        if self._spare < 0:
            raise ContradictionError("The clues ask for more cells than the board has.")
        known = None
        while known != (known := (self.black, self.white)):
            for island in self.islands:
                if not island.is_finished:
                    deadline.check()
                    self._narrow(island)
            self._flood_what_no_island_reaches()
            self._let_the_sea_out(deadline)
        self._refuse_pools()

    def learn(self, island: Island, sure: CellSet, reach: CellSet) -> None:
        """Takes in what has been proven of an island. Its sure cells must be in one piece."""
        island.sure, island.reach = sure, reach
        self.white |= sure
        if island.is_finished:
            self.black |= self.terrain.border(sure)

    def _islands(self) -> list[Island]:
        sized = {cell: clue for cell, clue in self.clues.items() if clue != 0}
        uses = Counter(sized.values())

        def sizes(clue: int | str) -> tuple[int, int]:
            if isinstance(clue, int):
                return clue, clue
            return 1, 1 + max(0, self._spare) // (uses[clue] if is_letter(clue) else 1)

        return [
            Island(cell, *sizes(clue), 1 << cell, self.terrain.everywhere) for cell, clue in sized.items()
        ]

    def _narrow(self, island: Island) -> None:
        """An island with one way out takes it, and reaches only as far as it has cells to spare."""
        sure, others = island.sure, self.white & ~island.sure
        free = island.reach & ~(self.black | others | self.terrain.beside(others))
        for _ in range(island.least - sure.bit_count()):
            exits = self.terrain.border(sure) & free
            if exits.bit_count() != 1:
                break
            sure |= exits
        reach = self.terrain.spread(sure, free, island.most - sure.bit_count())
        if sure & ~free or reach.bit_count() < island.least:
            raise self._contradiction("There is no room for the cluster of the clue in {}.", 1 << island.cell)
        self.learn(island, reach if reach.bit_count() == island.least else sure, reach)

    def _flood_what_no_island_reaches(self) -> None:
        if self.wild:
            free = self.open & ~self.terrain.beside(self.white)
            self.wild = self.terrain.spread(self.ignored & free, free)
        reached = self.wild
        for island in self.islands:
            reached |= island.reach
        self.black |= self.terrain.everywhere & ~reached
        if both := self.black & self.white:
            raise self._contradiction("The cell {} would have to be both black and white.", both)

    def _let_the_sea_out(self, deadline: Deadline) -> None:
        """A part of the sea with one way out takes it."""
        for part in self.terrain.clusters(self.black):
            while self.black & ~part:
                deadline.check()
                exits = self.terrain.border(part) & ~self.white
                if not exits:
                    raise self._contradiction("The black cells at {} would be cut off from the rest.", part)
                if exits.bit_count() > 1 or exits & self.black:
                    break
                part |= exits
                self.black |= exits

    def _refuse_pools(self) -> None:
        black = set(members(self.black))
        for pool in filter(black.issuperset, self.pools):
            raise self._contradiction("No clue's cluster can reach the black pool at {}.", 1 << pool[0])

    def _contradiction(self, sentence: str, cells: CellSet) -> ContradictionError:
        return ContradictionError(sentence.format(self.board.names[lowest(cells).bit_length() - 1]))
