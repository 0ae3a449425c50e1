"""The uploads that are held, and the sheets that have been read from them."""

import secrets
import sys
from collections.abc import Callable, Hashable
from functools import partial

from starlette.exceptions import HTTPException

from gridsight.inputs import Input
from gridsight.results.result import Result
from gridsight.web.job_queue import JobQueue
from gridsight.web.limits import Limits
from gridsight.web.page.cache import Cache
from gridsight.web.page.question import Question
from gridsight.web.page.sheets import Sheet, must_be_read_again, read_again, read_in_frame, read_sheet


class Library:
    def __init__(self, queue: JobQueue, limits: Limits) -> None:
        self._queue, self._cache = queue, Cache(limits.held_bytes, limits.held_seconds)

    def add(self, upload: Input) -> str:
        key = secrets.token_urlsafe(16)
        self._cache.put(key, upload, sys.getsizeof(upload.content))
        return key

    def upload(self, key: str) -> Input:
        upload: Input | None = self._cache.get(key)
        if not upload:
            raise HTTPException(410, "The picture is no longer in memory. Send it again.")
        return upload

    async def page(self, key: str, number: int) -> tuple[Result, ...]:
        """As it is read with no help."""
        return await self._results((key, number), partial(read_sheet, self.upload(key), number))

    async def find(self, key: str, question: Question) -> tuple[Result, int]:
        """The puzzle that the question is about, and how many there are on its page."""
        upload, results = self.upload(key), await self.page(key, question.page)
        number = min(question.puzzle, len(results))
        seen, place = results[number - 1], (key, question.page, number, question.frame)
        if question.frame:
            [seen] = await self._results(place, partial(read_in_frame, upload, question.page, question.frame))
        if must_be_read_again(seen, question):
            reading = partial(read_again, upload, seen, question)
            [seen] = await self._results(
                (*place, question.genre, question.reshaped, question.clue_like), reading
            )
        return seen, len(results)

    async def _results(self, key: Hashable, read: Callable[[], Sheet]) -> tuple[Result, ...]:
        sheet: Sheet | None = self._cache.get(key)
        if not sheet:
            sheet = await self._queue.run(read)
            self._cache.put(key, sheet, sheet.size)
        return sheet.results
