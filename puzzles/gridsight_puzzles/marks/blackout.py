"""Numbers that fill a board, and a player's shading of one, or ring round one that stays."""

from collections.abc import Iterable

from gridsight_puzzles import geometry
from gridsight_puzzles.marks.count import Count
from gridsight_puzzles.marks.kind import Key
from gridsight_puzzles.marks.shade import Shade
from gridsight_puzzles.marks.token import Token
from gridsight_puzzles.puzzle import BLACK, WHITE, Mark
from gridsight_puzzles.scene.shapes import PAPER, PEN, Colour, Label, Path, Shape, circle, outlined

_SHADED: Colour = (70, 80, 110)


class Numeral(Count):
    """Only whether two are equal matters. A cell with none has had it blacked out."""


class Blackout(Shade, Token):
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
            yield from self.drawn(BLACK, centre, _SHADED)
            yield Label(centre, str(clue or ""), 0.46, PAPER, room=0.72)
