"""A player's star, or crown."""

from collections.abc import Iterable

from gridsight_puzzles.marks.token import Piece
from gridsight_puzzles.scene import icons
from gridsight_puzzles.scene.shapes import Colour, Shape

CROWNS = ("crown",)
"""The `symbols` of a board whose regions each have a colour. Where a line takes one star, that is a crown."""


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
