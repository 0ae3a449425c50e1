"""One of a board's two symbols, given or entered, and the signs that say whether two cells are alike."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import ClassVar

from gridsight_puzzles import geometry
from gridsight_puzzles.geometry import Point
from gridsight_puzzles.marks.kind import Key, OnSide, Sight
from gridsight_puzzles.marks.token import Token
from gridsight_puzzles.puzzle import Clue, Mark
from gridsight_puzzles.scene import icons
from gridsight_puzzles.scene.shapes import (
    INK,
    PAPER,
    PEN,
    READ,
    TINT,
    Colour,
    Disc,
    Label,
    Path,
    Shape,
    cross,
    moved,
)
from gridsight_puzzles.spelling import Spelling
from gridsight_puzzles.wording import counted

DIGITS, SUN_AND_MOON, LIGHT_AND_DARK = ("0", "1"), ("sun", "moon"), ("light", "dark")
"""What 0 and 1 may look like."""
SAME, OPPOSITE = "=", "x"
_ICONS = {"sun": icons.sun, "moon": icons.moon, "light": icons.light_disc, "dark": icons.dark_disc}
_CHARACTERS = {"sun": "☀", "moon": "☾", "light": "○", "dark": "●"}


class BinaryEntry(Token):
    is_sparse, spills = False, ("cage line",)
    sights: ClassVar[tuple[Sight, ...]] = ("figure", "disc", "colour", "outside number")
    """Apps count each line's symbols beside it."""

    @property
    def names(self) -> tuple[str, ...]:
        return self.puzzle.symbols or DIGITS

    @property
    def noun(self) -> str:
        return self.names[1]

    @property
    def character(self) -> str:
        return self.shown(1)

    @cached_property
    def spelling(self) -> Spelling:
        named = {word: value for pair in (DIGITS, self.names) for value, word in enumerate(pair)}
        return Spelling("0, 1 or . for an empty cell", {**named, ".": None, "-": None}, has_numbers=False)

    def label(self, value: Clue) -> str:
        return self.names[int(value or 0)][0].upper()

    def shown(self, value: int) -> str:
        return _CHARACTERS.get(self.names[value], self.names[value])

    def spelt(self, value: int) -> str:
        return self.names[value] if self.names == LIGHT_AND_DARK else f"a {self.names[value]}"

    def described(self, value: Clue) -> str:
        return super().described(value) if value is None or self.is_entry else self.spelt(int(value))

    def counted(self, count: int, value: int) -> str:
        name = ("zero", "one")[value] if self.names == DIGITS else self.names[value]
        return counted(count, f"{name} cell" if self.names == LIGHT_AND_DARK else name)

    def keypad(self) -> list[Key]:
        return [Key(value, name.capitalize()) for value, name in enumerate(self.names)]

    def icon(self, ink: Colour) -> Iterable[Shape]:
        return self.drawn(1, (0, 0), ink)

    def drawn(self, value: int, centre: Point, ink: Colour, size: float = 1.0) -> Iterable[Shape]:
        name = self.names[value]
        return moved(_ICONS[name](ink) if name in _ICONS else [Label((0, 0), name, 0.48, ink)], centre, size)

    def printed(self, mark: Mark) -> Iterable[Shape]:
        """Among entries, a clue is on a tint."""
        if self.puzzle.entries and not self.is_entry:
            yield Path(geometry.inset(self.board, mark.place.cells[0], 0.96), TINT)
        yield from self.drawn(int(mark.value or 0), self.centre(mark), PEN if self.is_entry else INK)


class BinaryClue(BinaryEntry):
    name, plural, is_entry = "clue", "clues", False


class Likeness(OnSide):
    name, plural = "sign", "signs"
    sights = ("side mark",)
    beside: ClassVar[Mapping[str, Clue]] = {SAME: SAME, "×": OPPOSITE, OPPOSITE: OPPOSITE, "*": OPPOSITE}
    below = beside
    spelling = Spelling(
        "same or opposite",
        {"same": SAME, "opposite": OPPOSITE, **beside},
        has_numbers=False,
        write=lambda sign: "same" if sign == SAME else "opposite",
    )

    def allows(self, value: Clue) -> bool:
        return value in (SAME, OPPOSITE)

    def described(self, value: Clue) -> str:
        return "no sign" if value is None else f"the sign {self.label(value)}"

    def label(self, value: Clue) -> str:
        return SAME if value == SAME else "×"

    def keypad(self) -> list[Key]:
        return [Key(None, "No sign"), Key(SAME, "= Same"), Key(OPPOSITE, "× Opposite")]

    def printed(self, mark: Mark) -> Iterable[Shape]:
        return self._on_a_disc(mark, PAPER, INK)

    def as_read(self, mark: Mark) -> Iterable[Shape]:
        return self._on_a_disc(mark, READ, PAPER)

    def _on_a_disc(self, mark: Mark, fill: Colour, ink: Colour) -> Iterable[Shape]:
        bars = [Path(((-0.08, y), (0.08, y)), stroke=ink, size=0.03) for y in (-0.04, 0.04)]
        strokes = bars if mark.value == SAME else cross((0, 0), 0.07, ink, 0.03)
        return moved([Disc((0, 0), 0.15, fill), *strokes], self.centre(mark.place))
