"""Open cells with their counts, and a player's flags on the cells that are still covered."""

from collections.abc import Iterable
from typing import ClassVar

from gridsight_puzzles.board import Board
from gridsight_puzzles.marks.kind import InCell, Key, Sight
from gridsight_puzzles.marks.token import PLACED, Token
from gridsight_puzzles.puzzle import Clue, Mark
from gridsight_puzzles.scene.shapes import Colour, Label, Path, Shape
from gridsight_puzzles.spelling import Spelling

MINE, SAFE = 1, 0
_AROUND = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]


def touching(board: Board) -> list[tuple[int, ...]]:
    """For each cell, those that share a side or a corner with it."""
    if board.tiling != "square":
        return list(board.neighbours)
    near = ([(row + down, col + right) for down, right in _AROUND] for row, col in board.cells)
    return [tuple(board.index[at] for at in each if at in board.index) for each in near]


class Opened(InCell):
    """An open cell that shows nothing counts 0. A cell with no clue is covered."""

    sights: ClassVar[tuple[Sight, ...]] = ("cover", "wall", "colour", "cage line", "label", "vertex")
    """The edges of raised tiles, and of the open ground, look like all of these."""
    spelling = Spelling(
        "a count of mines, or . for a covered cell", dict.fromkeys((".", "-", "?", "covered"))
    )

    def allows(self, value: Clue) -> bool:
        return value is None or value in range(9 if self.board.tiling == "square" else 7)

    def described(self, value: Clue) -> str:
        return "a covered cell" if value is None else str(value) if value else "an open cell"

    def keypad(self) -> list[Key]:
        return [Key(count, str(count)) for count in (*range(1, 9), 0) if self.allows(count)]

    def printed(self, mark: Mark) -> Iterable[Shape]:
        yield Label(self.centre(mark), str(mark.value), 0.46)


class Flag(Token):
    noun, character, is_sparse = "mine", "*", False

    def icon(self, ink: Colour) -> Iterable[Shape]:
        yield Path(((-0.14, -0.3), (0.28, -0.13), (-0.14, 0.04)), ink)
        yield Path(((-0.14, -0.28), (-0.14, 0.28)), stroke=ink, size=0.06)

    def spelt(self, value: int) -> str:
        return "a mine" if value == PLACED else "safe"

    def keypad(self) -> list[Key]:
        return [Key(MINE, "Flag"), Key(SAFE, "Safe")]
