"""A sign between two cells: "<" says that the first of its cells holds the smaller number."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from gridsight_puzzles import geometry
from gridsight_puzzles.marks.kind import Key, OnSide
from gridsight_puzzles.puzzle import Clue, Mark
from gridsight_puzzles.scene.shapes import INK, PAPER, READ, Colour, Disc, Path, Shape
from gridsight_puzzles.spelling import Spelling

LESS, GREATER = "<", ">"
_OPPOSITES: dict[Clue, Clue] = {LESS: GREATER, GREATER: LESS}


def smaller_first(sign: Mark) -> tuple[int, ...]:
    return sign.place.cells if sign.value == LESS else sign.place.cells[::-1]


class Sign(OnSide):
    name, plural = "sign", "signs"
    sights = ("sign",)
    beside: ClassVar[Mapping[str, Clue]] = {"<": LESS, ">": GREATER}
    below: ClassVar[Mapping[str, Clue]] = {"^": LESS, "v": GREATER}
    spelling = Spelling(
        "< or >", {"less": LESS, "greater": GREATER, LESS: LESS, GREATER: GREATER}, has_numbers=False
    )

    def allows(self, value: Clue) -> bool:
        return value in _OPPOSITES

    def in_order(self, mark: Mark) -> Mark:
        ordered = super().in_order(mark)
        return mark if ordered == mark else ordered._replace(value=_OPPOSITES.get(mark.value, mark.value))

    def described(self, value: Clue) -> str:
        return "no sign" if value is None else f"the sign {value}"

    def keypad(self) -> list[Key]:
        return [Key(None, "No sign"), Key(LESS, "< or ∧"), Key(GREATER, "> or ∨")]

    def printed(self, mark: Mark) -> Iterable[Shape]:
        yield self._chevron(mark, INK, 1.0)

    def as_read(self, mark: Mark) -> Iterable[Shape]:
        yield Disc(geometry.towards(self.board, *self.seen_from(mark)[0], 1), 0.15, READ)
        yield self._chevron(mark, PAPER, 0.7)

    def _chevron(self, mark: Mark, colour: Colour, size: float) -> Path:
        smaller, larger = smaller_first(mark)
        side, depth, spread = self.across[smaller].index(larger), 0.14 * size, 0.13 * size
        steps = ((1 + depth, -spread), (1 - depth, 0.0), (1 + depth, spread))
        points = tuple(geometry.towards(self.board, smaller, side, *step) for step in steps)
        return Path(points, stroke=colour, size=0.035)
