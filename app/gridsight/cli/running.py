"""Runs a command's jobs on as many processes as pay, behind a progress bar."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager

from gridsight.batches.jobs import Done, Job, run_jobs
from gridsight.cli import terminal
from gridsight.inputs import Input


@contextmanager
def running(jobs: list[Job], processes: int | None) -> Iterator[Iterator[tuple[Input, Iterator[Done]]]]:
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


def _counted(outputs: Iterable[list[Done]], advance: Callable[[], None]) -> Iterator[Done]:
    for pages in outputs:
        advance()
        yield from pages
