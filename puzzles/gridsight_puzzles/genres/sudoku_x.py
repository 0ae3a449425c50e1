"""Sudoku-X: a Sudoku with no repeat on either diagonal."""

from collections.abc import Iterable

from gridsight_puzzles import geometry
from gridsight_puzzles.genres.digits import Unit
from gridsight_puzzles.genres.sudoku import Sudoku
from gridsight_puzzles.places import diagonals
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.rulebook import UrlForms
from gridsight_puzzles.scene.shapes import TINT, Path, Shape


class SudokuX(Sudoku):
    name = "sudoku-x"
    title = "Sudoku-X"
    other_names = ("Diagonal Sudoku", "X-Sudoku")
    needs = ("diagonal",)

    def units(self, puzzle: Puzzle) -> list[Unit]:
        return super().units(puzzle) + [Unit("diagonal", cells) for cells in diagonals(puzzle.board)]

    def ruling(self, puzzle: Puzzle) -> Iterable[Shape]:
        for cell in sorted(set().union(*diagonals(puzzle.board))):
            yield Path(geometry.corners(puzzle.board, cell), TINT)
        yield from super().ruling(puzzle)

    def legend(self, puzzle: Puzzle) -> Iterable[str]:
        yield from super().legend(puzzle)
        yield "No number repeats on a diagonal."

    def url_forms(self) -> UrlForms:
        from gridsight_puzzles.formats.urls import tatham

        yield tatham.form("solo", tatham.Boxes("x"), tatham.Numbers())
