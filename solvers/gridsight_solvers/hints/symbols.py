"""Hints for a symbol in some cells, from a model's counts. Choice n is cell n."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations
from typing import NamedTuple, cast

from gridsight_puzzles.answers.symbols import Symbols
from gridsight_puzzles.marks.token import CROSSED, PLACED
from gridsight_puzzles.outcome import Hint, Solution
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.rulebook import Rulebook
from gridsight_puzzles.wording import MOST_NAMED, listed
from gridsight_solvers.constraints.counts import Between, Quota
from gridsight_solvers.constraints.model import Constraint, Fact, Given, Model
from gridsight_solvers.constraints.pairs import Alike
from gridsight_solvers.hints.models import Hinter
from gridsight_solvers.sat.deadline import Deadline

_LONGEST_CHAIN = 3
"""Rounds of plain steps that a player can follow in their head."""


class _Forced(NamedTuple):
    """What a count leaves for all its open cells. With no value, it is broken."""

    source: Between
    cells: list[int]
    value: int | None


class SymbolHinter(Hinter):
    """Players seldom cross out what is plain, so those crosses go unsaid."""

    def __init__(self, rulebook: Rulebook, puzzle: Puzzle, model: Model) -> None:
        super().__init__(rulebook, puzzle, model)
        self.token = cast(Symbols, rulebook.style_on(puzzle)).token
        self.known = {fact.choice: fact.value for fact in self.model.facts if isinstance(fact, Given)}
        self._counts = list(filter(None, map(_as_count, (*model.facts, *model.rules))))
        self._counts_at: dict[int, list[Between]] = {}
        for count in self._counts:
            for cell in count.choices:
                self._counts_at.setdefault(cell, []).append(count)
        self._alike = [pair for f in model.facts if isinstance(f, Alike) for pair in permutations(f.choices)]
        for forced in list(_steps(self._counts, self.known)) if self.token.is_sparse else ():
            self.known |= dict.fromkeys(forced.cells if forced.value == CROSSED else (), CROSSED)

    def is_finished(self, solution: Solution) -> bool:
        needed = (cell for cell, value in enumerate(solution.values) if value or not self.token.is_sparse)
        return all(cell in self.known for cell in needed)

    def by_technique(self, deadline: Deadline) -> Hint | None:
        for fact in self.model.facts:
            for cell, other in permutations(fact.choices) if isinstance(fact, Alike) else ():
                if other in self.known and cell not in self.known:
                    why = f"{fact.name} makes it like {self.name(other)}"
                    return self.said([cell], self.known[other], fact.cells, "same sign", why)
        for count, cells, value in _steps(self._counts, self.known):
            if value is not None:
                return self.said(cells, value, count.cells, "counting", self._why_counted(count, value))
        for rounds in range(1, _LONGEST_CHAIN + 1):
            for cell in self.open_choices():
                deadline.check()
                for value in (PLACED, CROSSED):
                    if broken := self._broken_by(cell, value, rounds):
                        steps = "a few plain steps show that " if rounds > 1 else ""
                        why = f"otherwise {steps}{broken.name} would fail"
                        return self.said([cell], 1 - value, broken.cells, "look ahead", why)
        return None

    def said(
        self, cells: Sequence[int], value: int, because: Sequence[int], technique: str, why: str
    ) -> Hint:
        if len(cells) == 1:
            subject = f"{self.name(cells[0])} must"
        else:
            names = listed(map(self.name, cells)) if len(cells) <= MOST_NAMED else "The framed cells"
            subject = f"{names} must each"
        return self.step(cells, value, because, technique, f"{subject} be {self.spelt(value)}: {why}.")

    def open_choices(self) -> list[int]:
        """Those of the counts with the least freedom come first."""
        freedom = {cell: len(self.puzzle.board) for cell in range(len(self.puzzle.board))}
        for count in self._counts:
            cells = [cell for cell in count.choices if cell not in self.known]
            if sum(self.known.get(cell, 0) for cell in count.choices) < count.least:
                freedom |= {cell: min(freedom[cell], len(cells)) for cell in cells}
        return sorted(freedom.keys() - self.known.keys(), key=lambda cell: (freedom[cell], cell))

    def name(self, choice: int) -> str:
        return self.puzzle.board.names[choice]

    def spelt(self, value: int) -> str:
        return self.token.spelt(value)

    def why_forced(self, facts: Sequence[Fact]) -> str:
        return f"otherwise the rules could not all be met{', given what is highlighted' * bool(facts)}"

    def _why_counted(self, count: Between, value: int) -> str:
        if self.token.is_sparse:
            needed = f"{'at least ' * (count.least < count.most)}{self.token.counted(count.least, PLACED)}"
            return f"{count.name} needs {needed}, and has no other room"
        most = len(count.choices) - count.least if value == PLACED else count.most
        return f"{count.name} already has {self.token.counted(most, 1 - value)}, and can take no more"

    def _broken_by(self, cell: int, value: int, rounds: int) -> Between | None:
        """A count that fails within so many rounds of plain steps, once the cell has this value."""
        known, fresh = self.known | {cell: value}, [cell]
        for _ in range(rounds + 1):
            copied = {b: known[a] for a, b in self._alike if a in known and b not in known}
            known |= copied
            fresh += copied
            touched = {id(count): count for each in fresh for count in self._counts_at.get(each, ())}
            steps, fresh = list(_steps(list(touched.values()), known)), []
            for count, cells, forced in steps:
                if forced is None:
                    return count
                known |= dict.fromkeys(cells, forced)
                fresh += cells
        return None


def _as_count(constraint: Constraint) -> Between | None:
    if isinstance(constraint, Quota):
        count = constraint.count
        return Between(constraint.name, constraint.cells, constraint.choices, count, count)
    return constraint if isinstance(constraint, Between) else None


def _steps(counts: Sequence[Between], known: Mapping[int, int]) -> Iterator[_Forced]:
    for count in counts:
        cells = [cell for cell in count.choices if cell not in known]
        placed = sum(known.get(cell, 0) for cell in count.choices)
        if not count.least - len(cells) <= placed <= count.most:
            yield _Forced(count, cells, None)
        elif cells and placed in (count.most, count.least - len(cells)):
            yield _Forced(count, cells, CROSSED if placed == count.most else PLACED)
