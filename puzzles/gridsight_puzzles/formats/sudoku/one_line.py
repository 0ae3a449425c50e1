"""A Sudoku as one line of 81 characters, and as SudokuWiki's link, which holds such a line."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from gridsight_puzzles.board import Board
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.formats.sudoku import GENRE
from gridsight_puzzles.formats.text.drafts import Line
from gridsight_puzzles.provenance import noted
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.rulebook import Rulebook
from gridsight_puzzles.spelling import BLANKS, EMPTY

SIDE = 9
CELLS = SIDE * SIDE
_FEWEST_CLUES = 17
_LONG = 50
"""A run of so many digits and blanks was meant for a whole Sudoku."""
_DIGITS = frozenset("123456789")
_BETWEEN_FIELDS = re.compile(r"""[\s,;:|"'<>()\[\]{}]+""")
_DECORATION = re.compile(r"""[\s,;|/"'()\[\]{}]""")
_IN_ADDRESS = re.compile(r"[=/?&]")
_PLAIN_RUN = re.compile(r"(?<![\w.-])[0-9.-]{81}(?![\w.-])")
_PLACED = re.compile(r"\+?.")
"""HoDoKu writes + before each number that the player has placed."""
_ROUNDED = re.compile(r"\b\d[.,]\d+e\+(7\d|80)\b", re.IGNORECASE)
_NAME = re.compile(r"\b[^\W\d_]{3,}\b")
_MARKUP = re.compile(r"://|[<=]|^:")

_WIKI = "https://www.sudokuwiki.org/sudoku.htm?bd="
_WIKI_LINK = re.compile(r"sudokuwiki\.org/([\w.]*)/?\?(?:\S*&)?bd=([\w.]*)", re.IGNORECASE)
_WIKI_PACKED = re.compile(r"s9b([0-9a-z]{162})")
"""Two figures of base 36 to a cell: 1 to 9 is a clue, 10 to 18 an entry, and more is pencil marks."""


def is_one_line(text: str) -> bool:
    """Whether an argument is meant for a Sudoku, or a link to one."""
    return bool(_WIKI_LINK.search(text)) or (" " not in text and _is_long_run(text))


def from_one_line(line: Line) -> Puzzle | None:
    """None for a line that does not look like one. Beside it may stand a name, a rating or the solution."""
    if link := _WIKI_LINK.search(line.text):
        return _from_wiki(line, link[1].lower(), link[2].lower())
    if _ROUNDED.search(line.text):
        raise line.error("a spreadsheet has rounded this Sudoku as one number; type it in a cell for text")
    if len(line.text) < _LONG:
        return None
    fields = _BETWEEN_FIELDS.split(line.text)
    runs = [field for field in fields if len(field) >= _LONG]
    parts = [part for run in runs for part in _IN_ADDRESS.split(run) if len(_PLACED.findall(part)) == CELLS]
    whole = [run for run in (*runs, *parts) if _is_whole(run) or _is_whole(run.replace("+", ""))]
    if whole := whole or [run for run in _PLAIN_RUN.findall(line.text) if _is_whole(run)]:
        puzzle = _from_cells(min(whole, key=_DIGITS.issuperset))
        name = re.sub(rf"[^\s,;:|\"]{{{_LONG},}}|[,;|\t\"]", " ", line.text).strip(" :")
        is_named = _NAME.search(name) and not _MARKUP.search(line.text)
        return noted(puzzle, title=name) if is_named else puzzle
    if cells := next(filter(_is_whole, _spread_out(line.text)), None):
        return _from_cells(cells)
    for run in filter(_is_long_run, runs):
        raise line.error(f"a Sudoku on one line has {CELLS} characters, {_fault_of(run)}")
    return None


def _spread_out(text: str) -> Iterable[Sequence[str]]:
    """The cells of a line that is ruled, or is a spreadsheet's row, or has spaces for blanks."""
    for separator in ",;\t":
        fields = [field.strip(' "') or EMPTY for field in text.split(separator)]
        if all(len(field) == 1 for field in fields) and not _DIGITS.isdisjoint(fields):
            yield fields[:CELLS] if len(fields) == CELLS + 1 and text.endswith(separator) else fields
    yield _DECORATION.sub("", text)
    if len(text.split()) != SIDE and sum(map(str.isdigit, text)) >= _FEWEST_CLUES:
        yield text


def _is_whole(cells: Sequence[str]) -> bool:
    signs = {cell.lower() for cell in cells} - _DIGITS
    is_rule = _DIGITS.isdisjoint(cells) and not signs <= {EMPTY, "0"}
    return len(cells) == CELLS and (len(signs) <= 1 or signs <= BLANKS) and not is_rule


def _is_long_run(text: str) -> bool:
    """All but a slip or two is digits and one other sign."""
    signs = [sign for sign in text.lower() if not sign.isdigit()]
    slips = len(signs) - max(map(signs.count, set(signs[:CELLS])), default=0)
    return _LONG <= len(text) <= 3 * CELLS and slips <= 2 and (len(signs) < len(text) or EMPTY in text)


def _fault_of(run: str) -> str:
    if len(run) == CELLS:
        signs = " and ".join(map(repr, sorted(set(run) - _DIGITS)))
        return f"each a digit or one sign for a blank, but this has {signs}"
    is_number = run.isdigit() and len(run) < CELLS and run[0] != "0"
    return f"but this has {len(run)}" + ("; a spreadsheet drops the zeros at its start" if is_number else "")


def _from_cells(cells: Sequence[str]) -> Puzzle:
    if len(cells) == CELLS:
        return _puzzle([int(cell) if cell in _DIGITS else None for cell in cells], [])
    words = _PLACED.findall("".join(cells))
    return _puzzle(
        [int(word) if word in _DIGITS else None for word in words],
        [int(word[1]) if word[1:] in _DIGITS else None for word in words],
    )


def _from_wiki(line: Line, page: str, body: str) -> Puzzle:
    if page not in ("", "sudoku.htm", "sudoku.aspx"):
        raise line.error("the link is to a variant; of SudokuWiki's links, only a plain Sudoku's are read")
    if packed := _WIKI_PACKED.fullmatch(body):
        codes = [int(pair, 36) for pair in re.findall("..", packed[1])]
        return _puzzle(
            [code if 0 < code <= SIDE else None for code in codes],
            [code - SIDE if SIDE < code <= 2 * SIDE else None for code in codes],
        )
    if not _is_whole(body):
        raise line.error("the link is cut short, or is of a kind that is not read; copy its 81 characters")
    return _from_cells(body)


def _puzzle(clues: Sequence[int | None], entries: Sequence[int | None]) -> Puzzle:
    return Puzzle(GENRE, _board(), tuple(clues), entries=tuple(entries) if any(entries) else ())


@cache
def _board() -> Board:
    """Shared, so that a collection works out its cells' neighbours once."""
    return Board.rectangle(SIDE, SIDE)


def to_one_line(rulebook: Rulebook, puzzle: Puzzle, holder: str = "one line") -> str:
    """`puzzle` must be settled."""
    parts = {
        rulebook.title: rulebook.name != GENRE,
        f"a board of {len(puzzle.board)} cells": len(puzzle.board) != CELLS,
        "unusual boxes or numbers": (puzzle.rules.box, puzzle.rules.digits) != ((3, 3), SIDE),
        "a player's entries": puzzle.entries,
    }
    for lost in (name for name, is_there in parts.items() if is_there):
        raise BadInputError(
            f"{holder} holds the clues of a 9×9 Sudoku, and not {lost}; export to text or json"
        )
    order = sorted(range(CELLS), key=puzzle.board.cells.__getitem__)
    return "".join(str(puzzle.clues[cell] or EMPTY) for cell in order)


def to_sudokuwiki(rulebook: Rulebook, puzzle: Puzzle) -> str:
    return _WIKI + to_one_line(rulebook, puzzle, "a SudokuWiki link").replace(EMPTY, "0")
