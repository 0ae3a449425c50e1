"""Sudoku: a Latin square with boxes."""

from dataclasses import replace
from typing import ClassVar

from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.genres.digits import LatinRulebook, fit_of_givens, usual_box
from gridsight_puzzles.puzzle import Puzzle, Rules


class Sudoku(LatinRulebook):
    name = "sudoku"
    title = "Sudoku"
    other_names: ClassVar[tuple[str, ...]] = ("Number Place",)
    settings = ("digits", "box")

    def full_rules(self, puzzle: Puzzle) -> Rules:
        rules, side = super().full_rules(puzzle), puzzle.board.span[0]
        if not (box := rules.box or usual_box(side)):
            raise BadInputError(f"'box': no boxes fit a Sudoku with a side of {side}")
        return replace(rules, box=box)

    def plausibility(self, puzzle: Puzzle) -> float:
        return fit_of_givens(puzzle)
