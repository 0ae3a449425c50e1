"""The parts of a puzz.link URL, which is `p?genre/columns/rows/body`."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice
from typing import Any

from gridsight_puzzles.board import Board
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.formats.urls.form import (
    Body,
    Part,
    UrlForm,
    damaged,
    empty,
    filled,
    pairs_above,
    pairs_beside,
    regions_within,
    with_blanks,
)
from gridsight_puzzles.marks.count import UNKNOWN
from gridsight_puzzles.places import BOTTOM, LEFT, RIGHT, TOP, Place, places_beyond
from gridsight_puzzles.puzzle import Clue, Mark, Puzzle, Rules, edited
from gridsight_puzzles.spelling import LETTERS, symbol

_BLANKS = LETTERS[6:]
"""The letters g to z stand for 1 to 20 empty places."""
_LARGEST = 0xFFF
Lines = Iterator[list[str]]


def form(names: str, *parts: Part, **others: Any) -> UrlForm:
    """It starts with the board's size, unless the first part gives that."""
    size = () if isinstance(parts[0], Size) else (Size(),)
    return UrlForm("puzz.link", tuple(names.split()), (*size, *parts), **others)


@dataclass(frozen=True)
class Size(Part):
    rules: Callable[[int], Rules | None] = lambda rows: Rules()
    """The only rules that the site has with this many rows, if it has any."""
    is_one_number: bool = False
    """Whether a file gives only the length of a side."""

    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        cols, rows = map(int, body.take(r"([0-9]{1,6})/([0-9]{1,6})(?:/|$)").groups())
        return self._board(puzzle, rows, cols)

    def write(self, puzzle: Puzzle) -> str:
        return "{1}/{0}/".format(*puzzle.board.span)

    def read_file(self, lines: Lines, puzzle: Puzzle) -> Puzzle:
        rows = _number(_row(lines, 1)[0])
        return self._board(puzzle, rows, rows if self.is_one_number else _number(_row(lines, 1)[0]))

    def _board(self, puzzle: Puzzle, rows: int, cols: int) -> Puzzle:
        puzzle = empty(puzzle, rows, cols)
        if not (rules := self.rules(rows)):
            raise BadInputError(f"the link's board of {cols}×{rows} cells cannot be a {puzzle.genre}")
        return replace(puzzle, rules=rules)


def _row(lines: Lines, count: int) -> list[str]:
    if len(words := next(lines)) != count:
        raise damaged()
    return words


def _grid(lines: Lines, rows: int, cols: int) -> list[str]:
    return [word for _ in range(rows) for word in _row(lines, cols)]


def _number(word: str) -> int:
    if not re.fullmatch("[0-9]{1,6}", word):
        raise damaged()
    return int(word)


def read_numbers(body: Body, count: int) -> list[Clue]:
    def run(word: str) -> list[Clue]:
        if word in _BLANKS:
            return [None] * (_BLANKS.index(word) + 1)
        return [UNKNOWN if word == "." else int(word.lstrip("-+"), 16)]

    return filled(count, map(run, body.words(r"[0-9a-z.]|-[0-9a-f]{2}|\+[0-9a-f]{3}")))


def write_numbers(values: Sequence[Clue]) -> str:
    def word(value: Clue) -> str:
        if not (isinstance(value, int) and 0 <= value <= _LARGEST):
            return "."
        return ("", "-", "+")[len(f"{value:x}") - 1] + f"{value:x}"

    return with_blanks(values, map(word, values), _BLANKS)


def _unpacked(body: Body, count: int, base: int, places: int) -> list[int]:
    """So many digits in `base`, of which each character holds `places`."""
    codes = (int(word, 36) for word in body.words(f"[0-9a-{symbol(base**places - 1)}]"))
    runs = ([code // base**power % base for power in reversed(range(places))] for code in codes)
    return filled(count, runs, places)


def _packed(digits: Sequence[int], base: int, places: int) -> str:
    groups = (digits[start : start + places] for start in range(0, len(digits), places))
    return "".join(symbol(sum(d * base ** (places - i) for i, d in enumerate(each, 1))) for each in groups)


@dataclass(frozen=True)
class Numbers(Part):
    """A clue in some cells."""

    blank: Clue = UNKNOWN
    """The clue that has no number."""
    is_optional: bool = False
    """Whether it is left out when there are none."""

    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        if self.is_optional and body.is_done:
            return puzzle
        return replace(puzzle, clues=tuple(self._read(body, len(puzzle.board))))

    def write(self, puzzle: Puzzle) -> str:
        return "" if self.is_optional and not any(puzzle.clues) else write_numbers(puzzle.clues)

    def read_file(self, lines: Lines, puzzle: Puzzle) -> Puzzle:
        """The other words are a player's marks."""
        words = _grid(lines, *puzzle.board.span)
        clues = (self._meant(_number(w)) if w.isdigit() else self.blank if w == "-" else None for w in words)
        return replace(puzzle, clues=tuple(clues))

    def _read(self, body: Body, count: int) -> Sequence[Clue]:
        return read_numbers(body, count)

    def _meant(self, number: int) -> Clue:
        return number


class SmallNumbers(Numbers):
    """From 0 to 4. A number's character also tells of up to two empty cells after it."""

    def _read(self, body: Body, count: int) -> Sequence[Clue]:
        def run(word: str) -> list[Clue]:
            if word in _BLANKS:
                return [None] * (_BLANKS.index(word) + 1)
            return [self.blank] if word == "." else [int(word, 16) % 5, *[None] * (int(word, 16) // 5)]

        return filled(count, map(run, body.words("[0-9a-eg-z.]")), spare=2)

    def write(self, puzzle: Puzzle) -> str:
        words: list[str | None] = []
        clues, cell = (*puzzle.clues, None, None), 0
        while cell < len(puzzle.clues):
            if isinstance(clue := clues[cell], int):
                blanks = (clues[cell + 1] is None) * (1 + (clues[cell + 2] is None))
                words.append(f"{clue % 5 + 5 * blanks:x}")
                cell += blanks
            else:
                words.append(clue and ".")
            cell += 1
        return with_blanks(words, map(str, words), _BLANKS)


class EveryNumber(Numbers):
    """One in each cell, in base 36."""

    def _read(self, body: Body, count: int) -> Sequence[Clue]:
        words = islice(body.words("[0-9a-z.]|-[0-9a-z]{2}"), count)
        return [None if word == "." else int(word.lstrip("-"), 36) for word in words]

    def write(self, puzzle: Puzzle) -> str:
        numbers = (divmod(clue, 36) if isinstance(clue, int) else None for clue in puzzle.clues)
        return "".join("." if not n else f"-{symbol(n[0] % 36)}" * bool(n[0]) + symbol(n[1]) for n in numbers)


@dataclass(frozen=True)
class Circles(Numbers):
    colours: tuple[Clue, Clue] = ("", "")
    """The clues that are a white and a black one."""

    def _read(self, body: Body, count: int) -> Sequence[Clue]:
        return [self._meant(code) for code in _unpacked(body, count, 3, 3)]

    def write(self, puzzle: Puzzle) -> str:
        return _packed([(None, *self.colours).index(clue) for clue in puzzle.clues], 3, 3)

    def _meant(self, number: int) -> Clue:
        return (None, *self.colours)[number % 3]


@dataclass(frozen=True)
class Scattered(Part):
    """One clue in some cells. A character is that clue or an empty cell, and then up to 17 empty ones."""

    clue: Clue

    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        codes = (divmod(int(word, 36), 18) for word in body.words("[0-9a-z]"))
        runs = ([None if is_empty else self.clue, *[None] * blanks] for is_empty, blanks in codes)
        return replace(puzzle, clues=tuple(filled(len(puzzle.board), runs, spare=17)))

    def write(self, puzzle: Puzzle) -> str:
        cells = "".join("." if clue is None else "x" for clue in puzzle.clues)
        return "".join(symbol(len(run) - 1 + 18 * (run[0] == ".")) for run in re.findall(r".\.{0,17}", cells))


class Dots(Part):
    _COLOURS = (None, "white", "black")

    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        pairs = pairs_beside(puzzle.board) + pairs_above(puzzle.board)
        return self._dotted(puzzle, _unpacked(body, len(pairs), 3, 3))

    def write(self, puzzle: Puzzle) -> str:
        colours = {(a, b): colour for a, b, colour in puzzle.dots}
        pairs = pairs_beside(puzzle.board) + pairs_above(puzzle.board)
        return _packed([self._COLOURS.index(colours.get(pair)) for pair in pairs], 3, 3)

    def read_file(self, lines: Lines, puzzle: Puzzle) -> Puzzle:
        rows, cols = puzzle.board.span
        words = _grid(lines, rows, cols - 1) + _grid(lines, rows - 1, cols)
        return self._dotted(puzzle, [{"1": 1, "2": 2}.get(word, 0) for word in words])

    def _dotted(self, puzzle: Puzzle, codes: Sequence[int]) -> Puzzle:
        pairs = zip(pairs_beside(puzzle.board) + pairs_above(puzzle.board), codes, strict=True)
        return edited(puzzle, (Mark("dot", Place(pair), self._COLOURS[code]) for pair, code in pairs))


class Regions(Part):
    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        ways = pairs_beside(puzzle.board), pairs_above(puzzle.board)
        walls = [wall for pairs in ways for wall in _unpacked(body, len(pairs), 2, 5)]
        return replace(puzzle, regions=regions_within(puzzle.board, chain(*ways), walls))

    def write(self, puzzle: Puzzle) -> str:
        ways, regions = (pairs_beside(puzzle.board), pairs_above(puzzle.board)), puzzle.regions
        return "".join(_packed([regions[a] != regions[b] for a, b in pairs], 2, 5) for pairs in ways)

    def read_file(self, lines: Lines, puzzle: Puzzle) -> Puzzle:
        _row(lines, 1)  # how many there are
        return replace(puzzle, regions=tuple(map(_number, _grid(lines, *puzzle.board.span))))


@dataclass(frozen=True)
class Setting(Part):
    """A rule that is a number."""

    rule: str

    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        return edited(puzzle, [Mark(self.rule, Place(()), int(body.take("([0-9]{1,3})/")[1]))])

    def write(self, puzzle: Puzzle) -> str:
        return f"{getattr(puzzle.rules, self.rule)}/"

    def read_file(self, lines: Lines, puzzle: Puzzle) -> Puzzle:
        return self.read(Body(f"{_row(lines, 1)[0]}/"), puzzle)


@dataclass(frozen=True)
class OutsideNumbers(Part):
    sides: tuple[int, ...] = (TOP, BOTTOM, LEFT, RIGHT)

    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        places = places_beyond(puzzle.board, self.sides)
        values = zip(places, read_numbers(body, len(places)), strict=True)
        return edited(puzzle, (Mark("outside", place, value) for place, value in values if value != UNKNOWN))

    def write(self, puzzle: Puzzle) -> str:
        values = {mark.place: mark.value for mark in puzzle.marks}
        return write_numbers([values.get(place) for place in places_beyond(puzzle.board, self.sides)])


@dataclass(frozen=True)
class Stacks(Part):
    """Several numbers above each column and before each row, from the board outwards."""

    kind: str

    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        depths = self._depths(puzzle.board)
        values, marks = iter(read_numbers(body, sum(depths.values()))), []
        for place, depth in depths.items():
            stack = [str(value) for value in islice(values, depth) if value]
            marks.append(Mark(self.kind, place, " ".join(reversed(stack)) or "0"))
        return edited(puzzle, marks)

    def write(self, puzzle: Puzzle) -> str:
        stacks = {place: [int(word) for word in str(value).split()] for _, place, value in puzzle.marks}
        padded = (
            [*(number or None for number in stacks.get(place, [])[::-1]), *[None] * depth][:depth]
            for place, depth in self._depths(puzzle.board).items()
        )
        return write_numbers(list(chain(*padded)))

    def _depths(self, board: Board) -> dict[Place, int]:
        return {
            place: (board.span[place.side == LEFT] + 1) // 2 for place in places_beyond(board, (TOP, LEFT))
        }


class Blocks(Part):
    """Blocks with their sums down and across, and then the sums in the border, which is row and column 0."""

    makes_holes = True
    _SUMS = "0123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ"
    _OPEN = LETTERS[10:]

    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        def run(word: str) -> Sequence[str | None]:
            return [None] * (self._OPEN.index(word) + 1) if len(word) == 1 and word != "." else [word]

        words = filled(len(puzzle.board), map(run, body.words(r"[k-z.]|[-0-9a-jA-Z]{2}")))
        blocks = {
            (row + 1, col + 1): word for (row, col), word in zip(puzzle.board.cells, words, strict=True)
        }
        board = Board("square", tuple(at for at, word in blocks.items() if word is None))
        if not board.cells:
            raise damaged()
        sums = {}
        for place, before in self._starts(board).items():
            word = body.take("[-0-9a-jA-Z]")[0] * 2 if 0 in before else str(blocks[before]) * 2
            sums[place] = max(self._SUMS.find(word[place.side == LEFT]), 0) or None
        marks = (Mark("sum", place, total) for place, total in sums.items())
        return edited(replace(puzzle, board=board, clues=(None,) * len(board)), marks)

    def write(self, puzzle: Puzzle) -> str:
        board = Board("square", tuple((row + 1, col + 1) for row, col in puzzle.board.cells))
        totals = {place: int(value or 0) for _, place, value in puzzle.marks}
        sums = {
            (before, place.side): self._SUMS[totals[place] % len(self._SUMS)] if place in totals else "-"
            for place, before in self._starts(board).items()
        }
        whole = [(row + 1, col + 1) for row, col in Board.rectangle(*board.span).cells]
        pairs = [
            None if at in board.index else sums.get((at, TOP), "-") + sums.get((at, LEFT), "-")
            for at in whole
        ]
        inside = with_blanks(pairs, ("." if pair == "--" else str(pair) for pair in pairs), self._OPEN)
        return inside + "".join(word for (before, _), word in sums.items() if 0 in before)

    def _starts(self, board: Board) -> dict[Place, tuple[int, int]]:
        """The first side of each run, those down first, with the position of the block before it."""
        return {
            Place((cell,), side): (row - (side == TOP), col - (side == LEFT))
            for side in (TOP, LEFT)
            for cell, (row, col) in enumerate(board.cells)
            if board.across[cell][side] is None
        }
