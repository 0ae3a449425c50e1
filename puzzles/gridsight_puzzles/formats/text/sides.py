"""Dots and signs stand where they are seen: between the words of a row, or on a line between two rows."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from gridsight_puzzles.board import Position, around
from gridsight_puzzles.formats.text.drafts import Line
from gridsight_puzzles.formats.text.rows import Row
from gridsight_puzzles.layout import HOLE
from gridsight_puzzles.marks.kind import Kind, OnSide
from gridsight_puzzles.places import Place
from gridsight_puzzles.prism import fold
from gridsight_puzzles.puzzle import Clue, Mark

Gap = tuple[Position, Position]
"""Two positions side by side, the lower first. One may be a hole, or beyond the board."""


class Symbol(NamedTuple):
    """A mark as typed. Its gap is counted from the board's first word."""

    line: Line
    gap: Gap
    value: Clue


def kind_in_gaps(kinds: Iterable[Kind]) -> OnSide | None:
    """The kind that is typed among the clues, if there is one."""
    among = (kind for kind in kinds if isinstance(kind, OnSide) and kind.beside)
    return next((kind for kind in among if kind.board.tiling == "square"), None)


def without_symbols(kind: OnSide, typed: Sequence[Row]) -> tuple[list[Row], list[Symbol]]:
    rows: list[Row] = []
    symbols: list[Symbol] = []
    for line, words, _ in typed:
        row = len(rows)
        if all(word in kind.below or word == HOLE for word in words):
            found = ((col, word) for col, word in enumerate(words) if word != HOLE)
            symbols += [Symbol(line, ((row - 1, col), (row, col)), kind.below[word]) for col, word in found]
            continue
        cells: list[str] = []
        for word in words:
            if word in kind.beside:
                symbols.append(Symbol(line, ((row, len(cells) - 1), (row, len(cells))), kind.beside[word]))
            else:
                cells.append(word)
        rows.append(Row(line, cells))
    _check_lines_between(kind, typed, rows)
    return rows, symbols


def _check_lines_between(kind: OnSide, typed: Sequence[Row], rows: Sequence[Row]) -> None:
    of_cells, widths = {row.line for row in rows}, {len(row.words) for row in rows}
    for line, words, _ in typed:
        if line not in of_cells and len(widths) == 1 and len(words) not in widths:
            raise line.error(
                f"a line of {kind.plural} needs a word for each of the {min(widths)} columns,"
                f" not {len(words)}; write {HOLE} where there is no {kind.name}"
            )


def placed(kind: OnSide, origin: Position, symbols: Sequence[Symbol]) -> Iterator[tuple[Line, Mark]]:
    """A symbol on a net's outline joins its cell to the one that it meets once the net is folded."""
    board = kind.board
    for line, gap, value in symbols:
        first, second = ((origin[0] + row, origin[1] + col) for row, col in gap)
        inner, outer = (first, second) if first in board.index else (second, first)
        if outer in board.index:
            other = board.index[outer]
        elif inner in board.index and (prism := fold(board)):
            other = prism.across[board.index[inner]][around("square", inner).index(outer)]
        else:
            raise line.error(
                f"a {kind.name} must stand between two cells, or on the edge of a net that folds"
            )
        yield line, kind.in_order(Mark(kind.name, Place((board.index[inner], other)), value))


def gaps_for(kind: OnSide) -> dict[Mark, tuple[Gap, str]]:
    """Where and how to write each mark that has a gap of its own."""
    board, found = kind.board, dict[Mark, tuple[Gap, str]]()
    for mark in kind.marks():
        for cell, side in kind.seen_from(mark):
            if board.across[cell][side] in (None, *mark.place.cells):
                here, beyond = board.cells[cell], around("square", board.cells[cell])[side]
                cells = cell, sum(mark.place.cells) - cell
                place = Place(cells if here < beyond else cells[::-1])
                symbols = (kind.beside if here[0] == beyond[0] else kind.below).items()
                word = next(w for w, value in symbols if kind.in_order(Mark(kind.name, place, value)) == mark)
                found.setdefault(mark, ((min(here, beyond), max(here, beyond)), word))
    return found


def with_symbols(rows: list[list[Position]], words: list[list[str]], symbols: dict[Gap, str]) -> list[str]:
    """The lines of a board of squares, with a symbol in each of these gaps."""
    width = max(len(word) for row in words for word in row)
    top, columns = rows[0][0][0], [col for _, col in rows[0]]

    def line(fields: list[str], row: int | None) -> str:
        before = [symbols.get(((row, c - 1), (row, c)), " ") if row is not None else " " for c in columns]
        after = symbols.get(((row, columns[-1]), (row, columns[-1] + 1)), "") if row is not None else ""
        return (
            "".join(f"{sign} {field:>{width}} " for sign, field in zip(before, fields, strict=True)) + after
        )

    def between(row: int) -> str:
        return line([symbols.get(((row - 1, col), (row, col)), HOLE) for col in columns], None)

    lines = [text for row, fields in enumerate(words, top) for text in (between(row), line(fields, row))]
    lines.append(between(top + len(rows)))
    kept = [text for n, text in enumerate(lines) if 0 < n < len(lines) - 1 or text.strip(f"{HOLE} ")]
    return [text.rstrip() for text in kept]
