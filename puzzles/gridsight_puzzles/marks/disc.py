"""Clues that are drawn as discs: numbered ones, pearls, and the two ends of a path."""

from collections.abc import Iterable
from typing import ClassVar

from gridsight_puzzles.marks.colour import colour_name, colour_rgb
from gridsight_puzzles.marks.count import Count
from gridsight_puzzles.marks.kind import InCell, Key, Sight
from gridsight_puzzles.puzzle import Clue, Mark
from gridsight_puzzles.scene.shapes import INK, PAPER, Colour, Disc, Label, Shape, legible_on
from gridsight_puzzles.spelling import BLANKS, Spelling

WHITE_PEARL, BLACK_PEARL = "W", "B"
_RIM = 0.035


class NumberedDisc(Count):
    least = 1
    sights: ClassVar[tuple[Sight, ...]] = ("disc", "figure", "colour")
    radius: ClassVar[float] = 0.37

    def fill(self, value: Clue) -> Colour:
        return INK

    def printed(self, mark: Mark) -> Iterable[Shape]:
        centre, fill = self.centre(mark), self.fill(mark.value)
        yield Disc(centre, self.radius, INK)
        yield Disc(centre, self.radius - _RIM, fill)
        yield Label(centre, str(mark.value), 0.95 * self.radius, legible_on(fill), room=1.3 * self.radius)


class PathEnd(NumberedDisc):
    """A number or a letter that one other cell has too. With a palette, a number is a colour's index."""

    least, has_letters = 0, True

    def _colour(self, value: Clue) -> int | None:
        return value if isinstance(value, int) and value < len(self.puzzle.palette) else None

    def fill(self, value: Clue) -> Colour:
        return PAPER if (colour := self._colour(value)) is None else colour_rgb(self.puzzle, colour)

    def typed(self, word: str) -> Clue:
        names = [swatch.name.lower() for swatch in self.puzzle.palette]
        return names.index(word) if word in names else super().typed(word)

    def described(self, value: Clue) -> str:
        colour = self._colour(value)
        return super().described(value) if colour is None else colour_name(self.puzzle, colour)

    def keypad(self) -> list[Key]:
        palette = enumerate(self.puzzle.palette)
        return [Key(colour, swatch.name, swatch.rgb) for colour, swatch in palette] or super().keypad()


class Pearl(InCell):
    sights = ("disc", "figure", "colour")
    spelling = Spelling(
        "w for a white pearl, b for a black one, or . for an empty cell",
        dict.fromkeys(("w", "o", "white"), WHITE_PEARL)
        | dict.fromkeys(("b", "*", "black"), BLACK_PEARL)
        | dict.fromkeys(BLANKS),
        has_numbers=False,
    )

    def allows(self, value: Clue) -> bool:
        return value in (None, WHITE_PEARL, BLACK_PEARL)

    def described(self, value: Clue) -> str:
        return "nothing" if value is None else f"a {'white' if value == WHITE_PEARL else 'black'} pearl"

    def shown(self, value: Clue) -> str:
        return "○" if value == WHITE_PEARL else "●"

    def keypad(self) -> list[Key]:
        return [Key(WHITE_PEARL, "○ White"), Key(BLACK_PEARL, "● Black")]

    def printed(self, mark: Mark) -> Iterable[Shape]:
        yield Disc(self.centre(mark), 0.33, INK)
        if mark.value == WHITE_PEARL:
            yield Disc(self.centre(mark), 0.33 - _RIM, PAPER)
