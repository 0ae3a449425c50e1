"""Runs a command's jobs on as many processes as pay, behind a progress bar, and gathers its --report."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from gridsight.batches.jobs import DonePage, Job, Maker, run_jobs
from gridsight.cli import terminal
from gridsight.cli.files import Names, write
from gridsight.cli.summary import Summary
from gridsight.inputs import Input
from gridsight.options import Options
from gridsight.pipeline import PageResults
from gridsight_puzzles.errors import BadInputError


@contextmanager
def running(jobs: list[Job], processes: int | None) -> Iterator[Iterator[tuple[Input, Iterator[DonePage]]]]:
    """Each input with its pages. Leaving early, as Ctrl-C does, stops the workers at once."""
    executor = _executor(len(jobs), processes)
    try:
        with terminal.progress(len(jobs)) as advance:
            yield ((input, _counted(outputs, advance)) for input, outputs in run_jobs(jobs, executor))
    finally:
        if executor:
            executor.shutdown(cancel_futures=True)


def _executor(jobs: int, processes: int | None) -> Executor | None:
    if jobs <= 1:
        return None
    from gridsight.batches.workers import Workers, cores

    count = min(processes or cores(), jobs)
    return Workers(count) if count > 1 else None


def _counted(outputs: Iterable[list[DonePage]], advance: Callable[[], None]) -> Iterator[DonePage]:
    for pages in outputs:
        advance()
        yield from pages


if TYPE_CHECKING:
    from gridsight.report.cards import Card


class Report:
    """Gathers a card for each result, if it has a path. `command` is the words before an input."""

    def __init__(self, path: Path | None, command: tuple[str, ...], options: Options, names: Names) -> None:
        if path and (path.suffix.lower() not in (".html", ".htm") or path.is_dir()):
            raise BadInputError(f"--report takes a page's name, such as report.html, not {path}")
        self._path = path and names.chosen(path)
        self._cards: list[Card] = []
        self.makers: dict[str, Maker] = {}
        if path:
            from gridsight.report.cards import cards_on

            self.makers["cards"] = partial(cards_on, command, options)

    def noting(self, pages: Iterable[DonePage]) -> Iterator[DonePage]:
        for page in pages:
            if self._path:  # a page that failed has made no cards
                self._cards += page.products.get("cards") or self.makers["cards"](
                    PageResults(None, page.results)
                )
            yield page

    def write(self, summary: Summary, skipped: int = 0) -> None:
        if self._path:
            from gridsight.report.page import to_html

            with summary.failures_of("the report"):
                write(self._path, to_html(self._cards, skipped))
