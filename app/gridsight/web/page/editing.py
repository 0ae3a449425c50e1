"""Applies the user's corrections to what was read. On the way to a puzzle, they may leave none."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from gridsight.corrections import on_grid
from gridsight.register import genre_named
from gridsight.results.result import Result
from gridsight.web.page.question import MarkCorrection, Question, Reshaping, RuleCorrection
from gridsight.web.wording import doubt_for_the_page, error_for_the_page, rule_label
from gridsight_puzzles import geometry
from gridsight_puzzles.blanks import converted
from gridsight_puzzles.board import Position
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.formats.json_format import rules_from_json
from gridsight_puzzles.marks.kind import InCell
from gridsight_puzzles.outcome import Doubt
from gridsight_puzzles.places import Place, side_called, side_place
from gridsight_puzzles.puzzle import Mark, Puzzle, edited
from gridsight_puzzles.rulebook import Rulebook
from gridsight_vision.grid import Grid
from gridsight_vision.reading import Reading


@dataclass(frozen=True)
class Edited:
    puzzle: Puzzle
    """Settled, unless it has a flaw."""
    before: Puzzle
    """On the same board, with no mark or rule corrected."""
    grid: Grid
    """Its centres are the cells' anchors."""
    doubts: tuple[Doubt, ...] = ()
    flaw: str = ""
    """Why it is not yet a puzzle."""
    passed_over: int = 0


def edit(seen: Result, puzzle: Puzzle, question: Question) -> Edited:
    grid = seen._sighting.grid if seen._sighting else flat_grid(puzzle)
    if not puzzle.genre:
        return Edited(puzzle, puzzle, grid)
    rulebook = genre_named(question.genre or puzzle.genre).rulebook
    read = _on_outline(Reading(puzzle, grid, doubts=seen.doubts), reshaped(grid, question.reshaped))
    before = read.puzzle if rulebook.name == puzzle.genre else converted(rulebook, read.puzzle)
    puzzle, doubts, passed_over = before, read.doubts, 0
    for number, correction in enumerate(question.corrections):
        try:
            puzzle, doubts = _corrected(rulebook, read.grid, puzzle, doubts, correction)
        except BadInputError as error:
            if number >= question.carried:
                raise BadInputError(error_for_the_page(error)) from None
            passed_over += 1
    doubts = tuple(
        doubt for doubt in map(doubt_for_the_page, doubts) if doubt.message not in question.dismissed
    )
    try:
        return Edited(rulebook.settle(puzzle), before, read.grid, doubts, "", passed_over)
    except BadInputError as error:
        return Edited(puzzle, before, read.grid, doubts, error_for_the_page(error), passed_over)


def flat_grid(puzzle: Puzzle) -> Grid:
    """A puzzle that came as text is drawn anew after each change, so its anchors are on the flat page."""
    if puzzle.board.tiling == "graph":
        raise BadInputError("a puzzle on a graph cannot be drawn; solve it on the command line")
    return Grid(puzzle.board, np.array(geometry.outlines(puzzle.board)))


def reshaped(grid: Grid, changes: Iterable[Reshaping]) -> Grid:
    """A cell that is removed and added again is where it was."""
    whole, removed = grid, set[Position]()
    for change in changes:
        whole = whole.reaching([np.array(change.at)]) if change.is_cell else whole
        if (cell := whole.cell_at(np.array(change.at))) is not None:
            (removed.discard if change.is_cell else removed.add)(whole.board.cells[cell])
    if len(removed) == len(whole.board):
        raise BadInputError("the last cell cannot be removed")
    return whole.only(c for c, at in enumerate(whole.board.cells) if at not in removed) if removed else whole


def _on_outline(reading: Reading, grid: Grid) -> Reading:
    """To remove a cell settles a doubt about it."""
    if grid is reading.grid:
        return reading
    gone = {(cell,) for cell, at in enumerate(reading.grid.board.cells) if at not in grid.board.index}
    return on_grid(replace(reading, doubts=tuple(d for d in reading.doubts if d.cells not in gone)), grid)


def _corrected(
    rulebook: Rulebook,
    grid: Grid,
    puzzle: Puzzle,
    doubts: tuple[Doubt, ...],
    correction: MarkCorrection | RuleCorrection,
) -> tuple[Puzzle, tuple[Doubt, ...]]:
    """With the doubts that are left."""
    if isinstance(correction, RuleCorrection):
        return _with_rule(rulebook, puzzle, correction), tuple(
            d for d in doubts if d._rule != correction.rule
        )
    marks = _marks(rulebook, grid, puzzle, correction)
    looked_at = {frozenset(mark.place.cells) for mark in marks}
    puzzle = edited(puzzle, marks)
    with suppress(BadInputError):  # a rule may follow from the marks, as the highest number from regions
        puzzle = replace(puzzle, rules=rulebook.full_rules(puzzle))
    return puzzle, tuple(d for d in doubts if frozenset(d.cells) not in looked_at)


def _with_rule(rulebook: Rulebook, puzzle: Puzzle, correction: RuleCorrection) -> Puzzle:
    name, label = correction.rule, rule_label(correction.rule).lower()
    if name not in rulebook.settings:
        raise BadInputError(f"{rulebook.title} has no such rule")
    try:
        value = getattr(rules_from_json({name: correction.model_dump(mode="json")["value"]}), name)
    except BadInputError:
        raise BadInputError(f"the {label} must be a whole number, or be left empty") from None
    changed = replace(puzzle, rules=replace(puzzle.rules, **{name: value}))
    try:
        rulebook.settle(puzzle)
    except BadInputError:  # it is unfinished already, so the rule cannot be blamed
        return changed
    return rulebook.settle(changed)


def _marks(rulebook: Rulebook, grid: Grid, puzzle: Puzzle, correction: MarkCorrection) -> list[Mark]:
    kinds = rulebook.kinds_on(replace(puzzle, symbols=()))  # keys send numbers, whatever they show
    kind = kinds.get(correction.kind)
    if not kind or (kind.is_entry and genre_named(correction.genre).rulebook.style is not rulebook.style):
        raise BadInputError(f"{rulebook.title} has no such mark")
    place, word = _place(rulebook, grid, puzzle, correction), correction.word.strip().lower()
    marks = kind.corrected(place, word)
    for mark in marks:
        own = kinds[mark.kind]
        if not (own.allows(mark.value) or (mark.value is None and not isinstance(own, InCell))):
            raise BadInputError(f"“{correction.word[:20]}” cannot stand at {kind.name_of(place)}")
    return marks


def _place(rulebook: Rulebook, grid: Grid, puzzle: Puzzle, correction: MarkCorrection) -> Place:
    found = [grid.cell_at(np.array(anchor)) for anchor in correction.cells]
    cells = tuple(cell for cell in found if cell is not None)
    side = (
        side_called(puzzle.board, cells[0], correction.direction) if cells and correction.direction else None
    )
    if len(cells) < len(found) or (correction.direction and side is None):
        raise BadInputError("that place is not on the board")
    return Place(cells) if side is None else side_place(rulebook.across(puzzle), cells[0], side)
