"""A symbol that a player puts in some cells, such as a star, or their cross in a cell that has none."""

from abc import abstractmethod
from collections.abc import Iterable
from functools import cached_property
from typing import ClassVar

from gridsight_puzzles.geometry import Point
from gridsight_puzzles.marks.kind import InCell, Key, Sight
from gridsight_puzzles.puzzle import Clue, Mark
from gridsight_puzzles.scene.shapes import PEN, Colour, Shape, cross, moved
from gridsight_puzzles.spelling import Spelling
from gridsight_puzzles.wording import counted

CROSSED, PLACED = 0, 1


class Token(InCell):
    """A genre says which symbol it has by a subclass."""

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

    def shown(self, value: int) -> str:
        """In the terminal."""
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
