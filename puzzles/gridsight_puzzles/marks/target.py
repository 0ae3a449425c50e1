"""A cage inside a heavy line, whose numbers make its target under an operator: 12+, 3-, 6x or 2/."""

import math
import re
from collections.abc import Iterable, Sequence
from functools import cache

from gridsight_puzzles.marks.cage import Cage
from gridsight_puzzles.marks.count import UNKNOWN
from gridsight_puzzles.marks.digit import numbers
from gridsight_puzzles.puzzle import Clue, Mark
from gridsight_puzzles.scene.shapes import Label, Shape, shifted
from gridsight_puzzles.spelling import Spelling

_TARGET = re.compile(r"([0-9]{1,7})([-+x/])")
_SPELLINGS = str.maketrans("*×:÷−", "xx//-")


def target_of(value: Clue, count: int) -> tuple[int, str]:
    """The number of a cage of so many cells, and the operators that may make it."""
    if found := _TARGET.fullmatch(str(value)):
        return int(found[1]), found[2]
    return int(value or 0), "+-x/" if count == 2 else "+x"


def outcome(operator: str, values: Sequence[int]) -> float:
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
    """A bare number hides its operator."""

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
