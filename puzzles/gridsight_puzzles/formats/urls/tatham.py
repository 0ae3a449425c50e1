"""The parts of a game ID of Simon Tatham's puzzles, which is `settings:description`."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from gridsight_puzzles.board import Board, Edge
from gridsight_puzzles.formats.urls.form import (
    Body,
    OtherFormError,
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
from gridsight_puzzles.marks.sign import GREATER, LESS, smaller_first
from gridsight_puzzles.places import BOTTOM, LEFT, RIGHT, TOP, Place, places_beyond
from gridsight_puzzles.puzzle import Clue, Mark, Puzzle, Rules, edited
from gridsight_puzzles.spelling import LETTERS

_DIFFICULTY = "(?:d[a-z])?"


def form(name: str, *parts: Part) -> UrlForm:
    return UrlForm("Simon Tatham", (name,), parts)


@dataclass(frozen=True)
class Size(Part):
    """Columns by rows, or one number for a square."""

    sides: range
    """Those that the game accepts."""
    is_square: bool = False
    suffix: str = ""
    """What is written after it."""
    accepted: str = _DIFFICULTY
    """A pattern for what may be read in place of that. It must not change the rules."""
    flag: tuple[str, str] = ("", "")
    """A rule that is yes or no, and the letter that says yes."""

    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        rule, letter = self.flag
        found = body.maybe(f"([0-9]{{1,6}})(?:x([0-9]{{1,6}}))?({letter or '$'})?(?:{self.accepted}):")
        if not found or not {cols := int(found[1]), rows := int(found[2] or found[1])} <= set(self.sides):
            raise OtherFormError
        return edited(empty(puzzle, rows, cols), [Mark(rule, Place(()), bool(found[3]))] if rule else ())

    def write(self, puzzle: Puzzle) -> str:
        (rows, cols), (rule, letter) = puzzle.board.span, self.flag
        flag = letter if rule and getattr(puzzle.rules, rule) else ""
        return f"{cols if self.is_square else f'{cols}x{rows}'}{flag}{self.suffix}:"


@dataclass(frozen=True)
class Boxes(Part):
    """A box's height by its width."""

    letter: str = ""
    sides: range = range(4, 32)

    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        found = body.maybe(f"([2-9]|1[0-5])(?:x([2-9]|1[0-5]))?{self.letter}(?:a|[rm]d?[0-9])?{_DIFFICULTY}:")
        if not found or (side := int(found[1]) * int(found[2] or found[1])) not in self.sides:
            raise OtherFormError
        return replace(empty(puzzle, side, side), rules=Rules(box=(int(found[1]), side // int(found[1]))))

    def write(self, puzzle: Puzzle) -> str:
        return "{}x{}{}:".format(*puzzle.rules.box or (0, 0), self.letter)


def _read_numbers(body: Body, count: int) -> list[Clue]:
    def run(word: str) -> list[Clue]:
        return [None] * (LETTERS.index(word) + 1) if word.isalpha() else [int(word.rstrip("_"))]

    return filled(count, map(run, body.words("[a-z]|[0-9]{1,4}_?")))


def _write_numbers(values: Sequence[Clue]) -> str:
    return re.sub("_(?![0-9])", "", with_blanks(values, (f"{value}_" for value in values), LETTERS))


@dataclass(frozen=True)
class Numbers(Part):
    before: str = ""
    """If anything comes before it, it is left out when there are none."""

    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        if not body.maybe(self.before):
            return puzzle
        return replace(puzzle, clues=tuple(_read_numbers(body, len(puzzle.board))))

    def write(self, puzzle: Puzzle) -> str:
        return self.before + _write_numbers(puzzle.clues) if any(puzzle.clues) or not self.before else ""


@dataclass(frozen=True)
class Characters(Part):
    """One for each clue. Letters that are none of them stand for runs of empty cells."""

    clues: Mapping[str, Clue]
    accepts: Callable[[Puzzle], bool] = lambda puzzle: True
    """Whether the game would open these clues."""

    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        def run(word: str) -> list[Clue]:
            return [self.clues[word]] if word in self.clues else [None] * (LETTERS.index(word) + 1)

        clues = filled(len(puzzle.board), map(run, body.words(f"[a-z{''.join(self.clues)}]")))
        if not self.accepts(puzzle := replace(puzzle, clues=tuple(clues))):
            raise damaged()
        return puzzle

    def write(self, puzzle: Puzzle) -> str:
        characters = {clue: character for character, clue in self.clues.items()}
        return with_blanks(puzzle.clues, (characters.get(clue, "a") for clue in puzzle.clues), LETTERS)


@dataclass(frozen=True)
class Leaps(Part):
    """A letter is so many empty cells and then a clue. One more clue stands after the last cell."""

    alphabets: Mapping[Clue, str]
    """For each clue, its characters for no empty cells, for one, and so on. The last is 25 and no clue."""

    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        runs: dict[str, Sequence[Clue]] = {}
        for clue, alphabet in self.alphabets.items():
            runs |= {letter: [*[None] * blanks, clue] for blanks, letter in enumerate(alphabet[:-1])}
            runs[alphabet[-1]] = [None] * 25
        clues = filled(len(puzzle.board) + 1, map(runs.__getitem__, body.words(f"[{''.join(runs)}]")))
        return replace(puzzle, clues=tuple(clues[:-1]))

    def write(self, puzzle: Puzzle) -> str:
        text, blanks = "", 0
        for clue in (*puzzle.clues, next(iter(self.alphabets))):
            if alphabet := self.alphabets.get(clue):
                while blanks >= len(alphabet) - 1:
                    text, blanks = text + alphabet[-1], blanks - 25
                text += alphabet[blanks]
            blanks = 0 if alphabet else blanks + 1
        return text


def _pairs(board: Board) -> list[Edge]:
    return pairs_beside(board) + sorted(pairs_above(board), key=lambda pair: pair[0] % board.span[1])


def _read_groups(body: Body, board: Board) -> tuple[int, ...]:
    """A letter is so many open sides and then a wall, and a number repeats it. One more wall ends it."""

    def run(word: str) -> list[bool]:
        sides = "_abcdefghijklmnopqrstuvwxyz".index(word[0])
        return ([False] * sides + [True] * (sides < 26)) * int(word[1:] or 1)

    pairs = _pairs(board)
    walls = filled(len(pairs) + 1, map(run, body.words("[_a-z][0-9]{0,4}")))
    return regions_within(board, pairs, walls[:-1])


def _write_groups(board: Board, owners: Sequence[object]) -> str:
    walls = "".join("|" if owners[a] != owners[b] else "." for a, b in _pairs(board))
    return "".join("z" * (len(run) // 26) + f"_{LETTERS}"[len(run) % 26] for run in walls.split("|"))


class Regions(Part):
    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        body.take(",")
        return replace(puzzle, regions=_read_groups(body, puzzle.board))

    def write(self, puzzle: Puzzle) -> str:
        return "," + _write_groups(puzzle.board, puzzle.regions)


def _read_cages(body: Body, board: Board) -> list[Place]:
    cages = board.grouped(_read_groups(body, board))
    body.take(",")
    return list(map(Place, cages))


def _write_cages(puzzle: Puzzle) -> str:
    owners = {cell: mark for mark in puzzle.marks for cell in mark.place.cells}
    return _write_groups(puzzle.board, [owners.get(cell) for cell in range(len(puzzle.board))]) + ","


class Sums(Part):
    """Cages, and then a grid that holds each one's sum in one of its cells."""

    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        body.take(",")
        cages, sums = _read_cages(body, puzzle.board), _read_numbers(body, len(puzzle.board))
        totals = [[sums[cell] for cell in cage.cells if sums[cell]] for cage in cages]
        if any(len(total) != 1 for total in totals):
            raise damaged()
        return edited(
            puzzle, (Mark("cage", cage, total) for cage, (total,) in zip(cages, totals, strict=True))
        )

    def rejected(self, puzzle: Puzzle) -> str:
        return "a cage of one cell" * any(len(mark.place.cells) == 1 for mark in puzzle.marks)

    def write(self, puzzle: Puzzle) -> str:
        sums = {mark.place.cells[0]: mark.value for mark in puzzle.marks}
        return (
            "," + _write_cages(puzzle) + _write_numbers([sums.get(cell) for cell in range(len(puzzle.board))])
        )


class Targets(Part):
    """Cages, and then each one's operator and number. Only two cells can be subtracted or divided."""

    _LETTERS, _OPERATORS = "amsd", "+x-/"

    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        marks = []
        for cage in _read_cages(body, puzzle.board):
            letter, number = body.take(f"([am{'sd' * (len(cage.cells) == 2)}])([0-9]{{1,7}})").groups()
            operator = self._OPERATORS[self._LETTERS.index(letter)]
            marks.append(Mark("cage", cage, f"{int(number)}{operator}" if cage.cells[1:] else int(number)))
        return edited(puzzle, marks)

    def write(self, puzzle: Puzzle) -> str:
        targets = (
            f"{mark.value}+" if isinstance(mark.value, int) else str(mark.value) for mark in puzzle.marks
        )
        letters = (self._LETTERS[self._OPERATORS.find(target[-1])] + target[:-1] for target in targets)
        return _write_cages(puzzle) + "".join(letters)


class Signs(Part):
    """Each cell's given or 0, with a letter for each way in which its neighbour is the smaller."""

    _WAYS = "URDL"

    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        marks = []
        for cell, across in enumerate(puzzle.board.across):
            given, ways = body.take("([0-9]{1,2})([URDL]{0,4})(?:,|$)").groups()
            marks.append(Mark("clue", Place((cell,)), int(given) or None))
            for other in (across[self._WAYS.index(way)] for way in ways):
                if other is None:
                    raise damaged()
                marks.append(
                    Mark("sign", Place(tuple(sorted((cell, other)))), LESS if other < cell else GREATER)
                )
        return edited(puzzle, marks)

    def write(self, puzzle: Puzzle) -> str:
        signs, text = set(map(smaller_first, puzzle.marks)), ""
        for cell, across in enumerate(puzzle.board.across):
            ways = (way for way, other in zip(self._WAYS, across, strict=True) if (other, cell) in signs)
            text += f"{puzzle.clues[cell] or 0}{''.join(ways)},"
        return text


@dataclass(frozen=True)
class Outside(Part):
    """What stands beyond each row or column in turn, parted by one sign."""

    sides: tuple[int, ...] = (TOP, BOTTOM, LEFT, RIGHT)
    between: str = "/"
    before: str = ""
    word: str = "[0-9]{0,4}"
    """A pattern for each."""
    stacks: str = ""
    """The kind of mark, if each is several numbers."""

    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        marks = []
        for index, place in enumerate(places_beyond(puzzle.board, self.sides)):
            word = body.take(f"{self.between if index else self.before}({self.word})")[1]
            value = (word.replace(".", " ") or "0") if self.stacks else int(word) if word else None
            marks.append(Mark(self.stacks or "outside", place, value))
        return edited(puzzle, marks)

    def write(self, puzzle: Puzzle) -> str:
        words = {place: str(value).replace(" ", ".") for _, place, value in puzzle.marks if value != "0"}
        return self.before + self.between.join(
            words.get(at, "") for at in places_beyond(puzzle.board, self.sides)
        )
