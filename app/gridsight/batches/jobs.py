"""Many inputs, a page to a job, with results in input order. One bad input never stops the others."""

import itertools
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import BrokenExecutor, Executor, Future
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from gridsight.inputs import Input
from gridsight.options import Options, Task
from gridsight.pipeline import PageResults, pages_of
from gridsight.results.result import Result
from gridsight_puzzles.errors import BadInputError

_JOBS_AHEAD = 64
"""Enough to keep a cluster busy behind one slow page, and few enough to hold in memory."""

Maker = Callable[[PageResults], Any]
"""Makes a product of a page, such as its annotated picture."""


class Job(NamedTuple):
    input: Input
    task: Task
    options: Options
    page: int | None = None
    """Set when the input is a document that is shared out page by page."""
    makers: Mapping[str, Maker] = {}
    """Each runs in the worker on each page, while its picture is at hand."""


class DonePage(NamedTuple):
    """One page's results, and what each maker made of it, by name."""

    results: list[Result]
    products: Mapping[str, Any] = {}


def jobs_for(
    input: Input, task: Task, options: Options, makers: Mapping[str, Maker] | None = None
) -> list[Job]:
    try:
        count = input.count_pages()
    except BadInputError:
        count = 1  # its job meets the same fault, and reports it in its turn
    pages = [page for page in range(1, count + 1) if options.pages is None or page in options.pages]
    if count == 1 or not pages:
        return [Job(input, task, options, None, makers or {})]
    return [Job(input, task, options, page, makers or {}) for page in pages]


def run_jobs(
    jobs: Iterable[Job], executor: Executor | None
) -> Iterator[tuple[Input, Iterator[list[DonePage]]]]:
    """Each input, with what each of its jobs gave. Without an executor, they run in this process."""
    started = _submitted(jobs, executor) if executor else ((job, partial(_work, job)) for job in jobs)
    for input, group in itertools.groupby(started, key=lambda pair: pair[0].input):
        yield input, itertools.starmap(_collect, group)


class _NotStartedError(Exception):
    """The executor was broken before it was given this job."""


def _submitted(jobs: Iterable[Job], executor: Executor) -> Iterator[tuple[Job, Callable[[], list[DonePage]]]]:
    """Each job with a function that waits for it, while later ones are under way."""
    pending: deque[tuple[Job, Future[list[DonePage]]]] = deque()

    def oldest() -> tuple[Job, Callable[[], list[DonePage]]]:
        job, future = pending.popleft()
        return job, future.result

    try:
        for job in jobs:
            pending.append((job, _future_of(job, executor)))
            if len(pending) > _JOBS_AHEAD:
                yield oldest()
        while pending:
            yield oldest()
    finally:
        for _, future in pending:
            future.cancel()


def _future_of(job: Job, executor: Executor) -> Future[list[DonePage]]:
    try:
        return executor.submit(_work, job)
    except BrokenExecutor:
        future: Future[list[DonePage]] = Future()
        future.set_exception(_NotStartedError())
        return future


def _work(job: Job) -> list[DonePage]:
    options = replace(job.options, pages={job.page}) if job.page else job.options
    return [
        DonePage(page.results, {name: maker(page) for name, maker in job.makers.items()})
        for page in pages_of(job.input, job.task, options)
    ]


def _collect(job: Job, wait: Callable[[], list[DonePage]]) -> list[DonePage]:
    try:
        return wait()
    except BadInputError as error:
        message = str(error)
    except _NotStartedError:
        message = "it was not read, as a crash had broken the executor; give it to a new one"
    except (BrokenExecutor, MemoryError):
        message = "the process that was reading it crashed or ran out of memory; try a smaller copy"
    except Exception as error:
        message = f"it met a fault in gridsight ({type(error).__name__}: {error}); please report this"
    return [
        DonePage([Result(source=job.input.name, page=job.page or 1, status="bad-input", message=message)])
    ]
