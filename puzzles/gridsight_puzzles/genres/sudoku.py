"""Sudoku: a Latin square with boxes."""

from dataclasses import replace
from math import isqrt
from typing import ClassVar

from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.genres.digits import LatinRulebook, fit_of_givens
from gridsight_puzzles.puzzle import Puzzle, Rules
from gridsight_puzzles.rectangles import usual_box
from gridsight_puzzles.rulebook import UrlForms


def _rules_on_puzzlink(side: int) -> Rules | None:
    """The site draws true boxes only on these sides."""
    box = (2, 3) if side == 6 else (isqrt(side), isqrt(side))
    return Rules(digits=side, box=box) if box[0] * box[1] == side else None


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

    def url_forms(self) -> UrlForms:
        from gridsight_puzzles.formats.urls import puzzlink, tatham

        yield puzzlink.form(
            "sudoku",
            puzzlink.Size(_rules_on_puzzlink, is_one_number=True),
            puzzlink.Numbers(),
            penpa_sides=(4, 6, 9),
        )
        yield tatham.form("solo", tatham.Boxes(), tatham.Numbers())
