"""A white or black dot between two cells."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from gridsight_puzzles import geometry
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.marks.kind import NOTHING, Key, OnSide
from gridsight_puzzles.puzzle import Clue, Mark
from gridsight_puzzles.scene.shapes import INK, PAPER, READ, Disc, Shape
from gridsight_puzzles.spelling import Spelling

_FILLS = {"white": PAPER, "black": INK}
_RADIUS = 0.115


class SideDot(OnSide):
    name, plural = "dot", "dots"
    sights = ("dot",)
    beside: ClassVar[Mapping[str, Clue]] = {"o": "white", "*": "black"}
    below = beside
    spelling = Spelling("white or black", {colour: colour for colour in _FILLS}, has_numbers=False)

    def allows(self, value: Clue) -> bool:
        return value in _FILLS

    def typed(self, word: str) -> Clue:
        return None if word in NOTHING else word

    def keypad(self) -> list[Key]:
        return [Key(None, "No dot"), Key("white", "○ White"), Key("black", "● Black")]

    def printed(self, mark: Mark) -> Iterable[Shape]:
        for cell, side in self.seen_from(mark):
            # Where two faces touch in a net without being joined, a dot keeps to its own cell.
            is_joined = self.board.across[cell][side] in (None, *mark.place.cells)
            centre = geometry.towards(self.board, cell, side, 1 if is_joined else 0.7)
            yield Disc(centre, _RADIUS, INK)
            yield Disc(centre, _RADIUS - 0.028, _FILLS[str(mark.value)])

    def as_read(self, mark: Mark) -> Iterable[Shape]:
        for seen in self.seen_from(mark):
            centre = geometry.towards(self.board, *seen, 1)
            yield Disc(centre, 0.13, READ)
            yield Disc(centre, 0.095, _FILLS[str(mark.value)])

    def _refusal(self, mark: Mark) -> BadInputError:
        return BadInputError(f"'dots': a dot is white or black, not {mark.value!r}")
