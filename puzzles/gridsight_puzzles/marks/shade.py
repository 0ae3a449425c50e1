"""A player's shading of a cell, or their dot or ring in one that stays white."""

from collections.abc import Iterable
from typing import ClassVar

from gridsight_puzzles import geometry
from gridsight_puzzles.marks.kind import InCell, Key, Sight
from gridsight_puzzles.marks.token import Token
from gridsight_puzzles.puzzle import BLACK, WHITE, Clue, Mark
from gridsight_puzzles.scene.shapes import PAPER, PEN, Colour, Disc, Label, Path, Shape, circle, outlined
from gridsight_puzzles.spelling import Spelling

_PENCILLED: Colour = (125, 135, 160)
_WORDS = {"black": BLACK, "white": WHITE, str(BLACK): BLACK, str(WHITE): WHITE}
_BLACKED_OUT: Colour = (70, 80, 110)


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


class Blackout(Shade, Token):
    """It lies over a number, which a player shades or rings."""

    name, noun, character, is_sparse = "shade", "black cell", "█", False

    def icon(self, ink: Colour) -> Iterable[Shape]:
        yield Path(((-0.485, -0.485), (0.485, -0.485), (0.485, 0.485), (-0.485, 0.485)), ink)

    def spelt(self, value: int) -> str:
        return "black" if value == BLACK else "white"

    def keypad(self) -> list[Key]:
        return [Key(BLACK, "Shaded"), Key(WHITE, "Ringed")]

    def printed(self, mark: Mark) -> Iterable[Shape]:
        centre, clue = (
            geometry.centre(self.board, mark.place.cells[0]),
            self.puzzle.clues[mark.place.cells[0]],
        )
        if mark.value == WHITE:
            yield outlined(circle(centre, 0.42), PEN, 0.035)
        else:
            yield from self.drawn(BLACK, centre, _BLACKED_OUT)
            yield Label(centre, str(clue or ""), 0.46, PAPER, room=0.72)
