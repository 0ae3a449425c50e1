"""Finds the square boards in a table that may also have headers, margins and gaps between boxes."""

import itertools
import re
from collections.abc import Iterator, Sequence
from string import ascii_lowercase
from typing import NamedTuple

from gridsight_puzzles.formats.sudoku.one_line import SIDE
from gridsight_puzzles.formats.sudoku.tables import SMALLEST_SIDE, before_text, is_text
from gridsight_puzzles.formats.text.rows import Row, check_lengths
from gridsight_puzzles.spelling import BLANKS
from gridsight_puzzles.wording import counted

_NUMBERS = [str(number) for number in range(40)]
_LABELS = (_NUMBERS, _NUMBERS[1:], list(ascii_lowercase), list(ascii_lowercase.replace("i", "")))


class _Table(NamedTuple):
    """With which of its rows and columns are filled."""

    rows: Sequence[Row]
    down: list[bool]
    across: list[bool]

    @classmethod
    def of(cls, rows: Sequence[Row]) -> "_Table":
        filled = [_filled(row.words) for row in rows]
        # A row of dashes may be blanks, or a rule between boxes.
        down = [any(cells) and set(row.words) != {"-"} for cells, row in zip(filled, rows, strict=True)]
        return cls(rows, down, [any(column) for column in zip(*filled, strict=True)])

    def ways(self, side: int) -> Iterator[list[list[Row]]]:
        for columns in _placements(self.across, side):
            for picked in _placements(self.down, side) if len(columns) == side else ():
                cut = [Row(self.rows[r].line, [self.rows[r].words[c] for c in columns]) for r in picked]
                yield [cut[start : start + side] for start in range(0, len(cut), side)]


def boards_in(rows: Sequence[Row], sides: Sequence[int]) -> list[list[Row]]:
    """The boards lie one under another. If they could lie in two ways, that is an error."""
    rows = _squared(rows)
    width = len(rows[0].words)
    largest = max(
        (int(word) for row in rows for word in row.words if re.fullmatch("[0-9]{1,2}", word)), default=0
    )
    tables = [
        _Table.of(table)
        for body in _with_and_without_header(rows)
        for table in _with_and_without_labels(body)
    ]
    for side in sorted(sides, key=lambda side: (side, side) != (width, len(rows))):
        ways = {
            tuple(tuple(row.words) for board in boards for row in board): boards
            for table in (tables if side >= min(largest, SIDE) or side == width else ())
            for boards in table.ways(side)
        }
        if len(ways) > 1:
            raise rows[0].line.error(
                f"a {side}×{side} board fits this table of {len(rows)} rows and {width} columns in"
                f" {len(ways)} ways; remove the spare rows and columns, or write . in each empty cell"
            )
        if ways:
            return next(iter(ways.values()))
    hint = "; a spreadsheet leaves out an empty last row or column, so write . in each empty cell"
    raise rows[0].line.error(
        f"this board has {counted(len(rows), 'row')} of {counted(width, 'cell')}, which is no usual Sudoku"
        + (hint if _is_cut_short(rows) else "; mend it, or name its genre in a line above it, after 'genre:'")
    )


def _is_cut_short(rows: Sequence[Row]) -> bool:
    return any("" in row.words for row in rows) and {len(rows), len(rows[0].words)} in ({8}, {8, 9})


def _squared(rows: Sequence[Row]) -> list[Row]:
    """With rows of one length. A cell too many or too few would shift a row, so it must not pass unseen."""
    lengths = [len(row.words) for row in rows if any(row.words)]
    usual = max(set(lengths), key=lambda length: (lengths.count(length), length))
    kept = [row for row in rows if not _is_aside(row, usual, is_end=row in (rows[0], rows[-1]))] or list(rows)
    typed = [row for row in kept if any(row.words)]
    has_empties = any("" in row.words for row in typed) and BLANKS.isdisjoint(
        w for r in typed for w in r.words
    )
    longest = max(len(row.words) for row in typed)
    # Some programs end each row at its last number.
    is_trimmed = (
        has_empties and all(row.words[-1] for row in typed) and lengths.count(longest) < len(typed) - 1
    )
    if not is_trimmed:
        check_lengths([row._replace(words=_without_notes(row.words, usual)) for row in typed], "square")
    width = longest if is_trimmed else len(_without_notes(typed[0].words, usual))
    return [row._replace(words=[*row.words, *[""] * width][:width]) for row in kept]


def _without_notes(words: list[str], usual: int) -> list[str]:
    return words[:usual] if len(words) > usual and is_text(next(filter(None, words[usual:]), "")) else words


def _is_aside(row: Row, usual: int, is_end: bool) -> bool:
    """A header, a number or size above or under the board, or a rule of dashes."""
    typed = before_text([word for word in row.words if word])
    if _are_labels(typed) and (typed[0] == "a" or len(row.words) != usual):
        return True
    is_short = len(row.words) < min(usual / 2, SMALLEST_SIDE) and "" not in row.words
    return len(row.words) != usual and (
        set(typed) == {"-"} or (is_end and is_short and usual > SMALLEST_SIDE)
    )


def _are_labels(words: Sequence[str]) -> bool:
    """Whether they count up, perhaps afresh for each board."""
    count = words.index(words[0], 1) if words and words[0] in words[1:] else len(words)
    return count >= SMALLEST_SIDE and any(
        list(words) == labels[:count] * (len(words) // count) for labels in _LABELS
    )


def _filled(words: list[str]) -> list[bool]:
    """A note, and whatever follows it, is no part of the board."""
    is_noted = itertools.accumulate(map(is_text, words), max)
    return [bool(word) and not noted for word, noted in zip(words, is_noted, strict=True)]


def _with_and_without_header(rows: Sequence[Row]) -> Iterator[Sequence[Row]]:
    yield rows
    first = next((n for n, row in enumerate(rows) if any(row.words)), 0)
    if _are_labels(before_text([word for word in rows[first].words if word])) and rows[first + 1 :]:
        yield rows[first + 1 :]


def _with_and_without_labels(rows: Sequence[Row]) -> Iterator[Sequence[Row]]:
    columns = [[word for word in column if word] for column in zip(*(row.words for row in rows), strict=True)]
    first = next((n for n, column in enumerate(columns) if column), 0)
    is_labelled = _are_labels(columns[first])
    if not (is_labelled and columns[first][0] == "a"):
        yield rows
    if is_labelled and columns[first + 1 :]:
        yield [row._replace(words=row.words[first + 1 :]) for row in rows]


def _placements(is_filled: Sequence[bool], side: int) -> list[list[int]]:
    """Each way to pick the rows, or the columns, of whole boards, so that none that is filled is left out."""
    filled = [at for at, is_so in enumerate(is_filled) if is_so]
    runs = [len(list(run)) for is_so, run in itertools.groupby(is_filled) if is_so]
    are_whole_boxes = (
        all(run > 1 and (side % run == 0 or run % side == 0) for run in runs) and len(set(runs)) == 1
    )
    if filled and len(filled) % side == 0 and (are_whole_boxes or len(runs) == len(filled)):
        return [filled]
    count, rest = divmod(len(is_filled), side)
    if count > 1 and not rest and len(is_filled) - len(filled) < count - 1:
        return [list(range(len(is_filled)))]
    starts = range(len(is_filled) - side + 1)
    return [
        list(range(at, at + side)) for at in starts if not filled or at <= filled[0] <= filled[-1] < at + side
    ]
