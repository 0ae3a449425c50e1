"""The counter beside a board. It is kept as the rule of the same name."""

from gridsight_puzzles.marks.kind import Kind
from gridsight_puzzles.places import Place
from gridsight_puzzles.puzzle import Clue
from gridsight_puzzles.spelling import Spelling


class MoveLimit(Kind):
    name, plural, form = "move_limit", "move limits", "board"
    spelling = Spelling("a number")

    def allows(self, value: Clue) -> bool:
        return value is None or (isinstance(value, int) and value >= 0)

    def fits(self, place: Place) -> bool:
        return not place.cells

    def name_of(self, place: Place) -> str:
        return "The move counter"
