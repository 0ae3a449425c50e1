"""A black cell, which may hold a number from 0 to 4."""

from collections.abc import Iterable

from gridsight_puzzles import geometry
from gridsight_puzzles.marks.kind import InCell, Key
from gridsight_puzzles.puzzle import Clue, Mark
from gridsight_puzzles.scene.shapes import INK, PAPER, Label, Path, Shape
from gridsight_puzzles.spelling import Spelling

PLAIN = "X"
"""A block with no number."""
NUMBERS = range(5)


class Block(InCell):
    sights = ("colour", "wall", "box")
    spelling = Spelling(
        "0 to 4, x for a plain block or . for an open cell",
        {"x": PLAIN, "block": PLAIN, ".": None, "-": None},
    )

    def allows(self, value: Clue) -> bool:
        return value in (None, PLAIN, *NUMBERS)

    def described(self, value: Clue) -> str:
        return "an open cell" if value is None else "a plain block" if value == PLAIN else str(value)

    def keypad(self) -> list[Key]:
        return [*(Key(number, str(number)) for number in NUMBERS), Key(PLAIN, "Block")]

    def printed(self, mark: Mark) -> Iterable[Shape]:
        yield Path(geometry.inset(self.board, mark.place.cells[0], 0.98), INK)
        if mark.value != PLAIN:
            yield Label(self.centre(mark), str(mark.value), 0.46, PAPER)
