"""A player's lines, along sides or between cells' centres, and the walls that no line crosses."""

import math
from collections.abc import Iterable
from typing import ClassVar

from gridsight_puzzles import geometry
from gridsight_puzzles.board import Board, Edge
from gridsight_puzzles.geometry import Point
from gridsight_puzzles.marks.kind import Key, OnSide, Sight
from gridsight_puzzles.places import Place
from gridsight_puzzles.puzzle import Clue, Mark
from gridsight_puzzles.scene.shapes import ENTRY, PEN, READ, Colour, Path, Shape, cross, shifted
from gridsight_puzzles.spelling import Spelling

CROSS, LINE = 0, 1
DOUBLE = 2
WALL = "wall"


class Line(OnSide):
    """It runs along a side."""

    name, plural, is_entry, on_outline = "line", "lines", True, True
    sights: ClassVar[tuple[Sight, ...]] = ("wall", "side mark")
    most_meeting: ClassVar[int] = 2
    """So many usually meet at a vertex, at most."""
    spelling = Spelling(
        "line or cross",
        {"line": LINE, "cross": CROSS, "x": CROSS, str(LINE): LINE, str(CROSS): CROSS},
        has_numbers=False,
        write=lambda value: "line" if value == LINE else "cross",
    )

    def allows(self, value: Clue) -> bool:
        return value in (CROSS, LINE)

    def described(self, value: Clue) -> str:
        return "nothing" if value is None else f"a {self.spelling.word(value)}"

    def keypad(self) -> list[Key]:
        return [Key(None, "Empty"), Key(LINE, "Line"), Key(CROSS, "Cross")]

    def printed(self, mark: Mark) -> Iterable[Shape]:
        return self.drawn(mark, PEN, 0.09)

    def as_read(self, mark: Mark) -> Iterable[Shape]:
        return self.drawn(mark, ENTRY, 0.06)

    def drawn(self, mark: Mark, colour: Colour, width: float) -> list[Shape]:
        (seen,) = self.seen_from(mark)
        if mark.value == LINE:
            return [Path(geometry.side_ends(self.board, *seen), stroke=colour, size=width)]
        return cross(geometry.towards(self.board, *seen, 1), 0.08, colour, 0.035)


class Border(Line):
    """A line that parts two cells."""

    on_outline, most_meeting = False, 3


def spanned(board: Board, pair: Edge) -> list[int]:
    """The cells that a straight line passes over."""
    if pair[1] in board.neighbours[pair[0]]:
        return []
    (top, left), (bottom, right) = sorted(board.cells[cell] for cell in pair)
    line = [(row, col) for row in range(top, bottom + 1) for col in range(left, right + 1)]
    return [board.index[at] for at in line[1:-1]]


class Link(Line):
    """It crosses a side, from one cell's centre to the next."""

    on_outline = False
    sights = ("path", "side mark")
    clearance: ClassVar[float] = 0.36
    """It stops so many pitches short of the centre of a clue, which stays legible."""

    def drawn(self, mark: Mark, colour: Colour, width: float) -> list[Shape]:
        if mark.value == CROSS:
            return cross(self.centre(mark.place), 0.08, colour, 0.035)
        return [Path(ends, stroke=colour, size=width) for ends in self._strokes(mark, width)]

    def _strokes(self, mark: Mark, width: float) -> Iterable[tuple[Point, Point]]:
        start, end = (geometry.centre(self.board, cell) for cell in mark.place.cells)
        x, y = ((to - at) / math.dist(start, end) for at, to in zip(start, end, strict=True))
        first, last = (self.clearance * (self.puzzle.clues[cell] is not None) for cell in mark.place.cells)
        for aside in (-1.2 * width, 1.2 * width) if mark.value == DOUBLE else (0,):
            yield (
                shifted(start, x * first - y * aside, y * first + x * aside),
                shifted(end, -x * last - y * aside, -y * last + x * aside),
            )


class Bridge(Link):
    """One line or two, between cells that may lie apart. One line may yet become two."""

    clearance = 0.46
    spelling = Spelling(
        "line, double or cross",
        {**Line.spelling.named, "double": DOUBLE, str(DOUBLE): DOUBLE},
        has_numbers=False,
        write=lambda value: "double" if value == DOUBLE else Line.spelling.write(value),
    )

    def allows(self, value: Clue) -> bool:
        return value in (CROSS, LINE, DOUBLE)

    def fits(self, place: Place) -> bool:
        """Any two cells in line, so that an island can be corrected while a bridge ends at it."""
        if place.side is not None or len(place.cells) != 2:
            return False
        (row, col), (to_row, to_col) = (self.board.cells[cell] for cell in place.cells)
        return (row == to_row) != (col == to_col)

    def centre(self, place: Place) -> Point:
        (x, y), (to_x, to_y) = (geometry.centre(self.board, cell) for cell in place.cells)
        return (x + to_x) / 2, (y + to_y) / 2

    def keypad(self) -> list[Key]:
        return [Key(None, "Empty"), Key(LINE, "One"), Key(DOUBLE, "Two"), Key(CROSS, "Cross")]


class Wall(OnSide):
    """It is printed between two cells."""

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
