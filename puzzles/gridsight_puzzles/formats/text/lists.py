"""Sections that name their places: pairs of cells, and marks written as `--set` takes them."""

import re
from collections.abc import Iterable, Iterator, Sequence

from gridsight_puzzles.board import Board, Edge, edge
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.formats.text.drafts import Line, quoted
from gridsight_puzzles.marks.kind import Kind
from gridsight_puzzles.places import place_named
from gridsight_puzzles.puzzle import Mark


def _items(line: Line) -> list[str]:
    """Spaces around the signs that join an item do not part it."""
    joined = re.sub(r"\s*=\s*", "=", line.text.lower())
    joined = re.sub(r"([cn]\d{1,9})\s*([-+])\s*", r"\1\2", joined)
    return re.findall(r'[^\s,;"]+', joined)


def read_pairs(lines: Sequence[Line], names: Sequence[str]) -> Iterator[tuple[Line, Edge]]:
    cells = {name: cell for cell, name in enumerate(names)}
    for line in lines:
        for item in _items(line):
            first, _, second = item.partition("-")
            if first == second or first not in cells or second not in cells:
                raise line.error(
                    f"{quoted(item)} is not two cells of this board, like {names[0]}-{names[-1]}"
                )
            yield line, edge(cells[first], cells[second])


def pair_lines(board: Board, pairs: Iterable[tuple[int, ...]]) -> list[str]:
    return _by_first_cell((a, f"{board.names[a]}-{board.names[b]}") for a, b in pairs)


def read_marks(lines: Sequence[Line], kind: Kind) -> Iterator[tuple[Line, Mark]]:
    for line in lines:
        for item in _items(line):
            name, _, word = item.partition("=")
            if not kind.spelling.knows(word):
                raise line.error(f"{quoted(item)} is not a place, then =, then {kind.spelling.wanted}")
            try:
                place = place_named(kind.board, name)
            except BadInputError as error:
                raise line.error(str(error)) from error
            if not kind.fits(place):
                raise line.error(f"no {kind.name} can stand at {quoted(name)}")
            yield line, kind.in_order(Mark(kind.name, place, kind.spelling.read(word)))


def mark_lines(kind: Kind) -> list[str]:
    return _by_first_cell(
        (mark.place.cells[0], f"{kind.name_of(mark.place)}={kind.spelling.word(mark.value)}")
        for mark in kind.marks()
    )


def _by_first_cell(items: Iterable[tuple[int, str]]) -> list[str]:
    """A line for each first cell, so that a change to one item is a change to one line."""
    lines: dict[int, list[str]] = {}
    for cell, item in items:
        lines.setdefault(cell, []).append(item)
    return [" ".join(words) for words in lines.values()]
