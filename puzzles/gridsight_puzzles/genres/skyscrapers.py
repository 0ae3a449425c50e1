"""Skyscrapers: a Latin square of heights. A number outside counts the buildings that are seen from there."""

from collections.abc import Iterable
from itertools import accumulate

from gridsight_puzzles.genres.digits import LatinRulebook
from gridsight_puzzles.marks.outside import Outside
from gridsight_puzzles.places import line_from
from gridsight_puzzles.puzzle import Puzzle, marks_of
from gridsight_puzzles.rulebook import UrlForms


class Skyscrapers(LatinRulebook):
    name = "skyscrapers"
    title = "Skyscrapers"
    other_names = ("Towers",)
    usual_size = (5, 5)
    kinds = (*LatinRulebook.kinds, Outside)
    needs = ("outside number",)

    def legend(self, puzzle: Puzzle) -> Iterable[str]:
        yield from super().legend(puzzle)
        yield "A number outside counts the heights seen from there."

    def broken_marks(self, puzzle: Puzzle, values: tuple[int, ...]) -> Iterable[str]:
        for _, place, count in marks_of(puzzle, "outside"):
            if len(set(accumulate((values[cell] for cell in line_from(puzzle.board, place)), max))) != count:
                yield f"{count} buildings are not seen from {puzzle.board.names[place.cells[0]]}"

    def url_forms(self) -> UrlForms:
        from gridsight_puzzles.formats.urls import puzzlink, tatham

        yield puzzlink.form(
            "skyscrapers building skyscraper", puzzlink.OutsideNumbers(), puzzlink.Numbers(is_optional=True)
        )
        yield tatham.form(
            "towers", tatham.Size(range(3, 10), True), tatham.Outside(), tatham.Numbers(before=",")
        )
