"""Futoshiki: a Latin square in which each sign points at the smaller number."""

from collections.abc import Iterable

from gridsight_puzzles.genres.digits import LatinRulebook
from gridsight_puzzles.marks.sign import Sign, smaller_first
from gridsight_puzzles.puzzle import Puzzle, marks_of
from gridsight_puzzles.rulebook import UrlForms
from gridsight_puzzles.scene.ruling import boxed
from gridsight_puzzles.scene.shapes import Shape


class Futoshiki(LatinRulebook):
    name = "futoshiki"
    title = "Futoshiki"
    other_names = ("Unequal",)
    kinds = (*LatinRulebook.kinds, Sign)
    needs = ("sign",)
    room = 0.68
    usual_size = (5, 5)

    def ruling(self, puzzle: Puzzle) -> Iterable[Shape]:
        return boxed(puzzle.board, self.room)

    def legend(self, puzzle: Puzzle) -> Iterable[str]:
        yield from super().legend(puzzle)
        yield "A sign points at the smaller number."

    def broken_marks(self, puzzle: Puzzle, values: tuple[int, ...]) -> Iterable[str]:
        for smaller, larger in map(smaller_first, marks_of(puzzle, "sign")):
            if values[smaller] >= values[larger]:
                yield f"{puzzle.board.names[smaller]} is not less than {puzzle.board.names[larger]}"

    def url_forms(self) -> UrlForms:
        from gridsight_puzzles.formats.urls import tatham

        yield tatham.form("unequal", tatham.Size(range(3, 33), True), tatham.Signs())
