"""The sum of a run of cells. It stands in the block above or to the left of the run, which is no cell."""

from collections.abc import Iterable

from gridsight_puzzles import geometry
from gridsight_puzzles.geometry import Point
from gridsight_puzzles.marks.digit import sums_of
from gridsight_puzzles.marks.kind import Key
from gridsight_puzzles.marks.outside import LEFT, TOP, Outside, line_from
from gridsight_puzzles.places import Place, side_places
from gridsight_puzzles.puzzle import Clue, Mark, Puzzle
from gridsight_puzzles.scene.shapes import READ, Label, Shape, shifted, tag

_ASIDE = {LEFT: (0.2, -0.2), TOP: (-0.2, 0.2)}
"""From the middle of its block, whose diagonal parts the two sums."""


def run_starts(puzzle: Puzzle) -> list[Place]:
    return [place for place, _ in side_places(puzzle.board) if place.side in _ASIDE]


class RunSum(Outside):
    name, plural, is_open = "sum", "sums", True
    sights = ("block", "label", "wall", "box", "colour", "cage line", "figure", "path", "outside number")
    """Blocks come in so many styles that they look like most other things."""

    def allows(self, value: Clue) -> bool:
        return isinstance(value, int) and value > 0

    def fits(self, place: Place) -> bool:
        return place.side in _ASIDE and super().fits(place)

    def can_be_met(self, mark: Mark) -> bool:
        return mark.value in sums_of(len(line_from(self.board, mark.place)), self.puzzle)

    def described(self, value: Clue) -> str:
        return "no sum" if value is None else f"a sum of {value}"

    def keypad(self) -> list[Key]:
        return [Key(None, "No sum")]

    def centre(self, place: Place) -> Point:
        return shifted(super().centre(place), *_ASIDE[place.side or 0])

    def printed(self, mark: Mark) -> Iterable[Shape]:
        yield Label(self.centre(mark.place), str(mark.value), 0.25, room=0.42)

    def as_read(self, mark: Mark) -> Iterable[Shape]:
        """Just inside the run, so that the printed sum stays in sight."""
        inside = geometry.towards(self.board, *self.seen_from(mark)[0], 0.62)
        return tag(inside, str(mark.value), READ, 0.16)
