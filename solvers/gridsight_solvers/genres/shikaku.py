"""Shikaku. The choices are a border on each side, and then each rectangle that could be drawn."""

from collections.abc import Iterator, Sequence
from itertools import compress, product

from gridsight_puzzles.board import edge
from gridsight_puzzles.genres.shikaku import Shikaku, areas_of
from gridsight_puzzles.marks.line import LINE
from gridsight_puzzles.outcome import Hint, Outcome, Solution
from gridsight_puzzles.places import Place, place_name
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.rectangles import rows
from gridsight_solvers.constraints.counts import Between, Quota
from gridsight_solvers.constraints.driver import Driver
from gridsight_solvers.constraints.model import YES_OR_NO, Choice, Fact, Given, Model
from gridsight_solvers.hints.models import Hinter
from gridsight_solvers.sat.deadline import Deadline


def _rectangles(puzzle: Puzzle) -> Iterator[Place]:
    """Each that holds one number and has that area, as the number's cell followed by all its cells."""
    grid, areas, (height, width) = list(rows(puzzle.board).values()), areas_of(puzzle), puzzle.board.span
    for row, col, tall in product(range(height), range(width), range(1, height + 1)):
        if (area := areas.get(grid[row][col])) and area % tall == 0:
            wide = area // tall
            tops = range(max(row - tall + 1, 0), min(row, height - tall) + 1)
            for top, left in product(tops, range(max(col - wide + 1, 0), min(col, width - wide) + 1)):
                cells = [cell for line in grid[top : top + tall] for cell in line[left : left + wide]]
                if sum(cell in areas for cell in cells) == 1:
                    yield Place((grid[row][col], *cells))


def _model(rulebook: Shikaku, puzzle: Puzzle) -> Model:
    board, places = puzzle.board, [*map(Place, puzzle.board.edges), *_rectangles(puzzle)]

    def solution(values: Sequence[int]) -> Solution:
        drawn = compress(places[len(board.edges) :], values[len(board.edges) :])
        owners = {cell: place.cells[0] for place in drawn for cell in place.cells}
        return Solution(tuple(owners[cell] for cell in range(len(board))))

    model = Model(solution, [Choice(place, YES_OR_NO) for place in places])
    if (total := sum(areas_of(puzzle).values())) != len(board):
        model.refusal = Outcome("unsolvable", message=f"The numbers total {total}, for {len(board)} cells.")
    over: list[set[int]] = [set() for _ in board.cells]  # the rectangles over each cell
    for choice in range(len(board.edges), len(places)):
        for cell in places[choice].cells:
            over[cell].add(choice)
    for side, (a, b) in enumerate(board.edges):
        either = (side, *sorted(over[a] & over[b]))
        model.rules.append(Between("the rule that only a border parts two cells", (a, b), either, 1, 1))
    for cell, (name, clue) in enumerate(zip(board.names, puzzle.clues, strict=True)):
        owners = tuple({places[choice].cells[0] for choice in over[cell]}) or (cell,)
        model.facts.append(Quota(f"the {clue or 'cell'} at {name}", owners, tuple(sorted(over[cell])), 1))
    return model


class _Hinter(Hinter):
    def __init__(self, rulebook: Shikaku, puzzle: Puzzle, model: Model) -> None:
        super().__init__(rulebook, puzzle, model)
        board, sides = puzzle.board, {pair: side for side, pair in enumerate(puzzle.board.edges)}
        self._known = {fact.choice: fact.value for fact in self.model.facts if isinstance(fact, Given)}
        self._lacking: dict[int, list[int]] = {}
        """For each rectangle that the player's marks allow, the borders that it has yet to get."""
        for choice in range(len(sides), len(model.choices)):
            cells = set(model.choices[choice].place.cells)
            lines = {sides[edge(a, b)]: b not in cells for a in cells for b in board.neighbours[a]}
            if all(self._known.get(side, is_line) == is_line for side, is_line in lines.items()):
                self._lacking[choice] = [s for s in sorted(lines) if lines[s] and s not in self._known]

    def is_finished(self, solution: Solution) -> bool:
        return all(side in self._known for side, value in self.true_values(solution).items() if value == LINE)

    def by_technique(self, deadline: Deadline) -> Hint | None:
        covers = (fact for fact in self.model.facts if isinstance(fact, Quota))
        for fact in sorted(covers, key=lambda fact: fact.name.startswith("the cell")):  # numbers first
            left = [choice for choice in fact.choices if choice in self._lacking]
            if len(left) == 1 and (sides := self._lacking[left[0]]):
                message = f"Draw {self.name(left[0])}: no other is left for {fact.name}."
                number = self.model.choices[left[0]].place.cells[:1]
                return self.step(sides, LINE, number, "only rectangle", message)
        return None

    def open_choices(self) -> list[int]:
        return list(dict.fromkeys(side for sides in self._lacking.values() for side in sides))

    def name(self, choice: int) -> str:
        board, cells = self.puzzle.board, self.model.choices[choice].place.cells
        if choice < len(board.edges):
            return f"the border {place_name(board, Place(cells))}"
        return f"the rectangle {board.names[cells[1]]} to {board.names[cells[-1]]}"

    def spelt(self, value: int) -> str:
        return "drawn" if value == LINE else "ruled out"

    def why_forced(self, facts: Sequence[Fact]) -> str:
        return "otherwise the highlighted numbers could not cover the board"


solver = Driver(_model, _Hinter)
