"""Reads Sudokus: lines of 81 characters, and boards one under another, each perhaps under a title."""

import itertools
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.formats.items import Item, attempt
from gridsight_puzzles.formats.sudoku import GENRE
from gridsight_puzzles.formats.sudoku.one_line import SIDE, from_one_line
from gridsight_puzzles.formats.sudoku.placing import boards_in
from gridsight_puzzles.formats.sudoku.tables import ENTRY_MARK, SMALLEST_SIDE, is_title, table_of
from gridsight_puzzles.formats.sudoku.unwrapping import (
    one_to_a_line,
    without_brackets,
    without_other_sections,
)
from gridsight_puzzles.formats.text.drafts import Draft, Line, quoted
from gridsight_puzzles.formats.text.reader import from_draft
from gridsight_puzzles.formats.text.rows import Row
from gridsight_puzzles.naming import genres_named
from gridsight_puzzles.provenance import noted
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.rulebook import Rulebook
from gridsight_puzzles.spelling import BLANKS, EMPTY, TEN_ONWARDS

_USUAL_SIDES = (4, 6, 9, 16)
_ALL_SIDES = (*_USUAL_SIDES, *(side for side in range(SMALLEST_SIDE, 36) if side not in _USUAL_SIDES))
_LONGEST_LINE = 2000
_ENTRY = re.compile(ENTRY_MARK + "[1-9]")
_KEYED = re.compile(r"(\w+)\s*[:=]\s*(.*)")
_LATER_STATE = re.compile(r"\W*(?:(state|progress)|solution|answer)\W*", re.IGNORECASE)
_AROUND_TITLE = " \t,;|\"'%*[]=-"


@dataclass(frozen=True)
class SudokuReader:
    rulebooks: Mapping[str, Rulebook]
    is_named: bool = False
    """Whether the user has said that these are Sudokus. Any size will then do, whatever the titles say."""
    settings: dict[str, Line] = field(default_factory=dict)

    def read(self, lines: Sequence[Line]) -> Iterator[Item]:
        waiting: list[Line] = []
        for line in one_to_a_line(without_brackets(without_other_sections(lines))):
            if len(line.text) > _LONGEST_LINE:
                is_prose = is_title(line.text[:_LONGEST_LINE].lower())
                yield from () if is_prose else [line.error("this is too long for a Sudoku, or a row of one")]
                continue
            try:
                item: Item | None = from_one_line(line)
            except BadInputError as error:
                item = BadInputError(str(error))
            if item is None:
                waiting.append(line)
                continue
            yield from self._boards(waiting) if waiting else ()
            yield item
            waiting = []
        yield from self._boards(waiting)

    def _boards(self, lines: Sequence[Line]) -> list[Item]:
        items: list[Item] = []
        titles: list[Line] = []
        for are_rows, run in itertools.groupby(table_of(lines), key=lambda row: bool(row.words)):
            rows = list(run)
            if not are_rows:
                titles += [row.line for row in rows]
            elif found := self._under(titles, rows):
                if items and titles and (played := _as_played(items[-1], titles[-1], found[0])):
                    items[-1] = played
                    found.pop(0)
                items += found
                titles = []
        return items

    def _under(self, titles: Sequence[Line], rows: Sequence[Row]) -> list[Item]:
        typed = [row for row in rows if any(row.words)]
        if len(typed) < SMALLEST_SIDE - 1 and all(len(row.words) < SIDE for row in typed):
            return []  # a number, or a size
        for title in () if self.is_named else titles:
            for name in self._other_genres(title.text):
                return [title.error(f"if this is {self.rulebooks[name].title}, write 'genre: {name}' here")]
        first, *others = self._stacked(rows)
        return [noted(first, title=_title(titles)) if isinstance(first, Puzzle) else first, *others]

    def _other_genres(self, title: str) -> list[str]:
        """Only by their own names, or as kinds of Sudoku: "Hidden Singles" is a title for a plain one."""
        named = genres_named(title, self.rulebooks.values()) - {GENRE}
        return sorted(n for n in named if n.split("-")[0] in title.lower() or GENRE in title.lower())

    def _stacked(self, rows: Sequence[Row]) -> list[Item]:
        """If the rows make no sense together, each board's are tried alone."""
        together = self._placed(rows)
        # In a spreadsheet, an empty row may be a gap or a board's own.
        if isinstance(together[0], Puzzle) or any("" in row.words for row in rows):
            return together
        apart = [item for part in _parts(rows) for item in self._placed(part)]
        return apart if any(isinstance(item, Puzzle) for item in apart) else together

    def _placed(self, rows: Sequence[Row]) -> list[Item]:
        try:
            boards = boards_in(rows, _ALL_SIDES if self.is_named else _USUAL_SIDES)
        except BadInputError as error:
            return [error]
        return [attempt(self._puzzle, board) for board in boards]

    def _puzzle(self, board: list[Row]) -> Puzzle:
        blank = _blank_of(board)

        def layer(is_entries: bool) -> list[Line]:
            def word(typed: str) -> str:
                if typed in ("", blank) or bool(_ENTRY.fullmatch(typed)) != is_entries:
                    return EMPTY
                return typed[1] if is_entries else typed

            return [Line(row.line.number, " ".join(map(word, row.words))) for row in board]

        sections = {"clues": layer(is_entries=False)}
        if any(_ENTRY.fullmatch(word) for row in board for word in row.words):
            sections["entries"] = layer(is_entries=True)
        return from_draft(Draft(board[0].line, self.settings, sections), self.rulebooks[GENRE])


def _blank_of(board: Sequence[Row]) -> str:
    """The sign for an empty cell, if it is an unusual one. Beside another, it is more likely a slip."""
    typed = Counter(word for row in board for word in row.words)
    numbers = {letter for letter, number in TEN_ONWARDS.items() if number <= len(board)}
    signs = [
        word
        for word, _ in typed.most_common()
        if not (re.fullmatch("u?[1-9][0-9]*", word) or word in numbers)
    ]
    blank = signs[0] if signs and len(signs[0]) == 1 else ""
    allowed = {"", *BLANKS} if not blank or blank in BLANKS else {blank}
    for row in board:
        for word in row.words:
            if word in signs and word not in allowed:
                shown = quoted(word) if word else "an empty field"
                raise row.line.error(
                    f"{shown} is neither a number nor this board's blank; a comment starts with #"
                )
    return "" if blank in BLANKS else blank


def _parts(rows: Sequence[Row]) -> Iterator[list[Row]]:
    """Parted where a blank line comes after about a board's rows, or else after each board's."""
    side = Counter(len(row.words) for row in rows).most_common(1)[0][0]
    has_gaps = any(below.line.number > above.line.number + 1 for above, below in itertools.pairwise(rows))
    part: list[Row] = []
    for row in rows:
        is_after_gap = part and row.line.number > part[-1].line.number + 1 and len(part) > side * 0.7
        if is_after_gap or (len(part) == side and not has_gaps and len(rows) % side == 0):
            yield part
            part = []
        part.append(row)
    yield part


def _title(lines: Sequence[Line]) -> str:
    """What follows "title:", or else the first line that is no other key's, nor a table's header."""
    texts = [line.text.strip(_AROUND_TITLE) for line in lines]
    keyed = [found for text in texts if (found := _KEYED.fullmatch(text))]
    named = (found[2].strip(_AROUND_TITLE) for found in keyed if found[1].lower() in ("title", "name"))
    plain = (
        text
        for text in texts
        if not _KEYED.fullmatch(text) and len(re.split("[,;|\t]", text)) < SMALLEST_SIDE
    )
    return next(itertools.chain(named, plain), "")


def _as_played(puzzle: Item, title: Line, later: Item) -> Puzzle | None:
    """A board that is headed as the last one's state gives its entries, and its solution is dropped."""
    heading = _LATER_STATE.fullmatch(title.text)
    if not (
        heading and isinstance(puzzle, Puzzle) and isinstance(later, Puzzle) and puzzle.board == later.board
    ):
        return None
    pairs = list(zip(puzzle.clues, later.clues, strict=True))
    if any(clue and clue != value for clue, value in pairs):
        return None
    entries = tuple(value if isinstance(value, int) and not clue else None for clue, value in pairs)
    return replace(puzzle, entries=entries) if heading[1] and any(entries) else puzzle
