"""Jigsaw Sudoku: a Latin square with irregular regions in place of boxes."""

from collections import Counter

from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.genres.digits import LatinRulebook, Unit, fit_of_givens
from gridsight_puzzles.marks.region import Region, regions_of
from gridsight_puzzles.puzzle import Puzzle, Rules
from gridsight_puzzles.rulebook import UrlForms


class Jigsaw(LatinRulebook):
    name = "jigsaw"
    title = "Jigsaw Sudoku"
    other_names = ("Irregular Sudoku",)
    kinds = (*LatinRulebook.kinds, Region)

    def full_rules(self, puzzle: Puzzle) -> Rules:
        rules, side = super().full_rules(puzzle), puzzle.board.span[0]
        for region, size in Counter(puzzle.regions).items():
            if size != side:
                name = puzzle.board.names[puzzle.regions.index(region)]
                raise BadInputError(f"'regions': the region of {name} has {size} cells, not {side}")
        return rules

    def units(self, puzzle: Puzzle) -> list[Unit]:
        return super().units(puzzle) + [Unit("region", cells) for cells in regions_of(puzzle)]

    def plausibility(self, puzzle: Puzzle) -> float:
        return fit_of_givens(puzzle)

    def url_forms(self) -> UrlForms:
        from gridsight_puzzles.formats.urls import tatham

        yield tatham.form(
            "solo",
            tatham.Size(range(2, 32), True, "j", "j(a|[rm]d?[0-9])?(d[a-z])?"),
            tatham.Numbers(),
            tatham.Regions(),
        )
