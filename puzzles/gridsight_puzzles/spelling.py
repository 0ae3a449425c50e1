"""How the values of one kind of mark are typed as words."""

import re
from collections.abc import Callable, Mapping

from gridsight_puzzles.layout import HOLE
from gridsight_puzzles.puzzle import Clue

EMPTY = "."
BLANKS = frozenset(".-0")
"""The ways to type an empty cell, where they mean nothing else."""
LETTERS = "abcdefghijklmnopqrstuvwxyz"
TEN_ONWARDS = {letter: number for number, letter in enumerate(LETTERS, 10)}
_NUMBER = re.compile(r"-?[0-9]{1,7}")


class Spelling:
    """Words are in lower case. `wanted` says what may be typed, for messages."""

    def __init__(
        self,
        wanted: str,
        named: Mapping[str, Clue] | None = None,
        has_numbers: bool = True,
        holes: frozenset[str] = frozenset(HOLE),
        write: Callable[[Clue], str] = str,
    ) -> None:
        self.wanted, self.named, self.has_numbers = wanted, named or {}, has_numbers
        self.holes, self.write = holes, write

    def knows(self, word: str) -> bool:
        return word in self.named or (self.has_numbers and _NUMBER.fullmatch(word) is not None)

    def read(self, word: str) -> Clue:
        return self.named[word] if word in self.named else int(word)

    def word(self, value: Clue) -> str:
        return EMPTY if value is None else self.write(value)


def symbol(number: int) -> str:
    """A number as one character: 0 to 9, then a, b, c."""
    return ("0123456789" + LETTERS)[number]


def symbols_from(first: str, count: int) -> tuple[str, ...]:
    """So many characters in order from `first`, or as many as there are."""
    characters = "0123456789" + LETTERS
    return tuple(characters[characters.index(first) :][:count])
