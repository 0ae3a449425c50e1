"""KenKen: a Latin square whose cages make their targets. A number may repeat in a cage."""

from collections.abc import Iterable

from gridsight_puzzles.genres.digits import LatinRulebook
from gridsight_puzzles.marks.cage import Target, calculated, target_of
from gridsight_puzzles.marks.count import UNKNOWN
from gridsight_puzzles.puzzle import Puzzle, marks_of
from gridsight_puzzles.rulebook import UrlForms


class KenKen(LatinRulebook):
    name = "kenken"
    title = "KenKen"
    other_names = ("Calcudoku", "Mathdoku", "Keen")
    usual_size = (6, 6)
    kinds = (*LatinRulebook.kinds, Target)
    needs = ("label",)

    def areas(self, puzzle: Puzzle) -> list[tuple[int, ...]]:
        return [cage.place.cells for cage in marks_of(puzzle, "cage")]

    def legend(self, puzzle: Puzzle) -> Iterable[str]:
        yield from super().legend(puzzle)
        yield "A cage makes its number by adding, subtracting, multiplying or dividing."

    def broken_marks(self, puzzle: Puzzle, values: tuple[int, ...]) -> Iterable[str]:
        for _, (cells, _), value in marks_of(puzzle, "cage"):
            if value != UNKNOWN:
                target, operators = target_of(value, len(cells))
                if all(calculated(each, [values[cell] for cell in cells]) != target for each in operators):
                    yield f"the cage of {puzzle.board.names[cells[0]]} does not make {value}"

    def url_forms(self) -> UrlForms:
        from gridsight_puzzles.formats.urls import tatham

        yield tatham.form("keen", tatham.Size(range(3, 10), True, accepted="(d[a-z])?m?"), tatham.Targets())
