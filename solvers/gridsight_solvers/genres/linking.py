"""The model that the genres of lines between cells' centres start from."""

from collections.abc import Iterable
from itertools import compress, pairwise

from gridsight_puzzles.board import Edge, edge
from gridsight_puzzles.genres.linking import LinkRulebook
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.places import Place, place_name
from gridsight_puzzles.puzzle import Puzzle, marks_of
from gridsight_solvers.constraints.lines import Never
from gridsight_solvers.constraints.model import YES_OR_NO, Given, Model, Pick


class LinkModel(Model):
    """It starts with a choice for each line that could be drawn, and with the walls as facts."""

    def __init__(self, rulebook: LinkRulebook, puzzle: Puzzle) -> None:
        edges = rulebook.edges(puzzle)
        pairs = edges * rulebook.most_lines
        super().__init__(lambda values: Solution(lines=tuple(sorted(compress(pairs, values)))))
        self.refusal = rulebook.refusal(puzzle)
        self.lines = {pair: choice for choice, pair in enumerate(edges)}
        """The choice of the first line between two cells."""
        meeting: list[list[int]] = [[] for _ in puzzle.clues]
        for a, b in pairs:
            choice = self.choose(Place((a, b)), YES_OR_NO)
            meeting[a].append(choice)
            meeting[b].append(choice)
            if choice != (first := self.lines[a, b]):
                never = (Pick(first, 0), Pick(choice, 1))
                self.rules.append(Never("that a second line needs a first", (a, b), never))
        self.at = tuple(map(tuple, meeting))
        """The choices of the lines at each cell."""
        for _, place, _ in marks_of(puzzle, "wall"):
            name = f"the wall at {place_name(puzzle.board, place)}"
            self.facts.append(Given(name, place.cells, self.lines[edge(*place.cells)], 0))

    def along(self, cells: Iterable[int]) -> tuple[int, ...]:
        return tuple(self.lines[edge(a, b)] for a, b in pairwise(cells))

    def undrawn(self) -> dict[Edge, Pick]:
        return {pair: Pick(choice, 0) for pair, choice in self.lines.items()}
