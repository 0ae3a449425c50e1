"""A wall between two cells, which no line crosses."""

from collections.abc import Iterable

from gridsight_puzzles import geometry
from gridsight_puzzles.marks.kind import Key, OnSide
from gridsight_puzzles.puzzle import Clue, Mark
from gridsight_puzzles.scene.shapes import READ, Path, Shape
from gridsight_puzzles.spelling import Spelling

WALL = "wall"


class Wall(OnSide):
    name, plural = "wall", "walls"
    sights = ("wall",)
    spelling = Spelling(WALL, {WALL: WALL}, has_numbers=False)

    def allows(self, value: Clue) -> bool:
        return value == WALL

    def described(self, value: Clue) -> str:
        return "a wall" if value else "no wall"

    def keypad(self) -> list[Key]:
        return [Key(None, "No wall"), Key(WALL, "Wall")]

    def printed(self, mark: Mark) -> Iterable[Shape]:
        yield Path(geometry.side_ends(self.board, *self.seen_from(mark)[0]), size=0.13)

    def as_read(self, mark: Mark) -> Iterable[Shape]:
        yield Path(geometry.side_ends(self.board, *self.seen_from(mark)[0]), stroke=READ, size=0.07)
