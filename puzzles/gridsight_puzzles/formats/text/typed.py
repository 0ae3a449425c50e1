"""Reads a text file: puzzles under their settings, and the bare Sudokus that other programs write."""

import re
from collections.abc import Iterator, Mapping
from functools import cache

from gridsight_puzzles.board import Board
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.formats.text.drafts import Draft, Line, drafts, genre_name, lines_of, parted, quoted
from gridsight_puzzles.formats.text.reader import from_draft
from gridsight_puzzles.formats.text.rows import check_lengths, split_rows
from gridsight_puzzles.formats.text.settings import read_settings
from gridsight_puzzles.marks.digit import Digit
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.rulebook import Rulebook

NOT_A_PUZZLE = (
    "this is not a picture or a puzzle file: use a picture, a PDF, JSON, a puzz.link link,"
    " a Sudoku of 81 characters, or text that starts with 'genre:'"
)
BARE_GENRE = "sudoku"
"""What a board is taken for when nothing names its genre."""
MAX_LINES = 200_000
_OPENING = 10_000
"""Within this many characters, a puzzle file shows a genre or a row of cells."""
_BARE_SIDES = (4, 6, 9, 16)
_ONE_LINE = re.compile(r"(?<![\w.-])[0-9.-]{81}(?![\w.-])")
"""Collections put a name, a rating or the solution beside it."""
_LONG_RUN = re.compile(r"[0-9.-]{50,}")
_TITLE = re.compile(r'[\s"]*[^\W\d_]{3,11}\b(?![.-])')
_OF_A_ROW = re.compile(r"[0-9.,;\t-]")


def from_text(text: str, rulebooks: Mapping[str, Rulebook], genre: str | None = None) -> Iterator[Puzzle]:
    """`genre` is for the boards that do not name their own."""
    if not genre and not any(_is_telling(line, rulebooks) for line in lines_of(text[:_OPENING])):
        raise BadInputError(NOT_A_PUZZLE)
    if max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise BadInputError(f"the file has over {MAX_LINES:,} lines, which is the limit; split it")
    for draft in drafts(lines_of(text), rulebooks):
        rulebook = _rulebook(draft, rulebooks, genre)
        is_bare = not draft.settings and draft.sections.keys() == {"clues"}
        if Digit in rulebook.kinds and (puzzles := _one_line_puzzles(draft, rulebook)):
            yield from puzzles
        elif is_bare and rulebook.name == BARE_GENRE:
            yield from (from_draft(block, rulebook) for block in _blocks(draft, rulebooks, bool(genre)))
        else:
            yield from_draft(draft, rulebook)


def _is_telling(line: Line, rulebooks: Mapping[str, Rulebook]) -> bool:
    return parted(line, rulebooks)[0] == "genre" or _is_like_a_row(line)


def _is_like_a_row(line: Line) -> bool:
    start = line.text[:200].replace(" ", "").replace('"', "")
    return len(_OF_A_ROW.findall(start)) > max(2, 0.6 * len(start))


def _rulebook(draft: Draft, rulebooks: Mapping[str, Rulebook], genre: str | None) -> Rulebook:
    line = draft.settings.get("genre")
    if not line and not genre and draft.settings:
        key = next(iter(draft.settings))
        raise draft.start.error(f"{quoted(key)} must stand with a 'genre:' line, above their board")
    name = genre_name(line.text) if line else genre or BARE_GENRE
    if name not in rulebooks:
        raise (line or draft.start).error(
            f"there is no genre {quoted(name)}; there are: {', '.join(rulebooks)}"
        )
    return rulebooks[name]


def _one_line_puzzles(draft: Draft, rulebook: Rulebook) -> Iterator[Puzzle] | None:
    lines = draft.sections.get("clues", [])
    if len(draft.sections) > 1 or not any(_LONG_RUN.search(line.text.strip("- ")) for line in lines):
        return None
    rules = read_settings(draft, rulebook).rules
    runs = (_one_line(line) for line in lines if line.text.strip() and not _is_title(line))
    return (
        Puzzle(
            rulebook.name, _nine_by_nine(), tuple(None if c in ".-0" else int(c) for c in run), rules=rules
        )
        for run in runs
    )


@cache
def _nine_by_nine() -> Board:
    """Shared, so that a collection works out its cells' neighbours once."""
    return Board.rectangle(9, 9)


def _one_line(line: Line) -> str:
    if found := _ONE_LINE.search(line.text):
        return found[0]
    longest = max(line.text.split(), key=len)
    cause = f"this has {len(longest)}" if len(longest) != 81 else "this has others too"
    raise line.error(f"a Sudoku on one line has 81 characters, each a digit, a dot or a dash, but {cause}")


def _is_title(line: Line) -> bool:
    return bool(_TITLE.match(line.text)) and not (_is_like_a_row(line) or _LONG_RUN.search(line.text))


def _blocks(draft: Draft, rulebooks: Mapping[str, Rulebook], any_side: bool) -> Iterator[Draft]:
    """Square boards one after another, each perhaps under a title."""
    lines = draft.sections["clues"]
    for title in filter(_is_title, lines):
        for name in rulebooks.keys() - {BARE_GENRE}:
            if name in genre_name(title.text):
                raise title.error(f"if this is {rulebooks[name].title}, write 'genre: {name}' here")
    rows = split_rows([line for line in lines if not _is_title(line)], may_be_sheet=True)
    if not rows:
        raise BadInputError(NOT_A_PUZZLE)
    if all(len(row.words) == 81 for row in rows):
        rows = [row._replace(words=row.words[start : start + 9]) for row in rows for start in range(0, 81, 9)]
    side = len(rows[0].words)
    for start in range(0, len(rows), side):
        check_lengths(block := rows[start : start + side], "square")
        if len(block) != len(block[-1].words) or not (any_side or side in _BARE_SIDES):
            raise block[0].line.error(
                f"this board has {len(block)} rows of {len(block[-1].words)} cells, which is no usual Sudoku;"
                " mend it, or put a line such as 'genre: nurikabe' above it"
            )
        spaced = [Line(row.line.number, " ".join(row.words)) for row in block]
        yield Draft(block[0].line, sections={"clues": spaced})
