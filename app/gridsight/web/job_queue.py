"""Where requests queue for a worker process."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from importlib import import_module
from typing import ParamSpec, TypeVar

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request

from gridsight.batches.workers import Workers
from gridsight.web.limits import Limits, TooLargeError
from gridsight_puzzles.errors import BadInputError

Returned = TypeVar("Returned")
Arguments = ParamSpec("Arguments")

_GRACE = 1.0
"""Seconds that an abandoned job may run on. Most end by then, and a new worker takes as long to start."""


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
        self, job: Callable[Arguments, Returned], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Returned:
        future = self._workers.submit(job, *args, **kwargs)
        try:
            return await asyncio.wrap_future(future)
        except asyncio.CancelledError:
            asyncio.get_running_loop().call_later(_GRACE, self._workers.stop, future)
            raise
        except TimeoutError:
            seconds = self._limits.job_seconds
            raise TooLargeError(f"it was stopped after {seconds:g} s; send one puzzle at a time") from None
        except (BrokenExecutor, MemoryError):
            raise BadInputError("reading it crashed or ran out of memory; try a smaller copy") from None


async def unless_abandoned(request: Request, work: Awaitable[Returned]) -> Returned:
    """Cancels the work if the client goes away. The request's body must have been read."""

    async def gone() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    working, watching = asyncio.ensure_future(work), asyncio.create_task(gone())
    try:
        await asyncio.wait((working, watching), return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise ClientDisconnect
        return working.result()
    finally:
        working.cancel()
        watching.cancel()


def _warm_up() -> None:
    import_module("gridsight.pictures.picture_results")
