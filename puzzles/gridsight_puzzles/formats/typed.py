"""Reads a typed file. It is in our text format if it has settings, and else in one of Sudoku's own."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, replace

from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.formats import sudoku
from gridsight_puzzles.formats.items import Item
from gridsight_puzzles.formats.sudoku.one_line import from_one_line
from gridsight_puzzles.formats.sudoku.reader import SudokuReader
from gridsight_puzzles.formats.sudoku.tables import is_title
from gridsight_puzzles.formats.text.drafts import (
    SECTIONS,
    Draft,
    Line,
    drafts,
    genre_name,
    lines_of,
    parted,
    quoted,
)
from gridsight_puzzles.formats.text.reader import from_draft
from gridsight_puzzles.formats.text.settings import read_settings
from gridsight_puzzles.marks.digit import Digit
from gridsight_puzzles.naming import own_name
from gridsight_puzzles.provenance import doubted, noted, with_source
from gridsight_puzzles.puzzle import Puzzle, Rules
from gridsight_puzzles.rulebook import Rulebook

NOT_A_PUZZLE = (
    "this is not a picture or a puzzle file: use a picture, a PDF, JSON, a puzz.link link,"
    " a Sudoku of 81 characters, or text that starts with 'genre:'"
)
MAX_LINES = 200_000
_OPENING = 10_000
"""Within this many characters, a puzzle file shows a genre or a row of cells."""
_FEWEST_SIGNS = 3
_SETTINGS = {"genre", "turned", *asdict(Rules())}


def from_text(text: str, rulebooks: Mapping[str, Rulebook], genre: str | None = None) -> Iterator[Item]:
    """`genre` is for the boards that do not name their own."""
    if not genre and not any(_is_telling(line, rulebooks) for line in lines_of(text[:_OPENING])):
        raise BadInputError(NOT_A_PUZZLE)
    if max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise BadInputError(f"the file has over {MAX_LINES:,} lines, which is the limit; split it")
    lines = list(lines_of(text))
    if genre in (None, sudoku.GENRE) and not any(_is_setting(line, rulebooks) for line in lines):
        items = list(SudokuReader(rulebooks, is_named=bool(genre)).read(lines))
        if not items:
            raise BadInputError(NOT_A_PUZZLE)
        yield from items
        return
    for draft in _titled(drafts(lines, rulebooks)):
        try:
            items = _items(draft, rulebooks, genre)
        except BadInputError as error:
            items = [error]
        yield from (_with_notes(item, draft) if isinstance(item, Puzzle) else item for item in items)


def _is_telling(line: Line, rulebooks: Mapping[str, Rulebook]) -> bool:
    signs = len(re.findall(r"[0-9.]", line.text))
    is_row = (
        signs >= _FEWEST_SIGNS or "--" in line.text or bool(signs and not is_title(line.text[:200].lower()))
    )
    return is_row or parted(line, rulebooks)[0] == "genre"


def _is_setting(line: Line, rulebooks: Mapping[str, Rulebook]) -> bool:
    """Other programs write keys too, such as "Level: hard", "Clues: 24" and the title "Sudoku"."""
    key, value = parted(line, rulebooks)
    if key == "genre" and not re.search("[:=]", line.text):
        return genre_name(value.text) != sudoku.GENRE
    return (
        key in _SETTINGS or (key in SECTIONS and not value.text) or (key == "format" and value.text.isdigit())
    )


def _titled(found: Sequence[Draft]) -> Iterator[Draft]:
    """Lines of words above a board, or above the settings that follow it, are a title."""
    notes: list[tuple[str, str]] = []
    for draft in found:
        draft.notes[:0], notes = notes, []
        lines = draft.sections.get("clues", [])
        may_be_titled = "palette" not in draft.sections  # its colours may be whole words
        while lines and may_be_titled and _is_words(lines[0]):
            draft.notes.append(("title", lines.pop(0).text.strip(' \t,;"%')))
        while lines and may_be_titled and _is_words(lines[-1]) and draft is not found[-1]:
            notes.insert(0, ("title", lines.pop().text.strip(' \t,;"%')))
        if draft.settings or draft is found[-1] or any(line.text.strip(" \t,;") for line in lines):
            yield draft
        else:
            notes[:0] = draft.notes


def _is_words(line: Line) -> bool:
    """Unlike a row of letters that are run together, it has a space, or a capital before small letters."""
    return bool(re.match(r'[\s,;"%]*(?:[A-Z][a-z]{2,}|[^\W\d_]{2,} [^\W\d_]{3,})\b(?![.-]\S)', line.text))


def _items(draft: Draft, rulebooks: Mapping[str, Rulebook], genre: str | None) -> list[Item]:
    if draft.fault:
        raise draft.fault
    rulebook = _rulebook(draft, rulebooks, genre)
    lines = draft.sections["clues"] if draft.sections.keys() == {"clues"} else []
    is_named = bool(genre or draft.settings)
    if rulebook.name == sudoku.GENRE or (Digit in rulebook.kinds and any(map(_is_whole, lines))):
        rules = read_settings(draft, rulebook).rules
        settings = draft.settings if rulebook.name == sudoku.GENRE else {}
        items = list(SudokuReader(rulebooks, is_named, settings).read(lines))
        if (
            any(isinstance(item, Puzzle) for item in items)
            or any(map(_is_whole, lines))
            or (items and not is_named)
        ):
            return [
                replace(i, genre=rulebook.name, rules=rules) if isinstance(i, Puzzle) else i for i in items
            ]
    return [from_draft(draft, rulebook)]


def _is_whole(line: Line) -> bool:
    """Whether it is a board on one line, or was meant for one."""
    try:
        return from_one_line(line) is not None and len(max(line.text.split(), key=len)) > len(line.text) / 3
    except BadInputError:
        return True


def _rulebook(draft: Draft, rulebooks: Mapping[str, Rulebook], genre: str | None) -> Rulebook:
    line = draft.settings.get("genre")
    if not line and not genre and draft.settings:
        key = next(iter(draft.settings))
        raise draft.start.error(f"{quoted(key)} must stand with a 'genre:' line, above their board")
    name = own_name(genre_name(line.text), rulebooks) if line else genre or sudoku.GENRE
    if name not in rulebooks:
        raise (line or draft.start).error(
            f"there is no genre {quoted(name)}; there are: {', '.join(rulebooks)}"
        )
    return rulebooks[name]


def _with_notes(puzzle: Puzzle, draft: Draft) -> Puzzle:
    for key, text in reversed(draft.notes):  # the first of each is the one that is kept
        if key == "title":
            puzzle = noted(puzzle, title=text)
        elif key == "source":
            puzzle = with_source(puzzle, text)
    return doubted(puzzle, *(text for key, text in draft.notes if key == "unsure"))
