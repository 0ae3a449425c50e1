"""Slitherlink: one loop along the sides. A number counts its cell's sides that are on the loop."""

from collections import Counter
from collections.abc import Iterable, Iterator

from gridsight_puzzles import geometry
from gridsight_puzzles.answers.sides import Loop
from gridsight_puzzles.board import Board
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.marks.count import Count
from gridsight_puzzles.marks.line import Line
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.places import side_places, sides_by_vertex
from gridsight_puzzles.puzzle import Clue, Puzzle, Rules
from gridsight_puzzles.rulebook import Rulebook, UrlForms, odds_of_few
from gridsight_puzzles.scene.ruling import dotted
from gridsight_puzzles.scene.shapes import Shape

_CLUED_SHARE = 0.15
"""A loop is hardly ever fixed by clues in fewer of the cells."""


class _SideCount(Count):
    is_open = False

    def allows(self, value: Clue) -> bool:
        return value is None or value in range(len(self.board.across[0]) + 1)


class Slitherlink(Rulebook):
    name = "slitherlink"
    title = "Slitherlink"
    other_names = ("Loopy", "Fences")
    tilings = ("square", "hex", "triangle")
    kinds = (_SideCount, Line)
    needs = ("vertex",)
    style = Loop
    has_free_outline = True

    def full_rules(self, puzzle: Puzzle) -> Rules:
        """Around a hole, a loop would have no inside to be told by. Euler's formula counts the holes."""
        board = puzzle.board
        is_whole = len(board.clusters(range(len(board)))) == 1
        if not is_whole or len(geometry.vertices(board)) - len(list(side_places(board))) + len(board) != 1:
            raise BadInputError(f"'cells': {self.title} needs a board in one piece, with no holes")
        return puzzle.rules

    def ruling(self, puzzle: Puzzle) -> Iterable[Shape]:
        return dotted(puzzle.board)

    def legend(self, puzzle: Puzzle) -> Iterable[str]:
        yield "Draw one loop. A number counts its cell's sides on the loop."

    def plausibility(self, puzzle: Puzzle) -> float:
        count = sum(clue is not None for clue in puzzle.clues)
        return odds_of_few(count, _CLUED_SHARE * len(puzzle.board))

    def broken_rules(self, puzzle: Puzzle, solution: Solution) -> Iterator[str]:
        board = puzzle.board
        lines = [place for place, is_line in self.style_on(puzzle).answer(solution).items() if is_line]
        counts = Counter(cell for place in lines for cell in place.cells)
        for cell, clue in enumerate(puzzle.clues):
            if clue not in (None, counts[cell]):
                yield f"{board.names[cell]} has {counts[cell]} sides on the loop"
        numbers = {place: number for number, place in enumerate(lines)}
        joints = [[numbers[side] for side in sides if side in numbers] for sides in sides_by_vertex(board)]
        if any(len(joint) > 2 for joint in joints):
            yield "the loop touches itself"
        elif (
            len(Board.graph(len(lines), ((j[0], j[1]) for j in joints if j)).clusters(numbers.values())) != 1
        ):
            yield "there is not exactly one loop"

    def url_forms(self) -> UrlForms:
        from gridsight_puzzles.formats.urls import puzzlink, tatham

        yield puzzlink.form("slither slitherlink", puzzlink.SmallNumbers())
        yield tatham.form(
            "loopy",
            tatham.Size(range(3, 201), False, "t0", "(t0)?(d[a-z])?"),
            tatham.Characters({str(n): n for n in range(5)}),
        )
