"""Worker processes that survive each other's crashes."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import (
    BrokenExecutor,
    CancelledError,
    Executor,
    Future,
    ProcessPoolExecutor,
    ThreadPoolExecutor,
)
from dataclasses import dataclass
from multiprocessing.connection import wait as ready
from typing import Any, ParamSpec, TypeVar
from weakref import WeakKeyDictionary

Returned = TypeVar("Returned")
Arguments = ParamSpec("Arguments")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@dataclass
class _Job:
    pool: ProcessPoolExecutor | None = None
    """While it runs."""
    is_stopped: bool = False


class Workers(Executor):
    """A process pool in which a crash fails only its own job: each process is a pool of one.

    A job that runs for more than `most_seconds` is killed, and fails with TimeoutError.
    """

    def __init__(self, count: int, most_seconds: float | None = None) -> None:
        self._most_seconds = most_seconds
        self._threads = ThreadPoolExecutor(count)
        self._pools: dict[int, ProcessPoolExecutor] = {}
        self._jobs: WeakKeyDictionary[Future[Any], _Job] = WeakKeyDictionary()
        self._starting = threading.Lock()
        """Held while a process may be starting, so that none starts unseen by `shutdown`."""
        self._is_stopped = False

    def submit(
        self, fn: Callable[Arguments, Returned], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Future[Returned]:
        job = _Job()

        def run() -> Returned:
            thread = threading.get_ident()
            try:
                with self._starting:
                    if self._is_stopped or job.is_stopped:
                        raise CancelledError
                    job.pool = self._live_pool(thread)
                    future = job.pool.submit(fn, *args, **kwargs)
                return future.result(self._most_seconds)
            except (BrokenExecutor, TimeoutError):
                _discard(self._pools.pop(thread))
                raise
            finally:
                with self._starting:
                    job.pool = None

        future = self._threads.submit(run)
        self._jobs[future] = job
        return future

    def stop(self, future: Future[Any]) -> None:
        """Stops one job, whether it waits or runs. One that has ended is left alone."""
        with self._starting:
            job = self._jobs[future]
            job.is_stopped = True
            if job.pool:
                _discard(job.pool)

    def _live_pool(self, thread: int) -> ProcessPoolExecutor:
        """A process that died while it was idle is replaced, so that the next job is not blamed."""
        if (pool := self._pools.get(thread)) and not _is_alive(pool):
            _discard(self._pools.pop(thread))
        if thread not in self._pools:
            self._pools[thread] = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _start_worker)
        return self._pools[thread]

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """With `cancel_futures`, jobs that have begun are stopped too."""
        with self._starting:
            self._is_stopped = cancel_futures
        self._threads.shutdown(wait and not cancel_futures, cancel_futures=cancel_futures)
        for pool in list(self._pools.values()):
            if cancel_futures:
                _kill(pool)
            pool.shutdown(wait)


def _is_alive(pool: ProcessPoolExecutor) -> bool:
    sentinels = [process.sentinel for process in list((pool._processes or {}).values())]
    return bool(sentinels) and not pool._broken and not ready(sentinels, 0)


def _discard(pool: ProcessPoolExecutor) -> None:
    _kill(pool)
    pool.shutdown(wait=False)


def _kill(pool: ProcessPoolExecutor) -> None:
    for process in list((pool._processes or {}).values()):  # Python 3.14 has kill_workers()
        process.kill()


def _start_worker() -> None:
    """The parent deals with Ctrl-C. The workers are the parallelism, so their libraries add no threads."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for library in ("OPENCV_FOR_THREADS_NUM", "OMP_THREAD_LIMIT", "OPENBLAS_NUM_THREADS"):
        os.environ.setdefault(library, "1")
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A parent that is killed outright cannot stop its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
