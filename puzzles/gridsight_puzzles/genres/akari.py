"""Akari: bulbs light every open cell, and never each other. A block's number counts the bulbs beside it."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from gridsight_puzzles.answers.symbols import Symbols
from gridsight_puzzles.marks.count import PLAIN, Block
from gridsight_puzzles.marks.token import Piece
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.rectangles import Cells, columns, rows
from gridsight_puzzles.rulebook import Rulebook, UrlForms
from gridsight_puzzles.scene import icons
from gridsight_puzzles.scene.shapes import Colour, Shape

_MOST_BLOCKS = 0.5
"""Of the cells."""
_MISREAD = 0.1
"""The odds of each number that has too few open cells beside it."""


class Bulb(Piece):
    noun, character = "bulb", "○"

    def icon(self, ink: Colour) -> Iterable[Shape]:
        return icons.bulb(ink)


class Akari(Rulebook):
    name = "akari"
    title = "Akari"
    other_names = ("Light Up", "Bijutsukan")
    lookalike = "Shakashaka"
    tilings = ("square",)
    needs_rectangle = True
    kinds = (Block, Bulb)
    style = Symbols

    def legend(self, puzzle: Puzzle) -> Iterable[str]:
        yield "Bulbs light every open cell, and never each other."
        yield "A number counts the bulbs beside it."

    def plausibility(self, puzzle: Puzzle) -> float:
        clues, neighbours = puzzle.clues, puzzle.board.neighbours
        if clues.count(None) < (1 - _MOST_BLOCKS) * len(clues):
            return 0.0
        numbers = [(cell, clue) for cell, clue in enumerate(clues) if isinstance(clue, int)]
        return _MISREAD ** sum(n > sum(clues[c] is None for c in neighbours[cell]) for cell, n in numbers)

    def broken_rules(self, puzzle: Puzzle, solution: Solution) -> Iterator[str]:
        board, bulbs = puzzle.board, solution.values
        lit: set[int] = set()
        for run in runs(puzzle):
            count = sum(bulbs[cell] for cell in run)
            lit.update(run if count else ())
            if count > 1:
                yield f"two bulbs shine on each other from {board.names[run[0]]}"
        for cell, clue in enumerate(puzzle.clues):
            if clue is None and cell not in lit:
                yield f"{board.names[cell]} is dark"
            elif clue is not None and bulbs[cell]:
                yield f"{board.names[cell]} is a block, and has a bulb"
            elif isinstance(clue, int) and sum(bulbs[other] for other in board.neighbours[cell]) != clue:
                yield f"{board.names[cell]} has not {clue} bulbs beside it"

    def url_forms(self) -> UrlForms:
        from gridsight_puzzles.formats.urls import puzzlink, tatham

        yield puzzlink.form("akari lightup", puzzlink.SmallNumbers(PLAIN))
        yield tatham.form(
            "lightup",
            tatham.Size(range(2, 201), accepted="[bsd0-9]*"),
            tatham.Characters({"B": PLAIN, **{str(n): n for n in range(5)}}),
        )


def runs(puzzle: Puzzle) -> list[Cells]:
    """Each stretch of open cells, across or down."""
    lines = (*rows(puzzle.board).values(), *columns(puzzle.board).values())
    parts = (part for line in lines for part in groupby(line, lambda cell: puzzle.clues[cell] is None))
    return [tuple(cells) for is_open, cells in parts if is_open]
