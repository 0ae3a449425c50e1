"""Runs jobs on any executor, in order, with a bounded number in hand."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from typing import ParamSpec, TypeVar

Job = TypeVar("Job")
Done = TypeVar("Done")
Arguments = ParamSpec("Arguments")


class NotStartedError(Exception):
    """The executor was broken before it was given this job."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Inline(Executor):
    """Runs each job at once, in this process."""

    def submit(
        self, fn: Callable[Arguments, Done], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Future[Done]:
        future: Future[Done] = Future()
        try:
            future.set_result(fn(*args, **kwargs))
        except Exception as error:
            future.set_exception(error)
        return future


def in_order(
    work: Callable[[Job], Done], jobs: Iterable[Job], executor: Executor, ahead: int
) -> Iterator[tuple[Job, Future[Done]]]:
    """Each job with its future, while up to `ahead` later ones are under way."""
    pending: deque[tuple[Job, Future[Done]]] = deque()
    try:
        for job in jobs:
            pending.append((job, _submitted(work, job, executor)))
            if len(pending) > ahead:
                yield pending.popleft()
        while pending:
            yield pending.popleft()
    finally:
        for _, future in pending:
            future.cancel()


def _submitted(work: Callable[[Job], Done], job: Job, executor: Executor) -> Future[Done]:
    try:
        return executor.submit(work, job)
    except BrokenExecutor:
        future: Future[Done] = Future()
        future.set_exception(NotStartedError())
        return future
