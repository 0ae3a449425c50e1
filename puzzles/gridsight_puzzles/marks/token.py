"""A token: a picture in a cell, such as a star, a flag, a tree or a moon."""

from abc import abstractmethod
from collections.abc import Iterable
from functools import cached_property
from typing import ClassVar

from gridsight_puzzles import geometry
from gridsight_puzzles.geometry import Point
from gridsight_puzzles.marks.kind import InCell, Key, Sight
from gridsight_puzzles.puzzle import Clue, Mark
from gridsight_puzzles.scene import icons
from gridsight_puzzles.scene.shapes import INK, PEN, TINT, Colour, Label, Path, Shape, cross, moved
from gridsight_puzzles.spelling import Spelling
from gridsight_puzzles.wording import counted

CROSSED, PLACED = 0, 1
CROWNS = ("crown",)
"""The `symbols` of a board whose regions each have a colour. Where a line takes one star, that is a crown."""
MINE, SAFE = 1, 0
DIGITS, SUN_AND_MOON, LIGHT_AND_DARK = ("0", "1"), ("sun", "moon"), ("light", "dark")
"""What 0 and 1 may look like."""
_ICONS = {"sun": icons.sun, "moon": icons.moon, "light": icons.light_disc, "dark": icons.dark_disc}
_CHARACTERS = {"sun": "☀", "moon": "☾", "light": "○", "dark": "●"}
TREE = "T"


class Token(InCell):
    """A player's token, or their cross in a cell that has none. A subclass says what it looks like."""

    name, plural, is_entry = "entry", "entries", True
    sights: ClassVar[tuple[Sight, ...]] = ("figure",)
    is_sparse: ClassVar[bool] = True
    """Whether the other value is only the lack of the symbol, which a player need not mark."""

    @property
    @abstractmethod
    def character(self) -> str:
        """What stands for it in the terminal."""

    @property
    @abstractmethod
    def noun(self) -> str: ...

    @abstractmethod
    def icon(self, ink: Colour) -> Iterable[Shape]:
        """About the middle of a cell."""

    def allows(self, value: Clue) -> bool:
        return value in (None, CROSSED, PLACED)

    @cached_property
    def spelling(self) -> Spelling:
        placed = dict.fromkeys(("*", str(PLACED), self.noun), PLACED)
        crossed = dict.fromkeys(("x", str(CROSSED), "cross"), CROSSED)
        return Spelling(
            f"* for a {self.noun}, x for none or . for neither",
            {**placed, **crossed, ".": None, "-": None},
            has_numbers=False,
            write=self.label,
        )

    def label(self, value: Clue) -> str:
        return "*" if value == PLACED else "x"

    def shown(self, value: Clue) -> str:
        return self.character if value == PLACED else "·"

    def spelt(self, value: int) -> str:
        """As it follows "must be"."""
        return f"a {self.noun}" if value == PLACED else "crossed out"

    def counted(self, count: int, value: int) -> str:
        return counted(count, self.noun if value == PLACED else "empty cell")

    def keypad(self) -> list[Key]:
        return [Key(PLACED, self.noun.capitalize()), Key(CROSSED, "Cross")]

    def printed(self, mark: Mark) -> Iterable[Shape]:
        return self.drawn(int(mark.value or 0), self.centre(mark), PEN)

    def drawn(self, value: int, centre: Point, ink: Colour, size: float = 1.0) -> Iterable[Shape]:
        shapes = self.icon(ink) if value == PLACED else cross((0, 0), 0.1, ink, 0.04)
        return moved(shapes, centre, size)


class Piece(Token):
    """A token that apps draw as they please, so that any large mark in an empty cell is taken for one."""

    sights = ("figure", "disc")


class Star(Piece):
    @property
    def is_crown(self) -> bool:
        return self.puzzle.symbols == CROWNS and self.puzzle.rules.stars == 1

    @property
    def noun(self) -> str:
        return "crown" if self.is_crown else "star"

    @property
    def character(self) -> str:
        return "♛" if self.is_crown else "★"

    def icon(self, ink: Colour) -> Iterable[Shape]:
        return icons.crown(ink) if self.is_crown else icons.star(ink)


class Flag(Token):
    noun, character, is_sparse = "mine", "*", False

    def icon(self, ink: Colour) -> Iterable[Shape]:
        yield Path(((-0.14, -0.3), (0.28, -0.13), (-0.14, 0.04)), ink)
        yield Path(((-0.14, -0.28), (-0.14, 0.28)), stroke=ink, size=0.06)

    def spelt(self, value: int) -> str:
        return "a mine" if value == PLACED else "safe"

    def keypad(self) -> list[Key]:
        return [Key(MINE, "Flag"), Key(SAFE, "Safe")]


class BinaryEntry(Token):
    """One of the two symbols that fill a board."""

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

    def shown(self, value: Clue) -> str:
        name = self.names[int(value or 0)]
        return _CHARACTERS.get(name, name)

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


class Tree(InCell):
    sights = ("figure", "disc", "colour")
    spills = ("side mark", "dot", "sign", "cage line", "wall")
    spelling = Spelling(
        "t for a tree, or . for an empty cell", {"t": TREE, "tree": TREE, ".": None, "-": None}, False
    )

    def allows(self, value: Clue) -> bool:
        return value in (None, TREE)

    def described(self, value: Clue) -> str:
        return "no tree" if value is None else "a tree"

    def keypad(self) -> list[Key]:
        return [Key(TREE, "Tree")]

    def printed(self, mark: Mark) -> Iterable[Shape]:
        return moved(icons.tree(INK), self.centre(mark))
