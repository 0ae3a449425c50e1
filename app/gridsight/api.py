"""The public functions."""

from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from pathlib import Path
from typing import Any

from gridsight.batches.folders import files_in
from gridsight.batches.jobs import jobs_for, run_jobs
from gridsight.corrections import corrected_puzzle
from gridsight.inputs import Input, Source, input_from
from gridsight.options import Format, Options, Paper, Task
from gridsight.pipeline import pages_of, usable, worth_reporting
from gridsight.results.result import Result
from gridsight_puzzles.puzzle import Puzzle

_DEFAULTS = Options()
_MOST_CHANNELS = 4


def solve(source: Source, options: Options = _DEFAULTS) -> list[Result]:
    """Solves each puzzle in a picture, a PDF, a puzzle file or a Puzzle. There is at least one result.

    Raises BadInputError for a source that cannot be used.
    """
    return _results(source, "solve", options)


def read(source: Source, options: Options = _DEFAULTS) -> list[Result]:
    """As `solve`, but stops at the likeliest reading of each puzzle."""
    return _results(source, "read", options)


def hint(source: Source, options: Options = _DEFAULTS) -> list[Result]:
    """As `solve`, but gives one next step in place of the solution, or the mistakes if there are any."""
    return _results(source, "hint", options)


def check(source: Source, options: Options = _DEFAULTS) -> list[Result]:
    """As `solve`, but reveals only which of the player's entries are mistakes."""
    return _results(source, "check", options)


def solve_many(
    sources: "Iterable[Source] | Source", options: Options = _DEFAULTS, *, executor: Executor | None = None
) -> Iterator[Result]:
    """Solves each source, a page to a job on `executor` or else in this process, and yields in input order.

    A folder stands for the files in it. A source that cannot be used gives a "bad-input" result.
    """
    jobs = (job for input in _inputs(sources) for job in jobs_for(input, "solve", options))
    for input, pages in run_jobs(jobs, executor):
        yield from worth_reporting(
            input, (result for page in pages for done in page for result in done.results)
        )


def export(
    items: Iterable[Result | Puzzle] | Result | Puzzle,
    to: Format,
    *,
    solutions: bool = False,
    clues_only: bool = False,
    sure_only: bool = False,
    paper: Paper = "a4",
    per_page: int | None = None,
) -> bytes:
    """Writes puzzles in another format. Results that hold no puzzle are passed over, unless all are such.

    With `solutions`, the answers of solved results are written too. `clues_only` drops a player's entries.
    `sure_only` drops the puzzles that have doubts, or no single solution. `paper` and `per_page` are a PDF's.
    """
    from gridsight.exporting.selection import Selection, export_results

    results = map(_as_result, [items] if isinstance(items, Result | Puzzle) else items)
    return export_results(results, Selection(to, solutions, clues_only, sure_only), paper, per_page)


def _as_result(item: Result | Puzzle) -> Result:
    if isinstance(item, Result):
        return item
    return Result(source="<puzzle>", status="read", puzzle=corrected_puzzle(item, _DEFAULTS))


def _inputs(sources: Any) -> Iterator[Input]:
    for input in map(input_from, [sources] if _is_one_source(sources) else sources):
        files = files_in(input.content) if isinstance(input.content, Path) else []
        yield from map(input_from, files) if files else [input]


def _is_one_source(sources: object) -> bool:
    """Strings, bytes, files and arrays can be iterated too. An array of more axes is a stack of pictures."""
    if shape := getattr(sources, "shape", None):
        return len(shape) == 2 or (len(shape) == 3 and shape[2] <= _MOST_CHANNELS)
    is_file = isinstance(sources, str | bytes | bytearray | memoryview) or hasattr(sources, "read")
    return is_file or not isinstance(sources, Iterable)


def _results(source: Source, task: Task, options: Options) -> list[Result]:
    input = input_from(source)
    pages = pages_of(input, task, options)
    return usable(worth_reporting(input, (result for page in pages for result in page.results)))
