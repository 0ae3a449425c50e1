"""A puzzle: a board, what is printed on it, and what a player has added."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from gridsight_puzzles.board import Board, edge
from gridsight_puzzles.places import Place

if TYPE_CHECKING:
    from gridsight_puzzles.provenance import Provenance

Clue = int | str | None
"""What a mark says: a number, a letter or sign, the index of a colour, or nothing."""
DotColour = Literal["white", "black"]

WHITE, BLACK = 0, 1
"""The values of cells that are shaded or not."""


class Dot(NamedTuple):
    a: int
    b: int
    colour: DotColour


@dataclass(frozen=True)
class Swatch:
    """One colour of a palette."""

    name: str
    rgb: tuple[int, int, int]


@dataclass(frozen=True)
class Rules:
    """The settings of a genre. None leaves the choice to the genre; a genre ignores those it lacks."""

    digits: int | None = None
    box: tuple[int, int] | None = None
    all_dots: bool | None = None
    banish_unfriendly: bool | None = None
    move_limit: int | None = None
    mines: int | None = None
    stars: int | None = None
    unique_lines: bool | None = None


class Mark(NamedTuple):
    """Something that stands at a place. Its kind says what its value means. None is no mark."""

    kind: str
    place: Place
    value: Clue


@dataclass(frozen=True)
class Puzzle:
    """Tuples run parallel to the board's cells; the optional ones may be empty."""

    genre: str | None
    """None for a grid that fits no genre."""
    board: Board
    clues: tuple[Clue, ...]
    dots: tuple[Dot, ...] = ()
    rules: Rules = field(default_factory=Rules)
    entries: tuple[int | None, ...] = ()
    """What a player has filled in, written like a solution's values."""
    palette: tuple[Swatch, ...] = ()
    regions: tuple[int, ...] = ()
    """The irregular area that each cell belongs to, in genres that have them."""
    marks: tuple[Mark, ...] = ()
    """The marks of every kind that has no field above, such as cages and signs."""
    symbols: tuple[str, ...] = ()
    """How it writes 1, 2, 3 and so on, if not in its genre's usual way: "0" to "F", say."""
    _provenance: "Provenance | None" = field(default=None, repr=False, compare=False)


Spot = tuple[str, Place]
"""Two marks with the same spot exclude each other."""


def spot(mark: Mark) -> Spot:
    return "clue" if mark.kind == "entry" else mark.kind, mark.place


def in_cell(kind: str, cell: int, value: Clue) -> Mark:
    return Mark(kind, Place((cell,)), value)


_BY_CELL = {"clue": "clues", "entry": "entries", "shade": "entries", "region": "regions"}
"""The kinds that are kept as a value for each cell, with their fields. A shade lies over a clue."""
KINDS_WITH_FIELDS = (*_BY_CELL, "dot", "move_limit")
"""These are never among `Puzzle.marks`."""


def marks_of(puzzle: Puzzle, kind: str) -> Iterator[Mark]:
    """Wherever the puzzle keeps them."""
    if kind in _BY_CELL:
        values = enumerate(getattr(puzzle, _BY_CELL[kind]))
        return (in_cell(kind, cell, value) for cell, value in values if value is not None)
    if kind == "dot":
        return (Mark(kind, Place(edge(a, b)), colour) for a, b, colour in puzzle.dots)
    return (mark for mark in puzzle.marks if mark.kind == kind)


def edited(puzzle: Puzzle, marks: Iterable[Mark]) -> Puzzle:
    """Each mark replaces what had its spot. One that is named after a rule sets that rule."""
    clues, regions, rules = list(puzzle.clues), list(puzzle.regions), puzzle.rules
    entries = list(puzzle.entries or [None] * len(clues))
    dots = {edge(a, b): colour for a, b, colour in puzzle.dots}
    others = {spot(mark): mark for mark in puzzle.marks}
    for mark in marks:
        cells = mark.place.cells
        value: Any = mark.value  # a rulebook's `settle` checks that it suits the kind
        if mark.kind in ("clue", "entry"):
            clues[cells[0]], entries[cells[0]] = (value, None) if mark.kind == "clue" else (None, value)
        elif mark.kind == "shade":
            entries[cells[0]] = value
        elif mark.kind == "region":
            regions = regions or [0] * len(clues)
            regions[cells[0]] = value
        elif mark.kind == "dot":
            dots[edge(*cells)] = value
        elif hasattr(rules, mark.kind):
            rules = replace(rules, **{mark.kind: value})
        else:
            others[spot(mark)] = mark
    return replace(
        puzzle,
        clues=tuple(clues),
        dots=tuple(Dot(a, b, colour) for (a, b), colour in sorted(dots.items()) if colour),
        rules=rules,
        entries=tuple(entries) if any(entry is not None for entry in entries) else (),
        regions=tuple(regions),
        marks=in_order(mark for mark in others.values() if mark.value is not None),
    )


def without_entries(puzzle: Puzzle) -> Puzzle:
    """As it was printed, before a player's numbers, shading and lines."""
    return replace(puzzle, entries=(), marks=tuple(mark for mark in puzzle.marks if mark.kind != "line"))


def in_order(marks: Iterable[Mark]) -> tuple[Mark, ...]:
    """Equal puzzles list their marks alike."""
    return tuple(sorted(marks, key=lambda mark: (mark.kind, mark.place.cells, mark.place.side or 0)))


def renumbered(mark: Mark, numbers: Mapping[int, int]) -> Mark | None:
    """The mark with its cells' new numbers, or None if one of them is gone."""
    if not numbers.keys() >= set(mark.place.cells):
        return None
    return mark._replace(place=mark.place._replace(cells=tuple(numbers[cell] for cell in mark.place.cells)))


def only(puzzle: Puzzle, cells: Sequence[int]) -> Puzzle:
    """The puzzle on a part of its board."""
    return on_board(puzzle, puzzle.board.only(cells))


def renumbering(old: Board, new: Board) -> dict[int, int]:
    """The new number of each cell that both boards have."""
    return {cell: new.index[at] for cell, at in enumerate(old.cells) if at in new.index}


def on_board(puzzle: Puzzle, board: Board) -> Puzzle:
    """The puzzle on a board with fewer cells or more. Those that are new hold nothing."""
    numbers, sources = renumbering(puzzle.board, board), list(map(puzzle.board.index.get, board.cells))

    def kept(items: tuple[Any, ...]) -> tuple[Any, ...]:
        return tuple(None if cell is None else items[cell] for cell in sources) if items else ()

    def is_in_place(mark: Mark) -> bool:
        """A side that was on the outline may be within it now."""
        return mark.place.side is None or board.across[mark.place.cells[0]][mark.place.side] is None

    return replace(
        puzzle,
        board=board,
        clues=kept(puzzle.clues),
        entries=kept(puzzle.entries),
        regions=kept(puzzle.regions),
        dots=tuple(
            Dot(numbers[a], numbers[b], colour)
            for a, b, colour in puzzle.dots
            if a in numbers and b in numbers
        ),
        marks=tuple(filter(is_in_place, filter(None, (renumbered(mark, numbers) for mark in puzzle.marks)))),
    )
