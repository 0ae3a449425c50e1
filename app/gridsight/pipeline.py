"""From an input to its results, page by page."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from gridsight.corrections import corrected, unsettled
from gridsight.inputs import Input
from gridsight.options import Options, Task, effort_of
from gridsight.record import Seconds
from gridsight.register import genre_named
from gridsight.result import Result
from gridsight.unused_marks import without_unused_marks
from gridsight.variants import with_fitting_rules
from gridsight.verdicts import nudged, result_of
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.formats.items import Item
from gridsight_puzzles.provenance import noted, provenance_of
from gridsight_puzzles.puzzle import Puzzle

if TYPE_CHECKING:
    from gridsight_vision.files.loading import Page


@dataclass(frozen=True)
class PageResults:
    """Of one page of a picture, or of one puzzle in a puzzle file, which has no `page`."""

    page: "Page | None"
    results: list[Result]

    @cached_property
    def titles(self) -> dict[int, str]:
        """The printed titles, by the result's index. Without `page`, the picture is opened again."""
        if not any(result._sighting and result.status != "no-puzzle" for result in self.results):
            return {}
        from gridsight.titles import titles_of

        return titles_of(self.results, self.page.image if self.page else None)


def pages_of(input: Input, task: Task, options: Options) -> Iterator[PageResults]:
    for read in _pages_of(input, task, options):
        yield replace(read, results=list(map(nudged, read.results))) if options.nudge else read


def _pages_of(input: Input, task: Task, options: Options) -> Iterator[PageResults]:
    if input.is_picture:
        from gridsight.picture_results import results_on

        started = time.perf_counter()
        for page in input.pages(options.pages):
            blank = Result(source=input.name, page=page.number, status="read")
            yield PageResults(page, results_on(page.image, input, blank, task, options, started))
            started = time.perf_counter()
        return
    items = input.puzzles(options.genre)
    for number, item in enumerate(items, 1):
        if options.pages is None or number in options.pages:
            blank = Result(source=input.name, page=number, status="read")
            try:
                result = _result_for(item, blank, task, options)
            except BadInputError as error:
                if len(items) == 1:
                    raise
                result = replace(blank, status="bad-input", message=str(error))
            yield PageResults(None, [result])


def _result_for(item: Item, blank: Result, task: Task, options: Options) -> Result:
    """The doubts that a file holds become the result's, but for those that the user's corrections settle."""
    if isinstance(item, BadInputError):
        raise item
    puzzle, unused = without_unused_marks(genre_named(options.genre or item.genre).rulebook, item)
    doubts = (*provenance_of(puzzle).doubts, *unused)
    changed = corrected(noted(puzzle, doubts=(), status="") if puzzle._provenance else puzzle, options)
    blank = replace(blank, doubts=unsettled(doubts, puzzle.board, changed))
    return do_task(blank, with_fitting_rules(puzzle, changed.puzzle, options), task, options)


def do_task(blank: Result, puzzle: Puzzle, task: Task, options: Options) -> Result:
    """Does the task on a settled puzzle whose clues are beyond doubt."""
    if task == "read":
        return replace(blank, puzzle=puzzle)
    started, effort = time.perf_counter(), effort_of(options)
    result = result_of(blank, puzzle, genre_named(puzzle.genre).solve(puzzle, effort), task, effort)
    return replace(result, seconds=Seconds(0.0, time.perf_counter() - started))


def usable(results: Iterable[Result]) -> list[Result]:
    """One input's results. If none is of any use, it raises."""
    kept = list(results)
    if all(result.status == "bad-input" for result in kept):
        raise BadInputError(kept[0].message)
    return kept


def worth_reporting(input: Input, results: Iterable[Result]) -> Iterator[Result]:
    """Of one input's results: covers and stray grids are mentioned only when there is nothing else."""
    held: list[Result] | None = []
    for result in results:
        if result.status != "no-puzzle" or result.doubts:
            held = None
            yield result
        elif held is not None:
            held.append(result)
    if held == []:
        yield Result(
            source=input.name, status="bad-input", message="it has none of the pages that were asked for"
        )
    yield from [result for result in held or () if result.puzzle] or (held or [])[:1]
