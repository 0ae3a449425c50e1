"""A genre declares the form of its URL on each site, as the parts that follow each other in it."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import ClassVar, Literal, TypeVar

from gridsight_puzzles.board import MAX_CELLS, Board, Edge
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.puzzle import Clue, Puzzle

Site = Literal["puzz.link", "Simon Tatham"]
T = TypeVar("T")


class OtherFormError(BadInputError):
    """The URL is not of this form, but may be of another that shares its name."""


def damaged() -> BadInputError:
    return BadInputError("the link is damaged or cut short: it does not fill its board; copy it again")


class Body:
    """What is left to read of a URL."""

    def __init__(self, text: str) -> None:
        self._text, self._at = text, 0

    @property
    def is_done(self) -> bool:
        return self._at == len(self._text)

    def maybe(self, pattern: str) -> re.Match[str] | None:
        if found := re.compile(pattern).match(self._text, self._at):
            self._at = found.end()
        return found

    def take(self, pattern: str) -> re.Match[str]:
        if not (found := self.maybe(pattern)):
            raise damaged()
        return found

    def words(self, pattern: str) -> Iterator[str]:
        """For as long as they are asked for."""
        while True:
            yield self.take(pattern)[0]


class Part(ABC):
    """Its puzzle is a rectangle with its cells in reading order, unless the part itself makes holes."""

    makes_holes: ClassVar[bool] = False

    @abstractmethod
    def read(self, body: Body, puzzle: Puzzle) -> Puzzle: ...

    @abstractmethod
    def write(self, puzzle: Puzzle) -> str:
        """What it cannot hold it may leave out, as every URL is read back before it is given."""

    def rejected(self, puzzle: Puzzle) -> str:
        """What in the puzzle the site would not open, though it can be written and read."""
        return ""

    def read_file(self, lines: Iterator[list[str]], puzzle: Puzzle) -> Puzzle:
        """From the words on each line of a pzprv3 file, which a puzz.link address may hold."""
        raise BadInputError("this genre's pzprv3 files are not read; open the link, and export its URL")


@dataclass(frozen=True)
class UrlForm:
    site: Site
    names: tuple[str, ...]
    """What the site calls the genre. The first is written."""
    parts: tuple[Part, ...]
    penpa_sides: Sequence[int] = range(1, 101)
    """The sides that Penpa+ takes, when it is given this URL."""


def empty(puzzle: Puzzle, rows: int, cols: int) -> Puzzle:
    if not 0 < rows * cols <= MAX_CELLS:
        raise BadInputError(f"the link's board of {cols}×{rows} cells cannot be a {puzzle.genre}")
    return replace(puzzle, board=Board.rectangle(rows, cols), clues=(None,) * (rows * cols))


def filled(count: int, runs: Iterable[Sequence[T]], spare: int = 0) -> list[T]:
    """So many values, from as many runs as it takes. The last run may have up to `spare` too many."""
    values: list[T] = []
    each = iter(runs)
    while len(values) < count:
        values += next(each)
    if len(values) > count + spare:
        raise damaged()
    return values[:count]


def with_blanks(values: Iterable[Clue], words: Iterable[str], letters: str) -> str:
    """The words of the values, but for each run of None a letter: the first for one, and so on."""
    parts = []
    for is_blank, run in groupby(zip(values, words, strict=True), lambda pair: pair[0] is None):
        written = [word for _, word in run]
        full, rest = divmod(len(written), len(letters))
        parts += [letters[-1] * full + letters[rest - 1] * bool(rest)] if is_blank else written
    return "".join(parts)


def pairs_beside(board: Board) -> list[Edge]:
    """The cells that stand side by side, row after row."""
    return [(cell, cell + 1) for cell in range(len(board)) if (cell + 1) % board.span[1]]


def pairs_above(board: Board) -> list[Edge]:
    return [(cell, cell + board.span[1]) for cell in range(len(board) - board.span[1])]


def regions_within(board: Board, pairs: Iterable[Edge], walls: Iterable[int]) -> tuple[int, ...]:
    return board.parted_by({pair for pair, wall in zip(pairs, walls, strict=True) if wall})
