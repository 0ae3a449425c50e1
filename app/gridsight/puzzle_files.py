"""From a puzzle that came as a file, a link or a `Puzzle` to its result."""

from dataclasses import replace

from gridsight.corrections import corrected, unsettled
from gridsight.options import Options, Task, effort_of
from gridsight.register import genre_named
from gridsight.results.result import Result
from gridsight.results.verdicts import do_task
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.formats.items import Item
from gridsight_puzzles.outcome import Doubt
from gridsight_puzzles.provenance import noted, provenance_of
from gridsight_puzzles.puzzle import Puzzle, Rules
from gridsight_puzzles.rulebook import Rulebook
from gridsight_puzzles.wording import some_of

_VARIANT_SHARE = 0.3
"""Of the time limit, for each variant of the rules that is tried."""


def result_for(item: Item, blank: Result, task: Task, options: Options) -> Result:
    """The doubts that a file holds become the result's, but for those that the user's corrections settle."""
    if isinstance(item, BadInputError):
        raise item
    puzzle, unused = _without_unused_marks(genre_named(options.genre or item.genre).rulebook, item)
    doubts = (*provenance_of(puzzle).doubts, *unused)
    changed = corrected(noted(puzzle, doubts=(), status="") if puzzle._provenance else puzzle, options)
    blank = replace(blank, doubts=unsettled(doubts, puzzle.board, changed))
    return do_task(blank, _with_fitting_rules(puzzle, changed.puzzle, options), task, options)


def _without_unused_marks(rulebook: Rulebook, puzzle: Puzzle) -> tuple[Puzzle, tuple[Doubt, ...]]:
    """A file may hold marks that its genre does not use. They are left out, and that is a doubt."""
    own, doubts = {kind.name for kind in rulebook.kinds}, []
    for kind in sorted({mark.kind for mark in puzzle.marks} - own):
        named = {cell for mark in puzzle.marks if mark.kind == kind for cell in mark.place.cells}
        cells = tuple(sorted(named.intersection(range(len(puzzle.board)))))
        what = f"the {kind} marks at {some_of([puzzle.board.names[c] for c in cells], 4)}" if cells else kind
        message = f"{rulebook.title} does not use {what} in this file, so the puzzle was taken without them."
        doubts.append(Doubt(cells, message))
    return replace(puzzle, marks=tuple(mark for mark in puzzle.marks if mark.kind in own)), tuple(doubts)


def _with_fitting_rules(typed: Puzzle, settled: Puzzle, options: Options) -> Puzzle:
    """Where a file leaves the rules unsaid, takes the first variant with one solution, or else the usual."""
    genre = genre_named(settled.genre)
    variants = [replace(settled, rules=rules) for rules, _ in genre.rulebook.variants(settled)]
    if len(variants) < 2 or typed.rules != Rules() or options.rules:
        return settled
    effort = replace(effort_of(options), time_limit=_VARIANT_SHARE * options.time_limit, shrink_clash=False)
    return next(
        (each for each in variants if genre.solve(each, effort).verdict in ("solved", "timeout")), settled
    )
