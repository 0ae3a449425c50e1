"""The clues in the cells of a genre that has none there."""

from gridsight_puzzles.marks.kind import InCell
from gridsight_puzzles.puzzle import Clue
from gridsight_puzzles.spelling import BLANKS, Spelling


class NoClue(InCell):
    spelling = Spelling(". for a cell", dict.fromkeys(BLANKS), has_numbers=False)

    def allows(self, value: Clue) -> bool:
        return value is None
