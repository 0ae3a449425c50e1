"""Hints for runs of black cells. Choice n is cell n."""

from collections.abc import Sequence

from gridsight_puzzles.outcome import Hint, Solution
from gridsight_puzzles.puzzle import BLACK, WHITE, Puzzle
from gridsight_puzzles.rulebook import Rulebook
from gridsight_puzzles.wording import MOST_NAMED, listed
from gridsight_solvers.constraints.model import Fact, Model
from gridsight_solvers.constraints.runs import Runs
from gridsight_solvers.hints.hinter import Hinter
from gridsight_solvers.sat.deadline import Deadline


class RunHinter(Hinter):
    def __init__(self, rulebook: Rulebook, puzzle: Puzzle, model: Model, solution: Solution) -> None:
        super().__init__(rulebook, puzzle, model, solution)
        self._lines = [fact for fact in model.facts if isinstance(fact, Runs)]

    def by_technique(self, deadline: Deadline) -> Hint | None:
        """The line that gives most black cells, or failing that most white ones."""
        forced = [(line, line.forced(self.known) or {}) for line in self._lines]
        for value, technique, why in (
            (BLACK, "overlap", "wherever {} can lie, it covers {}"),
            (WHITE, "out of reach", "wherever {} can lie, it misses {}"),
        ):
            found = [(line, [cell for cell in each if each[cell] == value]) for line, each in forced]
            if any(cells for _, cells in found):
                line, cells = max(found, key=lambda pair: len(pair[1]))
                names = listed(map(self.name, cells)) if len(cells) <= MOST_NAMED else "The framed cells"
                reason = why.format(line.name, "them" if cells[1:] else "that cell")
                message = f"{names} must be {self.spelt(value)}: {reason}."
                return self.hint_of(cells, value, line.choices, technique, message)
        return None

    def open_choices(self) -> list[int]:
        """Those beside the most that is known come first."""
        near = self.puzzle.board.neighbours
        cells = (cell for cell in range(len(near)) if cell not in self.known)
        return sorted(cells, key=lambda cell: sum(other not in self.known for other in near[cell]))

    def spelt(self, value: int) -> str:
        return "black" if value == BLACK else "white"

    def why_forced(self, facts: Sequence[Fact]) -> str:
        lines = [fact.name for fact in facts if isinstance(fact, Runs)]
        return f"otherwise {listed(lines) if 0 < len(lines) <= MOST_NAMED else 'the runs'} could not all lie"
