"""A player's line along a side, or their cross on a side that has none."""

from collections.abc import Iterable
from typing import ClassVar

from gridsight_puzzles import geometry
from gridsight_puzzles.marks.kind import Key, OnSide, Sight
from gridsight_puzzles.puzzle import Clue, Mark
from gridsight_puzzles.scene.shapes import ENTRY, PEN, Colour, Path, Shape, cross
from gridsight_puzzles.spelling import Spelling

CROSS, LINE = 0, 1


class Line(OnSide):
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
