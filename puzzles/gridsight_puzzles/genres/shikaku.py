"""Shikaku: part the board into rectangles. Each holds one number, which is its area."""

from collections.abc import Iterable, Iterator

from gridsight_puzzles.answers.borders import Borders
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.marks.disc import NumberedDisc
from gridsight_puzzles.marks.line import Border
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import Puzzle, Rules
from gridsight_puzzles.rulebook import Rulebook, UrlForms

_MISREAD, _MOST_MISSED = 0.05, 0.2
"""The odds that the numbers miss the board's area, and the largest share that a misreading explains."""
_MOST_SQUARED = 3_000_000
"""An area of n has about n rectangles of n cells to try. More in all would outlast any time limit."""


def areas_of(puzzle: Puzzle) -> dict[int, int]:
    return {cell: clue for cell, clue in enumerate(puzzle.clues) if isinstance(clue, int)}


class Shikaku(Rulebook):
    name = "shikaku"
    title = "Shikaku"
    other_names = ("Rectangles", "Divide by Box", "Divide by Squares")
    tilings = ("square",)
    needs_rectangle = True
    kinds = (NumberedDisc, Border)
    style = Borders

    def full_rules(self, puzzle: Puzzle) -> Rules:
        if sum(area**2 for area in areas_of(puzzle).values()) > _MOST_SQUARED:
            raise BadInputError("'clues': these numbers allow too many large rectangles to try")
        return super().full_rules(puzzle)

    def legend(self, puzzle: Puzzle) -> Iterable[str]:
        yield "Part the board into rectangles. Each holds one number, which is its area."

    def plausibility(self, puzzle: Puzzle) -> float:
        missed = abs(sum(areas_of(puzzle).values()) / len(puzzle.board) - 1)
        return _MISREAD * (missed <= _MOST_MISSED) if missed else 1.0

    def broken_rules(self, puzzle: Puzzle, solution: Solution) -> Iterator[str]:
        board = puzzle.board
        for cells in board.grouped(solution.values):
            if not board.only(cells).is_rectangle:
                yield f"the part with {board.names[cells[0]]} is not a rectangle"
            if [puzzle.clues[cell] for cell in cells if puzzle.clues[cell]] != [len(cells)]:
                yield f"the part with {board.names[cells[0]]} does not hold just its own area"

    def url_forms(self) -> UrlForms:
        from gridsight_puzzles.formats.urls import puzzlink, tatham

        yield puzzlink.form("shikaku", puzzlink.Numbers())
        yield tatham.form("rect", tatham.Size(range(2, 201), accepted="(e[0-9.]+)?a?"), tatham.Numbers())
