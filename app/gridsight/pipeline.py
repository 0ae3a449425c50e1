"""From an input to its results, page by page."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from gridsight.inputs import Input
from gridsight.options import Options, Task
from gridsight.puzzle_files import result_for
from gridsight.results.result import Result
from gridsight.results.verdicts import nudged
from gridsight_puzzles.errors import BadInputError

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
        from gridsight.pictures.titles import titles_of

        return titles_of(self.results, self.page.image if self.page else None)


def pages_of(input: Input, task: Task, options: Options) -> Iterator[PageResults]:
    for read in _pages_of(input, task, options):
        yield replace(read, results=list(map(nudged, read.results))) if options.nudge else read


def _pages_of(input: Input, task: Task, options: Options) -> Iterator[PageResults]:
    if input.is_picture:
        from gridsight.pictures.picture_results import results_on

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
                result = result_for(item, blank, task, options)
            except BadInputError as error:
                if len(items) == 1:
                    raise
                result = replace(blank, status="bad-input", message=str(error))
            yield PageResults(None, [result])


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
