"""Frees the rows of a Sudoku from what other programs wrap them in: HTML, JSON, arrays and sections."""

import itertools
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from html import unescape

from gridsight_puzzles.formats.sudoku.one_line import CELLS
from gridsight_puzzles.formats.text.drafts import Line
from gridsight_puzzles.spelling import EMPTY

_HTML_ROW = re.compile(r"<tr\b", re.IGNORECASE)
_HTML_END = re.compile(r"</t(?:r|able)>", re.IGNORECASE)
_HTML_CELL = re.compile(r"<t[dh]\b[^<>]*>", re.IGNORECASE)
_HTML_INPUT = re.compile(r"""<input\b[^<>]*\bvalue=["']?(\w*)[^<>]*>""", re.IGNORECASE)
_HTML_TAG = re.compile(r"<[^<>]*>")
_WITH_COMMENT_SIGNS = re.compile(r"(?<![^\r\n])[1-9#/ \t,;|]+(?![^\r\n])")
_ROW_LENGTHS = (4, 6, 9)
_RUN = re.compile(r"(?<![\w.])[0-9.]{81}(?![\w.])")
_ARRAY = re.compile(r"[\[{(]([^\[\]{}()]{7,})[\]})]")
_NOTHING = re.compile(r"\b(null|none|nil|nan)\b", re.IGNORECASE)
_SECTION = re.compile(r"\s*\[([a-z ]+)]\s*", re.IGNORECASE)
_BOARD_KEYS = re.compile(
    r"(new_?)?(puzzle|board|grid|sudoku|quiz|question|mission|given|clue|value|data)(s|zes)?"
)
_FEWEST_CELLS, _MOST_ROWS = 16, 36


def without_markup(text: str) -> str:
    """An HTML table becomes lines of tabs. A sign that would start a comment is kept, if it is the blank."""
    if text.lstrip().startswith("<") and _HTML_ROW.search(text):
        rows = (_HTML_CELL.split(_HTML_END.split(row)[0])[1:] for row in _HTML_ROW.split(text)[1:])
        return "\n".join("\t".join(map(_html_text, row)) for row in rows)
    for sign in "#/":
        if sign in text and "genre" not in text.lower():
            text = _with_dots_for(sign, text)
    return text


def _html_text(cell: str) -> str:
    return " ".join(unescape(_HTML_TAG.sub("", _HTML_INPUT.sub(r"\1", cell))).split())


def _with_dots_for(sign: str, text: str) -> str:
    def length(line: str) -> int:
        return line.count(sign) + sum(map(str.isdigit, line))

    lengths = [length(line) for line in _WITH_COMMENT_SIGNS.findall(text) if line.count(sign) > 1]
    usual = {n for n in _ROW_LENGTHS if lengths.count(n) > n / 2}

    def with_dots(row: re.Match[str]) -> str:
        is_whole = length(row[0]) == CELLS and any(map(str.isdigit, row[0]))
        return row[0].replace(sign, EMPTY) if is_whole or length(row[0]) in usual else row[0]

    return _WITH_COMMENT_SIGNS.sub(with_dots, text)


def without_brackets(lines: Iterable[Line]) -> Iterator[Line]:
    """Each innermost list of a programming language's array becomes a line."""
    for line in lines:
        arrays = [_NOTHING.sub("0", array).replace("'", '"') for array in _ARRAY.findall(line.text)]
        if arrays and all(_is_of_cells(array) for array in arrays):
            yield from (Line(line.number, array.rstrip(", ")) for array in arrays)
        else:
            yield line


def _is_of_cells(array: str) -> bool:
    words = re.split(r"[,;]|(?<=\S) +(?=\S)", array.replace(", ", ","))
    return len(words) >= 4 and not re.search(r"[h-wyz]{2}", array, re.IGNORECASE)


def one_to_a_line(lines: Iterable[Line]) -> Iterator[Line]:
    """Parts a line that holds several Sudokus. One that only adds to the first is its solution or state."""
    for line in lines:
        first, *others = runs = _RUN.findall(line.text) or [""]
        clues = [(at, sign) for at, sign in enumerate(first) if sign not in "0."] if others else []
        unfinished = [run for run in runs if "0" in run or EMPTY in run]
        if len(unfinished) > 1 and any(run[at] != sign for run in unfinished for at, sign in clues):
            yield from (Line(line.number, run) for run in unfinished)
        else:
            yield line


def without_other_sections(lines: Sequence[Line]) -> Iterator[Line]:
    """A .sdk file has the sections [Puzzle] and [State], and perhaps others, for colours and pencil marks."""
    headings = [found[1].lower() if (found := _SECTION.fullmatch(line.text)) else "" for line in lines]
    section = ""
    has_sections = "puzzle" in headings
    for line, heading in zip(lines, headings, strict=True):
        section = heading or section
        if not has_sections or (section in ("", "puzzle", "state") and heading != "puzzle"):
            yield line


def boards_in_json(value: object) -> Iterator[list[Line]]:
    """The lines of each board in another program's JSON: a string, a list of cells, or a list of rows."""
    if isinstance(value, str) and len(value) >= _FEWEST_CELLS:
        yield list(itertools.starmap(Line, enumerate(value.splitlines(), 1)))
    elif isinstance(value, dict):
        kept = (boards_in_json(item) for key, item in value.items() if _BOARD_KEYS.fullmatch(key.lower()))
        yield from next(filter(None, map(list, kept)), [])
    elif isinstance(value, list) and is_json_board(value):
        yield [
            Line(n, _json_row(row)) for n, row in enumerate([value] if len(value) > _MOST_ROWS else value, 1)
        ]
    elif isinstance(value, list):
        for item in value:
            yield from boards_in_json(item)


def is_json_board(items: list[object]) -> bool:
    """A bad cell or two do not stop it from being one: reading it will name them."""
    if len(items) > _MOST_ROWS and _are_json_cells(items):
        return True
    rows = [row for row in items if isinstance(row, str | list) and 2 < len(row) <= _MOST_ROWS]
    return len(rows) == len(items) > 2 and _are_json_cells([cell for row in rows for cell in row])


def _are_json_cells(values: list[object]) -> bool:
    odd = [v for v in values if isinstance(v, list | dict) or (isinstance(v, str) and len(v) > 2)]
    return len(odd) <= 2 and all(isinstance(value, str) for value in odd)


def _json_row(row: str | list[object]) -> str:
    if isinstance(row, str):
        return row
    words = (cell.strip() if isinstance(cell, str) else json.dumps(cell) for cell in row)
    return ",".join(_NOTHING.sub("0", word) or "0" for word in words)
