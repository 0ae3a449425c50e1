"""Splits the lines of a board into words, however they were spaced or ruled."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from gridsight_puzzles.board import Tiling
from gridsight_puzzles.formats.text.drafts import Line
from gridsight_puzzles.layout import HOLE
from gridsight_puzzles.spelling import BLANKS, EMPTY
from gridsight_puzzles.wording import listed

_WORD = re.compile(r'[^\s,;|"\u2500-\u257f]+')
_RULE = re.compile(r"[-=+*|.'\s\u2500-\u257f]*")
_SURE_RULE = re.compile(r"[=+\u2500\u2501\u2550]")
_POINT_ZERO = re.compile(r"(?<=[0-9])\.0(?=[,;])|(?:(?<=[,;][0-9])|(?<=[,;][0-9]{2}))\.0$")
"""Data frames write 5 as 5.0."""
_TWO_DIGITS = re.compile(r"[1-9][0-9]")


class Row(NamedTuple):
    line: Line
    words: list[str]
    is_of_sheet: bool = False
    """Whether its empty cells were typed as nothing at all."""


def split_rows(
    lines: Sequence[Line], may_be_sheet: bool = False, may_run_together: bool = True, has_equals: bool = False
) -> list[Row]:
    """`may_be_sheet` allows a spreadsheet's way to write an empty cell, which is to write nothing.

    With `has_equals`, a lone = is a sign between cells, and no part of a ruled line.
    """
    lines = [line._replace(text=_POINT_ZERO.sub("", line.text)) for line in _without_rules(lines, has_equals)]
    rows = [Row(line, words) for line in lines if (words := _WORD.findall(line.text.lower()))]
    if may_be_sheet and not any(word in BLANKS or word == HOLE for row in rows for word in row.words):
        rows = _sheet_rows(lines) or rows
    if may_run_together and is_run_together([row.words for row in rows]):
        return [Row(line, list("".join(words))) for line, words, _ in rows]
    return rows


def is_run_together(rows: list[list[str]]) -> bool:
    """Whether each character is a cell, as in `53..7....` and `530 070 000`."""
    words = [word for row in rows for word in row]
    return all(len(word) > 1 for word in words) and not all(map(_TWO_DIGITS.fullmatch, words))


def _without_rules(lines: Sequence[Line], has_equals: bool) -> list[Line]:
    """Drops the lines drawn between boxes. A run of dashes is a row only if it is like the other rows."""
    dashed = {len(line.text.strip()) for line in lines if "-" in line.text and not _RULE.fullmatch(line.text)}

    def is_rule(text: str) -> bool:
        text = text.replace("==", "+").replace("=", ".") if has_equals else text
        is_dashes = "--" in text and len(text.strip()) not in dashed
        return bool(_RULE.fullmatch(text) and (is_dashes or _SURE_RULE.search(text)))

    return [line for line in lines if not is_rule(line.text)]


def _sheet_rows(lines: Sequence[Line]) -> list[Row]:
    for separator in ",;\t":
        fields = [Row(line, line.text.lower().split(separator)) for line in lines]
        width = max((len(row.words) for row in fields), default=0)
        fields = [row for row in fields if len(row.words) == width or row.line.text.strip()]
        has_rows_in_fields = any(" " in word.strip(' \t"') for row in fields for word in row.words)
        if width > 1 and not has_rows_in_fields and all(len(row.words) == width for row in fields):
            return [
                Row(row.line, [word.strip(' \t"') or EMPTY for word in row.words], True) for row in fields
            ]
    return []


def margin_doubts(rows: Sequence[Row]) -> list[str]:
    """In a spreadsheet, an empty row or column at the board's edge looks just like a spare one."""
    if not rows[0].is_of_sheet:
        return []
    columns = list(zip(*(row.words for row in rows), strict=True))
    edges = {"first row": rows[0].words, "last row": rows[-1].words}
    edges |= {"first column": list(columns[0]), "last column": list(columns[-1])}
    if not (empty := [name for name, words in edges.items() if set(words) == {EMPTY}]):
        return []
    cause = ", as every row ends with a separator" if "last column" in empty else ""
    return [
        f"Nothing is typed in the {listed(empty, 'or')}{cause}. The board was taken to be {len(rows)} rows of"
        f" {len(columns)} cells, with no margin. To be sure, write {EMPTY} in each empty cell."
    ]


def check_lengths(rows: Sequence[Row], tiling: Tiling) -> None:
    """A word too many or too few would shift a row, so it must not pass unseen."""
    lengths = [len(row.words) for row in rows]
    usual = Counter(lengths).most_common(1)[0][0]
    for number, (line, words, _) in enumerate(rows):
        if tiling == "hex" and number and (len(words) - lengths[number - 1]) % 2 == 0:
            raise line.error(
                f"this row has {len(words)} cells and the one above has {lengths[number - 1]}, but rows of"
                f" hexagons are centred, so they must be odd and even by turns;"
                f" {HOLE} at one end shifts a row"
            )
        if tiling in ("square", "triangle") and len(words) != usual:
            raise line.error(
                f"this row has {len(words)} cells, but others have {usual};"
                f" write {EMPTY} for an empty cell and {HOLE} for a hole"
            )
