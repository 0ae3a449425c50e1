"""Where requests queue for a worker process."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from importlib import import_module
from typing import ParamSpec, TypeVar

from starlette.exceptions import HTTPException

from gridsight.web.limits import Limits, TooLargeError
from gridsight.workers import Workers
from gridsight_puzzles.errors import BadInputError

Done = TypeVar("Done")
Arguments = ParamSpec("Arguments")


class JobQueue:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._workers = Workers(limits.workers, limits.job_seconds)
        self._queued = 0

    def open(self) -> None:
        """Starts one worker now, so that the first picture does not wait for OpenCV to load."""
        self._workers.submit(_warm_up)

    def close(self) -> None:
        self._workers.shutdown(cancel_futures=True)

    @contextmanager
    def place(self) -> Iterator[None]:
        """A place in the queue. Take it before the upload is read, so that it bounds memory too."""
        if self._queued >= self._limits.queue:
            message = "The server is busy with other puzzles. Try again in a few seconds."
            raise HTTPException(429, message, {"Retry-After": "3"})
        self._queued += 1
        try:
            yield
        except asyncio.CancelledError:  # by Ctrl-C, which would otherwise end in a traceback
            raise HTTPException(503, "The server was stopped. Start it again.") from None
        finally:
            self._queued -= 1

    async def run(
        self, job: Callable[Arguments, Done], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Done:
        try:
            return await asyncio.wrap_future(self._workers.submit(job, *args, **kwargs))
        except TimeoutError:
            seconds = self._limits.job_seconds
            raise TooLargeError(f"it was stopped after {seconds:g} s; send one puzzle at a time") from None
        except (BrokenExecutor, MemoryError):
            raise BadInputError("reading it crashed or ran out of memory; try a smaller copy") from None


def _warm_up() -> None:
    import_module("gridsight.picture_results")
