"""Kropki: a white dot joins consecutive numbers, and a black dot joins a number and its double."""

from collections.abc import Iterable
from dataclasses import replace

from gridsight_puzzles.board import edge
from gridsight_puzzles.genres.digits import DigitRulebook, LatinRulebook
from gridsight_puzzles.marks.dot import SideDot
from gridsight_puzzles.puzzle import Puzzle, Rules
from gridsight_puzzles.rulebook import UrlForms


class DottedRulebook(DigitRulebook):
    """The rules of the dots, on any board."""

    kinds = (*DigitRulebook.kinds, SideDot)

    def legend(self, puzzle: Puzzle) -> Iterable[str]:
        yield from super().legend(puzzle)
        yield "All dots are given." if puzzle.rules.all_dots else "Not all dots are given."

    def broken_marks(self, puzzle: Puzzle, values: tuple[int, ...]) -> Iterable[str]:
        names, dots = puzzle.board.names, {edge(a, b): colour for a, b, colour in puzzle.dots}
        for a, b in self.edges(puzzle):
            low, high = sorted((values[a], values[b]))
            fits = {"white": high == low + 1, "black": high == 2 * low}
            if (a, b) in dots and not fits[dots[a, b]]:
                yield f"{names[a]} and {names[b]} do not fit their dot"
            if (a, b) not in dots and puzzle.rules.all_dots and any(fits.values()):
                yield f"{names[a]} and {names[b]} would need a dot"


class Kropki(DottedRulebook, LatinRulebook):
    name = "kropki"
    title = "Kropki"
    other_names = ("Kropki Sudoku",)
    needs = ("dot",)
    settings = ("digits", "box", "all_dots")

    def full_rules(self, puzzle: Puzzle) -> Rules:
        return replace(super().full_rules(puzzle), all_dots=puzzle.rules.all_dots is not False)

    def url_forms(self) -> UrlForms:
        from gridsight_puzzles.formats.urls import puzzlink

        yield puzzlink.form(
            "kropki", puzzlink.Size(lambda side: Rules(digits=side, all_dots=True)), puzzlink.Dots()
        )
