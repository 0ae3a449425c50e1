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
from typing import ParamSpec, TypeVar

Done = TypeVar("Done")
Arguments = ParamSpec("Arguments")


class Workers(Executor):
    """A process pool in which a crash fails only its own job: each process is a pool of one.

    A job that runs for more than `most_seconds` is killed, and fails with TimeoutError.
    """

    def __init__(self, count: int, most_seconds: float | None = None) -> None:
        self._most_seconds = most_seconds
        self._threads = ThreadPoolExecutor(count)
        self._pools: dict[int, ProcessPoolExecutor] = {}
        self._starting = threading.Lock()
        """Held while a process may be starting, so that none starts unseen by `shutdown`."""
        self._is_stopped = False

    def submit(
        self, fn: Callable[Arguments, Done], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Future[Done]:
        def run() -> Done:
            thread = threading.get_ident()
            try:
                with self._starting:
                    if self._is_stopped:
                        raise CancelledError
                    if thread not in self._pools:
                        spawning = multiprocessing.get_context("spawn")
                        self._pools[thread] = ProcessPoolExecutor(1, spawning, _start_worker)
                    future = self._pools[thread].submit(fn, *args, **kwargs)
                return future.result(self._most_seconds)
            except (BrokenExecutor, TimeoutError):
                pool = self._pools.pop(thread)
                _kill(pool)
                pool.shutdown(wait=False)
                raise

        return self._threads.submit(run)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """With `cancel_futures`, jobs that have begun are stopped too."""
        with self._starting:
            self._is_stopped = cancel_futures
        self._threads.shutdown(wait and not cancel_futures, cancel_futures=cancel_futures)
        for pool in list(self._pools.values()):
            if cancel_futures:
                _kill(pool)
            pool.shutdown(wait)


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
