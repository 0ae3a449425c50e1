"""Nonogram: the numbers before each line give its runs of black cells, in order."""

from collections.abc import Iterable, Iterator

from gridsight_puzzles.answers.shading import Silhouette
from gridsight_puzzles.marks.kind import NoClue
from gridsight_puzzles.marks.outside import Runs, lengths_of, run_starts, runs_in
from gridsight_puzzles.marks.shade import Shade
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.places import LEFT, TOP, line_from
from gridsight_puzzles.puzzle import Puzzle, marks_of
from gridsight_puzzles.rulebook import Balance, Rulebook, UrlForms
from gridsight_puzzles.scene.ruling import ruled
from gridsight_puzzles.scene.shapes import Shape

_BLOCK = 5
"""Cells between the heavy lines that help a player to count."""


class Nonogram(Rulebook):
    name = "nonogram"
    title = "Nonogram"
    other_names = ("Picross", "Griddlers", "Hanjie", "Pattern")
    tilings = ("square",)
    needs_rectangle = True
    kinds = (NoClue, Shade, Runs)
    needs = ("stack",)
    style = Silhouette

    def ruling(self, puzzle: Puzzle) -> Iterable[Shape]:
        (top, left), blocks = puzzle.board.origin, dict[tuple[int, int], list[int]]()
        for cell, (row, col) in enumerate(puzzle.board.cells):
            blocks.setdefault(((row - top) // _BLOCK, (col - left) // _BLOCK), []).append(cell)
        return ruled(puzzle.board, blocks.values())

    def legend(self, puzzle: Puzzle) -> Iterable[str]:
        yield "The numbers give each line's runs of black cells, in order."

    def balances(self, puzzle: Puzzle) -> Iterable[Balance]:
        """The rows and the columns count the same black cells."""
        signs = {start: 1 if start.side == LEFT else -1 for start in run_starts(puzzle)}
        yield Balance(signs, 0, lambda value: sum(lengths_of(value)) if value else None)

    def broken_rules(self, puzzle: Puzzle, solution: Solution) -> Iterator[str]:
        board, values = puzzle.board, solution.values
        for _, place, value in marks_of(puzzle, "runs"):
            if runs_in([values[cell] for cell in line_from(board, place)]) != lengths_of(value):
                yield f"the line from {board.names[place.cells[0]]} does not have the runs {value}"

    def url_forms(self) -> UrlForms:
        from gridsight_puzzles.formats.urls import puzzlink, tatham

        yield puzzlink.form("nonogram", puzzlink.Stacks("runs"))
        yield tatham.form(
            "pattern", tatham.Size(range(1, 201)), tatham.Outside((TOP, LEFT), word="[0-9.]*", stacks="runs")
        )
