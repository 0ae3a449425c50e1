"""The irregular area that a cell belongs to. Its borders are drawn with the board's ruling."""

from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.marks.kind import Kind
from gridsight_puzzles.puzzle import Clue
from gridsight_puzzles.spelling import TEN_ONWARDS, Spelling


class Region(Kind):
    name, plural, form = "region", "regions", "cell"
    spelling = Spelling("a number or a letter", TEN_ONWARDS)

    def allows(self, value: Clue) -> bool:
        return isinstance(value, int)

    def check(self) -> None:
        if not self.puzzle.regions:
            raise BadInputError(f"'regions': {self.rulebook.title} needs them")
        super().check()
