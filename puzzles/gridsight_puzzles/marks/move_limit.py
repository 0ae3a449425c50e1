"""The counter beside a board. It is kept as the rule of the same name."""

from itertools import chain

from gridsight_puzzles import geometry
from gridsight_puzzles.board import Board
from gridsight_puzzles.geometry import Point
from gridsight_puzzles.marks.kind import Kind
from gridsight_puzzles.places import Place
from gridsight_puzzles.puzzle import Clue
from gridsight_puzzles.spelling import Spelling

COUNTER_RADIUS = 0.34
NO_LIMIT = "?"
_COUNTER_DROP = 0.56
"""From the foot of the board to the middle of the counter. A reader sees one pitch beyond a grid."""


def counter_centre(frame: Board) -> Point:
    xs, ys = zip(*chain(*geometry.outlines(frame)), strict=True)
    return (min(xs) + max(xs)) / 2, max(ys) + _COUNTER_DROP


class MoveLimit(Kind):
    name, plural, form = "move_limit", "move limits", "board"
    spelling = Spelling("a number")

    def allows(self, value: Clue) -> bool:
        return value is None or (isinstance(value, int) and value >= 0)

    def fits(self, place: Place) -> bool:
        return not place.cells

    def name_of(self, place: Place) -> str:
        return "The move counter"
