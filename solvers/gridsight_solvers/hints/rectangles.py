"""Hints for cutting a board into rectangles. The choices are the borders, and then the rectangles."""

from gridsight_puzzles.board import edge
from gridsight_puzzles.marks.line import LINE
from gridsight_puzzles.outcome import Hint, Solution
from gridsight_puzzles.places import Place, place_name
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.rulebook import Rulebook
from gridsight_solvers.constraints.counts import Quota
from gridsight_solvers.constraints.model import Model
from gridsight_solvers.hints.hinter import Hinter
from gridsight_solvers.sat.deadline import Deadline


class RectangleHinter(Hinter):
    def __init__(self, rulebook: Rulebook, puzzle: Puzzle, model: Model, solution: Solution) -> None:
        super().__init__(rulebook, puzzle, model, solution)
        board, sides = puzzle.board, {pair: side for side, pair in enumerate(puzzle.board.edges)}
        self._lacking: dict[int, list[int]] = {}
        """For each rectangle that the player's marks allow, the borders that it has yet to get."""
        for choice in range(len(sides), len(model.choices)):
            cells = set(model.choices[choice].place.cells)
            lines = {sides[edge(a, b)]: b not in cells for a in cells for b in board.neighbours[a]}
            if all(self.known.get(side, is_line) == is_line for side, is_line in lines.items()):
                self._lacking[choice] = [s for s in sorted(lines) if lines[s] and s not in self.known]

    def by_technique(self, deadline: Deadline) -> Hint | None:
        covers = (fact for fact in self.model.facts if isinstance(fact, Quota))
        for fact in sorted(covers, key=lambda fact: fact.name.startswith("the cell")):  # numbers first
            left = [choice for choice in fact.choices if choice in self._lacking]
            if len(left) == 1 and (sides := self._lacking[left[0]]):
                message = f"Draw {self.name(left[0])}: no other is left for {fact.name}."
                number = self.model.choices[left[0]].place.cells[:1]
                return self.hint_of(sides, LINE, number, "only rectangle", message)
        return None

    def open_choices(self) -> list[int]:
        return list(dict.fromkeys(side for sides in self._lacking.values() for side in sides))

    def name(self, choice: int) -> str:
        board, cells = self.puzzle.board, self.model.choices[choice].place.cells
        if choice < len(board.edges):
            return f"the border {place_name(board, Place(cells))}"
        corners = dict.fromkeys((board.names[cells[1]], board.names[cells[-1]]))
        return f"the rectangle {' to '.join(corners)}"

    def spelt(self, value: int) -> str:
        return "drawn" if value == LINE else "ruled out"
