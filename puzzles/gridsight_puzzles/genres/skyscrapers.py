"""Skyscrapers: a Latin square of heights. A number outside counts the buildings that are seen from there."""

from collections.abc import Iterable
from itertools import accumulate

from gridsight_puzzles.formats.links import puzzlink_parts as pzpr
from gridsight_puzzles.formats.links import tatham_parts as sgt
from gridsight_puzzles.genres.digits import LatinRulebook
from gridsight_puzzles.marks.outside import Outside, line_from
from gridsight_puzzles.puzzle import Puzzle, marks_of


class Skyscrapers(LatinRulebook):
    name = "skyscrapers"
    title = "Skyscrapers"
    other_names = ("Towers",)
    usual_size = (5, 5)
    kinds = (*LatinRulebook.kinds, Outside)
    needs = ("outside number",)
    links = (
        pzpr.on_puzzlink(
            "skyscrapers building skyscraper", pzpr.OutsideNumbers(), pzpr.Numbers(is_optional=True)
        ),
        sgt.on_tatham("towers", sgt.Size(range(3, 10), True), sgt.Outside(), sgt.Numbers(before=",")),
    )

    def legend(self, puzzle: Puzzle) -> Iterable[str]:
        yield from super().legend(puzzle)
        yield "A number outside counts the heights seen from there."

    def broken_marks(self, puzzle: Puzzle, values: tuple[int, ...]) -> Iterable[str]:
        for _, place, count in marks_of(puzzle, "outside"):
            if len(set(accumulate((values[cell] for cell in line_from(puzzle.board, place)), max))) != count:
                yield f"{count} buildings are not seen from {puzzle.board.names[place.cells[0]]}"
