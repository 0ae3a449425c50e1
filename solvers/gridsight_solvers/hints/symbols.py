"""Hints for a symbol in some cells, from a model's counts. Choice n is cell n."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import cast

from gridsight_puzzles.answers.symbols import Symbols
from gridsight_puzzles.marks.token import CROSSED, MINE, PLACED
from gridsight_puzzles.outcome import Hint, Solution
from gridsight_puzzles.puzzle import BLACK, WHITE, Puzzle
from gridsight_puzzles.rulebook import Rulebook
from gridsight_puzzles.wording import MOST_NAMED, counted, listed
from gridsight_solvers.constraints.counts import Count
from gridsight_solvers.constraints.model import Model
from gridsight_solvers.constraints.pairs import Alike
from gridsight_solvers.hints.hinter import Hinter
from gridsight_solvers.sat.deadline import Deadline


class SymbolHinter(Hinter):
    """Players seldom cross out what is plain, so those crosses go unsaid."""

    def __init__(self, rulebook: Rulebook, puzzle: Puzzle, model: Model, solution: Solution) -> None:
        super().__init__(rulebook, puzzle, model, solution)
        self._token = cast(Symbols, self.style).token
        self._counts = [each for each in (*model.facts, *model.rules) if isinstance(each, Count)]
        for _, cells, value in list(self._forced()) if self._token.is_sparse else ():
            self.known |= dict.fromkeys(cells if value == CROSSED else (), CROSSED)

    def is_finished(self) -> bool:
        return super().is_finished() if self._token.is_sparse else self.truth.keys() <= self.known.keys()

    def by_technique(self, deadline: Deadline) -> Hint | None:
        for fact in self.model.facts:
            for cell, other in permutations(fact.choices) if isinstance(fact, Alike) else ():
                if other in self.known and cell not in self.known:
                    why = f"{fact.name} makes it like {self.name(other)}"
                    return self._cells_must_be([cell], self.known[other], fact.cells, "same sign", why)
        for count, cells, value in self._forced():
            return self._cells_must_be(cells, value, count.cells, "counting", self._why_counted(count, value))
        return None

    def open_choices(self) -> list[int]:
        """Those of the counts with the least freedom come first."""
        freedom = dict.fromkeys(self.truth.keys() - self.known.keys(), len(self.choices))
        for count in self._counts:
            placed, cells = self.progress(count.choices)
            if placed < count.least:
                freedom |= {cell: min(freedom[cell], len(cells)) for cell in cells if cell in freedom}
        return sorted(freedom, key=lambda cell: (freedom[cell], cell))

    def spelt(self, value: int) -> str:
        return self._token.spelt(value)

    def _forced(self) -> Iterator[tuple[Count, list[int], int]]:
        """Each count that leaves one value for all its open cells, with those cells and the value."""
        for count in self._counts:
            placed, cells = self.progress(count.choices)
            if cells and placed in (count.most, count.least - len(cells)):
                yield count, cells, CROSSED if placed == count.most else PLACED

    def _cells_must_be(
        self, cells: Sequence[int], value: int, because: Sequence[int], technique: str, why: str
    ) -> Hint:
        if len(cells) == 1:
            subject = f"{self.name(cells[0])} must"
        else:
            names = listed(map(self.name, cells)) if len(cells) <= MOST_NAMED else "The framed cells"
            subject = f"{names} must each"
        return self.hint_of(cells, value, because, technique, f"{subject} be {self.spelt(value)}: {why}.")

    def _why_counted(self, count: Count, value: int) -> str:
        if self._token.is_sparse:
            needed = f"{'at least ' * (count.least < count.most)}{self._token.counted(count.least, PLACED)}"
            return f"{count.name} needs {needed}, and has no other room"
        most = len(count.choices) - count.least if value == PLACED else count.most
        return f"{count.name} already has {self._token.counted(most, 1 - value)}, and can take no more"


class BlackoutHinter(SymbolHinter):
    """For blacking out repeats, while the white cells stay joined."""

    def is_finished(self) -> bool:
        return Hinter.is_finished(self)

    def by_technique(self, deadline: Deadline) -> Hint | None:
        return super().by_technique(deadline) or self._way_out()

    def _way_out(self) -> Hint | None:
        board = self.puzzle.board
        left = {cell for cell in range(len(board)) if self.known.get(cell) != BLACK}
        for cell in sorted(left - self.known.keys()):
            pieces = board.clusters(left - {cell})
            if len(pieces) > 1:
                smallest = min(pieces, key=len)
                why = "otherwise white cells would be cut off"
                return self._cells_must_be([cell], WHITE, sorted(smallest), "way out", why)
        return None

    def _why_counted(self, count: Count, value: int) -> str:
        return "the same number stays white in that line" if value == BLACK else "black cells share no side"


class MineHinter(SymbolHinter):
    """For covered cells, of which only some can be decided."""

    def is_finished(self) -> bool:
        return self.truth.keys() <= self.known.keys()

    def _why_counted(self, count: Count, value: int) -> str:
        if value == MINE:
            return f"{count.name} needs {counted(count.least, 'mine')}, and has no other room"
        return f"{count.name} has all its mines"
