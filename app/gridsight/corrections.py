"""Applies what the user says over what was read: the genre, rules, cells and single marks."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from gridsight.options import Options
from gridsight.register import genre_named
from gridsight_puzzles.blanks import with_stand_ins
from gridsight_puzzles.board import Board, Position
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.growing import beyond, grown
from gridsight_puzzles.marks.kind import Kind
from gridsight_puzzles.outcome import Doubt
from gridsight_puzzles.places import Place, place_named
from gridsight_puzzles.puzzle import Mark, Puzzle, edited, on_board, only, renumbered, renumbering, spot
from gridsight_puzzles.rulebook import Rulebook

if TYPE_CHECKING:
    from gridsight_vision.grid import Grid
    from gridsight_vision.reading import Reading

_HOLE, _CELL = "hole", "cell"
"""The corrections that remove a cell and add one."""


class Corrected(NamedTuple):
    puzzle: Puzzle
    """Settled."""
    marks: list[Mark]
    """What the corrections put on the board or rubbed out, on the cells as they were numbered before."""
    cells: dict[int, int]
    """The new number of each cell that is left."""


def corrected(puzzle: Puzzle, options: Options) -> Corrected:
    """Cells are added first, then marks are corrected in order, and cells are removed last."""
    rulebook = genre_named(options.genre or puzzle.genre).rulebook
    if added := added_to(puzzle.board, options):
        puzzle = with_stand_ins(rulebook, on_board(puzzle, grown(puzzle.board, added)))
        options = without_added_cells(options)
    puzzle, changes, holes = rulebook.settle(_with_rules(rulebook, puzzle, options)), [], set()
    for place, value in options.corrections.items():
        if value == _HOLE:
            holes.add(puzzle.board.named(place))
        else:
            marks = _marks(rulebook, puzzle, place, str(value).strip().lower())
            puzzle = edited(puzzle, marks)
            changes += marks
    kept = [cell for cell in range(len(puzzle.board)) if cell not in holes]
    if changes or holes:
        puzzle = rulebook.settle(only(puzzle, kept))
    return Corrected(puzzle, changes, {old: new for new, old in enumerate(kept)})


def corrected_puzzle(puzzle: Puzzle, options: Options) -> Puzzle:
    return corrected(puzzle, options).puzzle


def corrected_reading(reading: "Reading", options: Options) -> "Reading":
    """What the user has settled is no longer in doubt, and is never repaired."""
    puzzle, marks, numbers = corrected(reading.puzzle, options)
    holes = [Place((cell,)) for cell in range(len(reading.puzzle.board)) if cell not in numbers]
    settled = {*map(spot, marks), *((rule, Place(())) for rule in options.rules)}
    if not (settled or holes):
        return replace(reading, puzzle=puzzle)
    choices = tuple(choice for choice in reading.choices if spot(choice[0].mark) not in settled)
    looked_at = {frozenset(place.cells) for place in (*holes, *(mark.place for mark in marks))}
    doubts = tuple(
        doubt
        for doubt in reading.doubts
        if frozenset(doubt.cells) not in looked_at and doubt._rule not in options.rules
    )
    unsettled = replace(reading, choices=choices, doubts=doubts)
    put = filter(None, (renumbered(mark, numbers) for mark in marks if mark.value is not None))
    return replace(on_grid(unsettled, reading.grid.only(numbers)), puzzle=puzzle, corrections=tuple(put))


def on_grid(reading: "Reading", grid: "Grid") -> "Reading":
    """The reading with cells removed from its grid, or added to it."""
    numbers, rulebook = (
        renumbering(reading.puzzle.board, grid.board),
        genre_named(reading.puzzle.genre).rulebook,
    )
    choices = tuple(
        tuple(each._replace(mark=renumbered(each.mark, numbers) or each.mark) for each in choice)
        for choice in reading.choices
        if renumbered(choice[0].mark, numbers)
    )
    doubts = tuple(
        replace(doubt, cells=tuple(numbers[cell] for cell in doubt.cells if cell in numbers))
        for doubt in reading.doubts
    )
    puzzle = with_stand_ins(rulebook, on_board(reading.puzzle, grid.board))
    return replace(reading, puzzle=puzzle, grid=grid, choices=choices, doubts=doubts)


def unsettled(doubts: Sequence[Doubt], board: Board, changed: Corrected) -> tuple[Doubt, ...]:
    """Of a file's doubts about cells of `board`, those that no correction answers. Cells are renumbered."""
    numbers = {cell: changed.puzzle.board.index.get(board.cells[cell]) for d in doubts for cell in d.cells}
    looked_at = {frozenset(mark.place.cells) for mark in changed.marks}
    return tuple(
        replace(doubt, cells=tuple(new for cell in doubt.cells if (new := numbers[cell]) is not None))
        for doubt in doubts
        if frozenset(doubt.cells) not in looked_at
    )


def _with_rules(rulebook: Rulebook, puzzle: Puzzle, options: Options) -> Puzzle:
    if not options.rules:
        return puzzle
    from gridsight_puzzles.formats.json_format import rules_from_json

    for setting in options.rules.keys() - set(rulebook.settings):
        known = ", ".join(rulebook.settings) or "none"
        raise BadInputError(f"{rulebook.title} has no rule '{setting}'; its rules are: {known}")
    wanted = rules_from_json(dict(options.rules))
    rules = replace(puzzle.rules, **{setting: getattr(wanted, setting) for setting in options.rules})
    return replace(puzzle, rules=rules)


def _marks(rulebook: Rulebook, puzzle: Puzzle, where: str, what: str) -> list[Mark]:
    (before_place, _, name), (before_word, _, word) = where.rpartition(":"), what.rpartition(":")
    place, kinds = place_named(puzzle.board, name), rulebook.kinds_on(puzzle)
    if named := (before_place or before_word).strip().lower():
        if named not in kinds:
            raise BadInputError(f"{rulebook.title} has no '{named[:30]}'; it has: {', '.join(kinds)}")
        return kinds[named].corrected(place, word)
    return _usual_kind(rulebook, list(kinds.values()), name).corrected(place, word)


def _usual_kind(rulebook: Rulebook, kinds: Sequence[Kind], name: str) -> Kind:
    """The genre's first kind for that sort of place."""
    form = "group" if "+" in name else "side" if "-" in name else "cell"
    for kind in kinds:
        if kind.form == form:
            return kind
    raise BadInputError(f"{rulebook.title} has no marks on a {form}, such as {name[:30]}")


def added_to(board: Board, options: Options) -> list[Position]:
    """Where the user adds cells. Each is named on the board as the ones before it have left it."""
    positions: list[Position] = []
    for name, word in options.corrections.items():
        if word == _CELL:
            positions.append(beyond(grown(board, positions) if positions else board, name))
    return positions


def without_added_cells(options: Options) -> Options:
    return replace(
        options, corrections={at: word for at, word in options.corrections.items() if word != _CELL}
    )
