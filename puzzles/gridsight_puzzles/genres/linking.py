"""What the genres share whose answer is lines between cells' centres."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator
from typing import ClassVar

from gridsight_puzzles.answers.links import Links
from gridsight_puzzles.board import Board, Edge, Tiling
from gridsight_puzzles.outcome import Outcome, Solution
from gridsight_puzzles.puzzle import Puzzle, marks_of
from gridsight_puzzles.rulebook import Rulebook


class LinkRulebook(Rulebook):
    tilings: ClassVar[tuple[Tiling, ...]] = ("square",)
    style = Links
    most_lines: ClassVar[int] = 1
    """Between the same two cells."""

    def refusal(self, puzzle: Puzzle) -> Outcome | None:
        """What is amiss with the clues, if it shows without solving."""
        return None

    def open_edges(self, puzzle: Puzzle) -> list[Edge]:
        """The pairs of cells that a line may join."""
        walls = {mark.place.cells for mark in marks_of(puzzle, "wall")}
        return [pair for pair in self.edges(puzzle) if pair not in walls]

    def broken_rules(self, puzzle: Puzzle, solution: Solution) -> Iterator[str]:
        counts = Counter(solution.lines)
        if refusal := self.refusal(puzzle):
            yield refusal.message
        elif (
            counts.keys() - set(self.open_edges(puzzle)) or max(counts.values(), default=0) > self.most_lines
        ):
            yield "a line runs where none may"
        else:
            yield from self.broken_lines(puzzle, solution, Board.graph(len(puzzle.board), counts))

    @abstractmethod
    def broken_lines(self, puzzle: Puzzle, solution: Solution, drawn: Board) -> Iterator[str]:
        """In `drawn`, the neighbours of a cell are those that a line joins it to."""


def walk(drawn: Board, start: int) -> list[int]:
    """The cells along a line from one of its ends, up to its other end or a fork."""
    path = [start]
    while len(onward := [cell for cell in drawn.neighbours[path[-1]] if cell not in path[-2:]]) == 1:
        if onward[0] == start:
            break
        path += onward
    return path
