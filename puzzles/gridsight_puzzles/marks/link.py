"""A player's line from one cell's centre to another's, or their cross where there is none."""

import math
from collections.abc import Iterable
from typing import ClassVar

from gridsight_puzzles import geometry
from gridsight_puzzles.board import Board, Edge
from gridsight_puzzles.geometry import Point
from gridsight_puzzles.marks.kind import Key
from gridsight_puzzles.marks.line import CROSS, LINE, Line
from gridsight_puzzles.places import Place
from gridsight_puzzles.puzzle import Clue, Mark
from gridsight_puzzles.scene.shapes import Colour, Path, Shape, cross, shifted
from gridsight_puzzles.spelling import Spelling

DOUBLE = 2


def spanned(board: Board, pair: Edge) -> list[int]:
    """The cells that a straight line passes over."""
    if pair[1] in board.neighbours[pair[0]]:
        return []
    (top, left), (bottom, right) = sorted(board.cells[cell] for cell in pair)
    line = [(row, col) for row in range(top, bottom + 1) for col in range(left, right + 1)]
    return [board.index[at] for at in line[1:-1]]


class Link(Line):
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
