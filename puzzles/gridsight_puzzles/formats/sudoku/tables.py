"""Splits the lines of typed boards into a table's rows, and tells those from titles and ruled lines."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from gridsight_puzzles.formats.sudoku.one_line import SIDE
from gridsight_puzzles.formats.text.drafts import Line
from gridsight_puzzles.formats.text.rows import Row
from gridsight_puzzles.spelling import BLANKS, EMPTY

SMALLEST_SIDE = 4
ENTRY_MARK = "u"
"""SudoCue writes it before each number that the player has placed."""
_MOST = 2 / 3
"""Of a table's lines, as titles and headers are the rest; or of its cells, as clues are far fewer."""
_SEPARATORS = "\t;,|"
_BARS = str.maketrans(dict.fromkeys("│┃║┆┊╎¦", "|"))
_WORD = re.compile(r"""[^\s,;|"'\u2500-\u257f]+""")
_NUMBER = re.compile(r"0*(\d{1,2})(?:[.,]0+)?")
_LETTERS = re.compile(r"[^\W\d_]")
_ROW_LABEL = re.compile(r"^\s*(?:(?:row|r)\s*\d+\s*[:.)]?\s|\w{1,2}\s*[:)]\s)", re.IGNORECASE)
_COLUMN_LABEL = re.compile(r"c\d+")
_DATE_OR_LABEL = re.compile(r"r\d\d?|\d{4}([-/.])\d\d?\1\d\d?|\d\d?([-/])\d\d?\2\d{4}")
_MISSING = re.compile(r"\b(?:nan|na|null|none)\b")
"""What data frames write in an empty cell."""
_CANDIDATES = re.compile(r"u?[1-9]+")


@lru_cache(maxsize=4096)
def is_text(word: str) -> bool:
    """Whether it is no cell, nor a run of cells. Large boards write a to g, and a blank may be any letter."""
    letters = set(_LETTERS.findall(word))
    is_run = EMPTY in word and any(map(str.isdigit, word)) and len(word) >= SIDE
    is_word = len(letters) > 1 and not letters <= set("abcdefgx")
    return (is_word and not is_run) or bool(_DATE_OR_LABEL.fullmatch(word))


def table_of(lines: Sequence[Line]) -> list[Row]:
    """A title is a row with no words. An empty word is a cell, or a margin, in which nothing was typed."""
    has_bangs = any("-!-" in line.text for line in lines)  # as Simple Sudoku once ruled its boxes
    texts = [line.text.lower().translate(_BARS).replace("!", "|" if has_bangs else "!") for line in lines]
    if sum(len(_MISSING.findall(text)) for text in texts) >= SMALLEST_SIDE:
        texts = [_MISSING.sub("0", text) for text in texts]
    blanks = {sign for text in texts if re.search("[1-9]", text) and not is_title(text) for sign in text}
    kept = [(line, text) for line, text in zip(lines, texts, strict=True) if not _is_rule(text, blanks)]
    texts = [text for _, text in kept]
    words = _sheet(texts) or _spaced(texts)
    return [Row(line, row) for (line, _), row in zip(kept, words, strict=True) if row is not None]


def is_title(text: str) -> bool:
    words = _WORD.findall(_ROW_LABEL.sub("", text))
    cells = "".join(before_text(words))
    is_header = len(words) >= SMALLEST_SIDE and all(map(_COLUMN_LABEL.fullmatch, words))
    return is_header or (any(map(is_text, words)) and len(cells) < SMALLEST_SIDE)


def before_text(words: list[str]) -> list[str]:
    return words[: next((n for n, word in enumerate(words) if is_text(word)), len(words))]


def _is_rule(text: str, signs_in_rows: set[str]) -> bool:
    """A line of one sign is a row of blanks, if other rows use that sign."""
    signs = set(text) - set(" \t,;|\"'")
    if any(map(str.isalnum, signs)) or not signs:
        return False
    return len(signs) > 1 or not signs <= signs_in_rows | {EMPTY}


def _sheet(texts: list[str]) -> Sequence[list[str] | None]:
    """Fields between separators, each one cell. Empty unless the lines are such."""
    for separator in _SEPARATORS:
        rows = [_fields(text, separator) for text in texts]
        wide = [row for row in rows if len(row) >= SMALLEST_SIDE and any(row)]
        of_cells = [row for row in wide if all(len(word) <= 2 for word in before_text(row))]
        if len(of_cells) > 2 and len(of_cells) > _MOST * len(wide):
            # A column of names or labels, to the left of every row
            named = sum(is_text(row[0]) for row in wide) > _MOST * len(wide)
            rows = [row[1:] if named and len(row) > 1 else row for row in rows]
            return [_sheet_row(row) for row in rows]
    return []


def _fields(text: str, separator: str) -> list[str]:
    if separator == "|" and re.fullmatch(r"\s*\|.*\|\.?\s*", text):  # LaTeX ends each row with a dot
        text = text[text.index("|") + 1 : text.rindex("|")]
    try:
        fields = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
    except csv.Error:
        return [text]
    return [_plain(field.strip(" \t'*`" if len(field.strip()) > 2 else " \t'")) for field in fields]


def _plain(word: str) -> str:
    """Tables write 5 as 05 or 5.0, and a blank as wide as a number."""
    if number := _NUMBER.fullmatch(word):
        return number[1]
    return word[0] if len(word) == 2 and word[0] == word[1] else word


def _sheet_row(fields: list[str]) -> list[str]:
    typed = [field for field in fields if field]
    if typed and not fields[0] and (any(map(str.isdigit, typed)) or typed[0].startswith("#")):
        return fields  # if it starts with a word, that is a note or a slip
    return [] if typed and (is_text(typed[0]) or _COLUMN_LABEL.fullmatch(typed[0])) else fields


def _spaced(texts: list[str]) -> list[list[str] | None]:
    """Words between spaces, or else each character a cell."""
    texts = [
        "" if is_title(text) else _ROW_LABEL.sub(lambda label: " " * len(label[0]), text) for text in texts
    ]
    rows = [before_text(_WORD.findall(text)) for text in texts]
    words = [word for row in rows for word in row]
    width = Counter(len(row) for row in rows if row).most_common(1)[0][0] if words else 0
    if _are_candidates(words, width):
        rows = [[word if len(word.lstrip(ENTRY_MARK)) == 1 else EMPTY for word in row] for row in rows]
    elif by_column := list(_in_columns(texts, rows)):
        return [row if text else [] for text, row in zip(texts, by_column, strict=True)]
    elif _are_cells(words, width):
        rows = [list(map(_plain, row)) for row in rows]
    else:
        rows = [list("".join(row)) for row in rows]
    return [row or (None if text else []) for text, row in zip(texts, rows, strict=True)]


def _are_cells(words: list[str], width: int) -> bool:
    """Rather than runs of cells, as in `530 070 000` or `1. .4`."""
    runs = sum(len(word.removesuffix(".0") if width > 3 else word) > 2 for word in words)
    return runs < len(words) / 4 and (width > 6 or sum(len(word) != 2 for word in words) > len(words) / 2)


def _are_candidates(words: list[str], width: int) -> bool:
    """Whether the cells that are not solved list their pencil marks."""
    return (
        width == SIDE and sum(len(word) > 1 and bool(_CANDIDATES.fullmatch(word)) for word in words) >= SIDE
    )


def _in_columns(texts: list[str], rows: list[list[str]]) -> Iterator[list[str]]:
    """Where a blank is a space, a cell is known by its column. Nothing, unless many blanks are such."""
    signs = {sign for row in rows for word in row for sign in word}
    if signs & BLANKS or not "".join(signs).isdigit():
        return
    columns = sorted({at for text in texts for at, sign in enumerate(text) if sign in signs})
    typed, cells = sum(len(word) for row in rows for word in row), len(columns) * sum(map(bool, rows))
    if len(columns) <= SIDE and typed < _MOST * cells:
        yield from ([text[at : at + 1].strip() for at in columns] for text in texts)
