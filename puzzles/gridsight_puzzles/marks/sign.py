"""A sign between two cells, which says that one is the smaller, or that they are alike or not."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from gridsight_puzzles import geometry
from gridsight_puzzles.marks.kind import Key, OnSide
from gridsight_puzzles.puzzle import Clue, Mark
from gridsight_puzzles.scene.shapes import INK, PAPER, READ, Colour, Disc, Path, Shape, cross, moved
from gridsight_puzzles.spelling import Spelling

LESS, GREATER = "<", ">"
_OPPOSITES: dict[Clue, Clue] = {LESS: GREATER, GREATER: LESS}
SAME, OPPOSITE = "=", "x"


def smaller_first(sign: Mark) -> tuple[int, ...]:
    return sign.place.cells if sign.value == LESS else sign.place.cells[::-1]


class Sign(OnSide):
    """With "<", the first of its cells holds the smaller number."""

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


class Likeness(OnSide):
    """It says whether its two cells hold the same symbol."""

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
