"""A player's shading of a cell, or their dot in one that stays white."""

from collections.abc import Iterable
from typing import ClassVar

from gridsight_puzzles import geometry
from gridsight_puzzles.marks.kind import InCell, Key, Sight
from gridsight_puzzles.puzzle import BLACK, WHITE, Clue, Mark
from gridsight_puzzles.scene.shapes import PEN, Colour, Disc, Path, Shape
from gridsight_puzzles.spelling import Spelling

_PENCILLED: Colour = (125, 135, 160)
_WORDS = {"black": BLACK, "white": WHITE, str(BLACK): BLACK, str(WHITE): WHITE}


class Shade(InCell):
    name, plural, is_entry = "entry", "entries", True
    sights: ClassVar[tuple[Sight, ...]] = ("figure", "path")
    spelling = Spelling(
        "b for black, w for white or . for neither",
        {"b": BLACK, "w": WHITE, ".": None, "-": None},
        has_numbers=False,
        write=lambda entry: "b" if entry == BLACK else "w",
    )

    def allows(self, value: Clue) -> bool:
        return value in (None, WHITE, BLACK)

    def typed(self, word: str) -> Clue:
        return _WORDS.get(word, super().typed(word))

    def label(self, value: Clue) -> str:
        return self.spelling.word(value).upper()

    def keypad(self) -> list[Key]:
        return [Key(BLACK, "Shaded"), Key(WHITE, "Dotted")]

    def printed(self, mark: Mark) -> Iterable[Shape]:
        (cell,) = mark.place.cells
        if self.puzzle.clues[cell] is not None:
            return
        if mark.value == BLACK:
            yield Path(geometry.inset(self.board, cell, 0.97), _PENCILLED)
        else:
            yield Disc(self.centre(mark), 0.09 * self.board.room, PEN)
