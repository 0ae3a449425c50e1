"""Asks the shading solver for a cell whose other colour is impossible, and for a small core that shows it."""

from collections.abc import Collection, Sequence
from contextlib import suppress

from gridsight_puzzles.genres.clusters import ClusterRulebook
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import BLACK, Puzzle
from gridsight_solvers.bit_sets import set_of
from gridsight_solvers.hints import fallbacks
from gridsight_solvers.sat.cores import shrink
from gridsight_solvers.sat.deadline import Deadline, OutOfTimeError
from gridsight_solvers.sat.session import Session
from gridsight_solvers.shading.encoding import black, white
from gridsight_solvers.shading.hints.techniques import Deduction
from gridsight_solvers.shading.knowledge import Knowledge
from gridsight_solvers.shading.search import Search

MOST_ENTRIES = 30
"""Highlighting more would bury the clues."""


class Refutation:
    def __init__(self, rulebook: ClusterRulebook, puzzle: Puzzle, solution: Solution) -> None:
        self.rulebook, self.puzzle = rulebook, puzzle
        self.truth = [
            black(cell) if value == BLACK else white(cell) for cell, value in enumerate(solution.values)
        ]
        self.values = solution.values
        self.clues = {cell for cell, clue in enumerate(puzzle.clues) if clue is not None}
        self.entries = {cell for cell, entry in enumerate(puzzle.entries) if entry is not None} - self.clues

    def deduction(self, deadline: Deadline) -> Deduction | None:
        cell = self._easiest_cell(deadline.within(fallbacks.SEARCH_SECONDS))
        if cell is None:
            return None
        patience = deadline.within(fallbacks.PATIENCE_SECONDS)
        clues = self._needed_clues(cell, patience.within(fallbacks.PATIENCE_SECONDS / 2))
        entries = self._needed_entries(cell, clues, patience)
        because, grounds = [*clues, *entries], "the highlighted cells"
        if clues and len(entries) > MOST_ENTRIES:
            because, grounds = clues, "the highlighted clues and the cells filled in so far"
        other = "white" if self.values[cell] == BLACK else "black"
        why = f"if it were {other}, {grounds} would leave no way to keep all the rules"
        return Deduction(1 << cell, self.values[cell], set_of(because), why)

    def _easiest_cell(self, deadline: Deadline) -> int | None:
        """Of the cells that are most hemmed in, the one whose other colour fails with least search."""
        known, around = self.clues | self.entries, self.puzzle.board.neighbours
        cells = [cell for cell in range(len(around)) if cell not in known]
        cells.sort(key=lambda cell: sum(other not in known for other in around[cell]))
        costs: dict[int, int] = {}
        patience = deadline.within(fallbacks.PATIENCE_SECONDS)
        with suppress(OutOfTimeError), Session(deadline) as session:
            search = self._search(session, self.clues, self.entries)
            for cell in cells:
                before = session.conflicts
                if self._refutes(search, cell, self.entries):
                    costs[cell] = session.conflicts - before
                if len(costs) == fallbacks.ENOUGH_CELLS or (costs and not patience.left):
                    break
        return min(costs, key=costs.__getitem__, default=None)

    def _needed_clues(self, cell: int, patience: Deadline) -> list[int]:
        """Clues shape the formula itself, so each try needs a new one."""
        clues = self._nearest_first(cell, self.clues)

        def refute(ranks: Sequence[int]) -> list[int] | None:
            with Session(patience) as session:
                search = self._search(session, [clues[rank] for rank in ranks], self.entries)
                return list(ranks) if self._refutes(search, cell, self.entries) else None

        return [clues[rank] for rank in shrink(range(len(clues)), refute, patience)]

    def _needed_entries(self, cell: int, clues: Collection[int], patience: Deadline) -> list[int]:
        entries = self._nearest_first(cell, self.entries)
        with suppress(OutOfTimeError), Session(patience) as session:
            search = self._search(session, clues, ())

            def refute(ranks: Sequence[int]) -> list[int] | None:
                if not self._refutes(search, cell, [entries[rank] for rank in ranks]):
                    return None
                core = set(session.core())
                return [rank for rank in ranks if self.truth[entries[rank]] in core]

            return [entries[rank] for rank in shrink(range(len(entries)), refute, patience)]
        return entries

    def _search(self, session: Session, clues: Collection[int], entries: Collection[int]) -> Search:
        """The formula for these clues alone. Black entries keep it small, but then no core names them."""
        knowledge = Knowledge(self.rulebook, self.puzzle, ignored=self.clues.difference(clues))
        knowledge.black |= set_of(cell for cell in entries if self.values[cell] == BLACK)
        knowledge.deduce(session.deadline)
        return Search(session, knowledge)

    def _refutes(self, search: Search, cell: int, entries: Collection[int]) -> bool:
        assumed = [-self.truth[cell], *(self.truth[entry] for entry in entries)]
        return search.attempt(assumed, conflicts=fallbacks.CONFLICTS) is False

    def _nearest_first(self, start: int, cells: Collection[int]) -> list[int]:
        queue, seen = [start], {start}
        for cell in queue:
            queue += (fresh := [other for other in self.puzzle.board.neighbours[cell] if other not in seen])
            seen.update(fresh)
        return [cell for cell in queue if cell in cells] + sorted(set(cells) - seen)
