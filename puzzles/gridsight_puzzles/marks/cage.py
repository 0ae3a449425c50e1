"""A cage: a group of cells inside a line, with a number in the corner of its first cell."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import ClassVar

from gridsight_puzzles import geometry
from gridsight_puzzles.geometry import Point
from gridsight_puzzles.marks.count import UNKNOWN
from gridsight_puzzles.marks.digit import numbers, sums_of
from gridsight_puzzles.marks.kind import Key, Kind, Sight
from gridsight_puzzles.marks.region import ALONE, JOINS, grouping_keys, neighbour
from gridsight_puzzles.places import Place, place_name
from gridsight_puzzles.puzzle import Clue, Mark
from gridsight_puzzles.scene.shapes import INK, PAPER, READ, THIN, Label, Path, Shape, shifted, tag
from gridsight_puzzles.spelling import Spelling

_INSET = 0.09
"""From a cage's line to the sides of its cells, in pitches."""
_DASH = 0.14
"""From the start of one dash to the next."""
_TARGET = re.compile(r"([0-9]{1,7})([-+x/])")
_SPELLINGS = str.maketrans("*×:÷−", "xx//-")


class Cage(Kind):
    """Its line is dashed, and its number is the sum of its cells."""

    name, plural, form, is_open = "cage", "cages", "group", True
    sights: ClassVar[tuple[Sight, ...]] = ("label", "block", "cage line", "wall", "box", "colour")
    spelling = Spelling("a number, or ? for none", {UNKNOWN: UNKNOWN})
    is_grouping = True

    def allows(self, value: Clue) -> bool:
        return value == UNKNOWN or (isinstance(value, int) and value > 0)

    def fits(self, place: Place) -> bool:
        return place.side is None and len(set(place.cells)) == len(place.cells)

    def can_be_met(self, mark: Mark) -> bool:
        return mark.value in sums_of(len(mark.place.cells), self.puzzle)

    def name_of(self, place: Place) -> str:
        return place_name(self.board, place, "+")

    def described(self, value: Clue) -> str:
        return "a cage with no number" if value == UNKNOWN else f"a cage of {self.label(value)}"

    def keypad(self) -> list[Key]:
        return grouping_keys(self.name)

    def corrected(self, place: Place, word: str) -> list[Mark]:
        """One cell stands for the cage that holds it. Several make a cage, and leave those they were in."""
        if not self.fits(place):
            return super().corrected(place, word)
        if word == ALONE:
            return self._regrouped(place.cells, UNKNOWN)
        if len(place.cells) > 1:
            return self._regrouped(place.cells, self.typed(word))
        (cell,) = place.cells
        if word not in JOINS:
            return self._regrouped(self._holding(cell).place.cells, self.typed(word))
        joined = self._holding(neighbour(self.board, cell, word))
        return self._regrouped({cell, *joined.place.cells}, joined.value)

    def printed(self, mark: Mark) -> Iterable[Shape]:
        yield from (Path(dash, size=THIN) for ends in self._lines(mark) for dash in _dashes(*ends))
        if mark.value != UNKNOWN:
            text = str(mark.value)
            width = 0.15 * len(text) + 0.03
            corner = shifted(self.corner(mark), 0.05, 0.05)
            yield Path(
                tuple(shifted(corner, *at) for at in ((0, 0), (width, 0), (width, 0.24), (0, 0.24))), PAPER
            )
            yield Label(shifted(corner, width / 2, 0.11), text, 0.18, INK)

    def as_read(self, mark: Mark) -> Iterable[Shape]:
        yield from (Path(ends, stroke=READ, size=0.035) for ends in self._lines(mark))
        yield from tag(shifted(self.corner(mark), 0.5, 0.78), self.label(mark.value), READ, 0.18)

    def _holding(self, cell: int) -> Mark:
        return next(
            (m for m in self.marks() if cell in m.place.cells), Mark(self.name, Place((cell,)), UNKNOWN)
        )

    def _regrouped(self, cells: Iterable[int], value: Clue) -> list[Mark]:
        taken, changes = set(cells), []
        for old in self.marks():
            if not taken.isdisjoint(old.place.cells):
                changes.append(old._replace(value=None))
                if rest := tuple(cell for cell in old.place.cells if cell not in taken):
                    changes.append(old._replace(place=Place(rest)))
        return [*changes, Mark(self.name, Place(tuple(sorted(taken))), value)]

    def corner(self, mark: Mark) -> Point:
        return geometry.corners(self.board, min(mark.place.cells, key=self.board.cells.__getitem__))[0]

    def _lines(self, mark: Mark) -> Iterator[tuple[Point, Point]]:
        """A line inside each side of its outline. It stops short at a corner, and runs on into a nook."""
        across, cells = self.board.across, set(mark.place.cells)

        def reach(cell: int, side: int, onward: int) -> float:
            if (following := across[cell][onward % 4]) is None or following not in cells:
                return 0.5 - _INSET
            return 0.5 + _INSET * (across[following][side] in cells)

        for cell in mark.place.cells:
            for side in (side for side, other in enumerate(across[cell]) if other not in cells):
                back, forth = -reach(cell, side, side - 1), reach(cell, side, side + 1)
                start, end = (
                    geometry.towards(self.board, cell, side, 1 - 2 * _INSET, a) for a in (back, forth)
                )
                yield start, end


def _dashes(start: Point, end: Point) -> Iterator[tuple[Point, ...]]:
    count = round(math.dist(start, end) / _DASH)
    for dash in range(count + 1):
        shares = (min(max((dash + half) / count, 0), 1) for half in (-0.22, 0.22))
        yield tuple(shifted(start, (end[0] - start[0]) * s, (end[1] - start[1]) * s) for s in shares)


def target_of(value: Clue, count: int) -> tuple[int, str]:
    """The number of a cage of so many cells, and the operators that may make it."""
    if found := _TARGET.fullmatch(str(value)):
        return int(found[1]), found[2]
    return int(value or 0), "+-x/" if count == 2 else "+x"


def calculated(operator: str, values: Sequence[int]) -> float:
    """Minus and over take all the others from the largest."""
    *rest, largest = sorted(values)
    total, product = sum(rest), math.prod(rest)
    return {"+": largest + total, "-": largest - total, "x": largest * product, "/": largest / product}[
        operator
    ]


class _Targets(Spelling):
    def knows(self, word: str) -> bool:
        return super().knows(word) or _TARGET.fullmatch(word.translate(_SPELLINGS)) is not None

    def read(self, word: str) -> Clue:
        return super().read(word) if super().knows(word) else word.translate(_SPELLINGS)


class Target(Cage):
    """Its line is heavy, and its cells make 12+, 3-, 6x or 2/. A bare number hides its operator."""

    sights = ("label", "block", "wall", "box", "colour")
    spelling = _Targets("a number and one of + - x /, or ? for none", {UNKNOWN: UNKNOWN})

    def allows(self, value: Clue) -> bool:
        return super().allows(value) or (isinstance(value, str) and _TARGET.fullmatch(value) is not None)

    def can_be_met(self, mark: Mark) -> bool:
        count, highest = len(mark.place.cells), len(numbers(self.puzzle))
        target, operators = target_of(mark.value, count)
        possible = {
            "+": count + (count > 1) <= target <= count * highest - (count > 1),
            "-": count > 1 and (count > 2 or target > 0) and target <= highest - count + 1,
            "x": _is_product(target, count, highest),
            "/": count > 1 and (count > 2 or target > 1) and 0 < target <= highest,
        }
        return any(possible[operator] for operator in operators)

    def printed(self, mark: Mark) -> Iterable[Shape]:
        """Its line is among the board's ruling."""
        if mark.value != UNKNOWN:
            width = min(0.15 * len(text := self.label(mark.value)), 0.84)
            yield Label(shifted(self.corner(mark), 0.09 + width / 2, 0.19), text, 0.18, room=width)


@cache
def _is_product(target: int, count: int, highest: int) -> bool:
    if count == 0 or target <= 1:
        return target == 1
    factors = (factor for factor in range(2, highest + 1) if target % factor == 0)
    return any(_is_product(target // factor, count - 1, highest) for factor in factors)
