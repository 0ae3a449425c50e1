"""The one door for puzzle files: JSON, text and links, known by their content."""

import codecs
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.formats.items import Item, attempt
from gridsight_puzzles.formats.json_files import from_json_file, is_json
from gridsight_puzzles.formats.sniffing import HEAD_BYTES, check_file_size
from gridsight_puzzles.formats.sudoku.one_line import from_one_line
from gridsight_puzzles.formats.sudoku.unwrapping import without_markup
from gridsight_puzzles.formats.text.drafts import SHEET_ERROR, Line, genre_name, quoted
from gridsight_puzzles.formats.typed import NOT_A_PUZZLE, from_text
from gridsight_puzzles.formats.urls.reading import from_url, is_url
from gridsight_puzzles.naming import own_name
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.rulebook import Rulebook

MAX_TEXT_BYTES = 10_000_000
MAX_CELLS_IN_A_FILE = 10_000_000
"""Only links can exceed it, as one character of theirs stands for many cells."""

_OFFICE_FILES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_ASIDE = re.compile(rf"^[ \t]*(```|#(?! unsure:|{SHEET_ERROR})|//)[^\r\n]*", re.MULTILINE)
"""A line of comment, or the fence that comes along when a puzzle is copied from a chat."""
_NOT_A_LINK_LINE = re.compile(r"\s*((source|title)\s*:|# unsure:|\[InternetShortcut]|$)", re.IGNORECASE)


def parse_puzzles(data: bytes, rulebooks: Mapping[str, Rulebook], genre: str | None = None) -> list[Item]:
    """At least one is a puzzle, of a genre in `rulebooks` but not yet settled. `genre` overrides theirs."""
    items, cells, genre = [], 0, genre and own_name(genre, rulebooks)
    for item in _items(_ASIDE.sub("", without_markup(_decoded(data))), rulebooks, genre):
        items.append(attempt(_of_known_genre, item, rulebooks, genre) if isinstance(item, Puzzle) else item)
        if isinstance(item, Puzzle) and (cells := cells + len(item.board)) > MAX_CELLS_IN_A_FILE:
            raise BadInputError(
                f"the file's puzzles have over {MAX_CELLS_IN_A_FILE:,} cells in all; split it"
            )
    errors = [item for item in items if isinstance(item, BadInputError)]
    if len(errors) == len(items):
        raise errors[0] if errors else BadInputError("the file holds no puzzle")
    return items


def _items(text: str, rulebooks: Mapping[str, Rulebook], genre: str | None) -> Iterator[Item]:
    if is_url(text):
        lines = [(n, line) for n, line in enumerate(text.splitlines(), 1) if not _NOT_A_LINK_LINE.match(line)]
        if lines and not is_json(lines[0][1]) and any(is_url(line.split(" #")[0]) for _, line in lines):
            return (attempt(_linked, Line(*line), rulebooks) for line in lines if not _is_heading(line[1]))
    if "/penpa-edit/" in text.lstrip()[:80] and text.lstrip().startswith("http"):
        raise BadInputError("links made by Penpa+ are not read; take a screenshot of the puzzle instead")
    return from_json_file(text, rulebooks, genre) if is_json(text) else from_text(text, rulebooks, genre)


def _is_heading(line: str) -> bool:
    """Among links: words, with nothing of an address or a board in them."""
    return not re.search(r"[/?]|[0-9.]{20}", line)


def _linked(line: Line, rulebooks: Mapping[str, Rulebook]) -> Puzzle:
    try:
        if is_url(line.text):
            return from_url(line.text, rulebooks)
    except BadInputError as error:
        raise line.error(str(error)) from error
    if puzzle := from_one_line(line):
        return puzzle
    raise line.error("this is not a link that gridsight reads, as others in the file are")


def _of_known_genre(puzzle: Puzzle, rulebooks: Mapping[str, Rulebook], genre: str | None) -> Puzzle:
    genre = genre or puzzle.genre
    if genre is None or (name := own_name(genre_name(genre), rulebooks)) not in rulebooks:
        shown = "null" if genre is None else quoted(genre)
        raise BadInputError(f"'genre' must be one of {', '.join(rulebooks)}, not {shown}")
    return replace(puzzle, genre=name)


def _decoded(data: bytes) -> str:
    check_file_size(len(data))
    if data.startswith(_OFFICE_FILES):
        raise BadInputError(f"{NOT_A_PUZZLE}; save a spreadsheet as CSV, and a document as plain text or PDF")
    encoding = _encoding(data)
    if _CONTROL.search(data[:HEAD_BYTES].decode(encoding, "replace").rstrip("\x1a")):
        raise BadInputError(NOT_A_PUZZLE)
    if len(data) > MAX_TEXT_BYTES:
        raise BadInputError(f"a puzzle file may have up to {MAX_TEXT_BYTES // 10**6} MB; split this one")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = data.decode("cp1252" if encoding == "utf-8" else encoding, "replace")  # older Windows editors
    # Joining files leaves byte order marks between them, and DOS ends one with Ctrl-Z.
    return text.replace("\ufeff", "").replace("\u200b", "").rstrip("\x1a")


def _encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Without a mark, UTF-16 shows in the zero halves of its first characters.
    if data[1:8:2] == bytes(4):
        return "utf-16-le"
    return "utf-16-be" if data[0:8:2] == bytes(4) else "utf-8"
