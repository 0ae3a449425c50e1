"""Sudoku: a Latin square with boxes."""

from dataclasses import replace
from math import isqrt
from typing import ClassVar

from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.formats.links import puzzlink_parts as pzpr
from gridsight_puzzles.formats.links import tatham_parts as sgt
from gridsight_puzzles.formats.links.form import LinkForm
from gridsight_puzzles.genres.digits import LatinRulebook, fit_of_givens, usual_box
from gridsight_puzzles.puzzle import Puzzle, Rules


def _rules_on_puzzlink(side: int) -> Rules | None:
    """The site draws true boxes only on these sides."""
    box = (2, 3) if side == 6 else (isqrt(side), isqrt(side))
    return Rules(digits=side, box=box) if box[0] * box[1] == side else None


class Sudoku(LatinRulebook):
    name = "sudoku"
    title = "Sudoku"
    other_names: ClassVar[tuple[str, ...]] = ("Number Place",)
    settings = ("digits", "box")
    links: ClassVar[tuple[LinkForm, ...]] = (
        pzpr.on_puzzlink(
            "sudoku", pzpr.Size(_rules_on_puzzlink, is_one_number=True), pzpr.Numbers(), penpa_sides=(4, 6, 9)
        ),
        sgt.on_tatham("solo", sgt.Boxes(), sgt.Numbers()),
    )

    def full_rules(self, puzzle: Puzzle) -> Rules:
        rules, side = super().full_rules(puzzle), puzzle.board.span[0]
        if not (box := rules.box or usual_box(side)):
            raise BadInputError(f"'box': no boxes fit a Sudoku with a side of {side}")
        return replace(rules, box=box)

    def plausibility(self, puzzle: Puzzle) -> float:
        return fit_of_givens(puzzle)
