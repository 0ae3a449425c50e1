"""The uploads that are held, and the pages that have been read from them."""

import secrets
import sys
from collections.abc import Callable, Hashable
from functools import partial

from starlette.exceptions import HTTPException

from gridsight.inputs import Input
from gridsight.results.result import Result
from gridsight.web.job_queue import JobQueue
from gridsight.web.limits import Limits
from gridsight.web.page import downloads
from gridsight.web.page.cache import Cache
from gridsight.web.page.downloads import Asked
from gridsight.web.page.question import Order, Question
from gridsight.web.page.reading import KeptPage, must_be_read_again, read_again, read_in_frame, read_page
from gridsight.web.replies import count_pages
from gridsight_puzzles.errors import BadInputError


class Library:
    def __init__(self, queue: JobQueue, limits: Limits) -> None:
        self._queue, self._cache = queue, Cache(limits.held_bytes, limits.held_seconds)
        self._most_pages = limits.pages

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
        return await self._results((key, number), partial(read_page, self.upload(key), number))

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

    async def download(self, key: str, order: Order) -> bytes:
        """Each job is one page, so that a long book keeps within the time that a job has."""
        run = self._queue.run
        if order.is_whole:
            count = await run(count_pages, self.upload(key), self._most_pages)
            pages = [page for n in range(1, count + 1) if (page := await self._puzzles_on(key, n, order))]
        else:
            seen, _ = await self.find(key, order.questions[0])
            pages = [[Asked(seen, order.questions[0])]]
        if not pages:
            raise BadInputError("there is no puzzle to save")
        if order.format != "picture":
            results = [
                each for page in pages for each in await run(downloads.to_export, page, order.contents)
            ]
            return await run(downloads.exported, results, order.format, order.contents)
        if not order.is_whole:
            return await run(downloads.annotated_picture, pages[0][0], order.contents)
        drawn = [await run(downloads.annotated_page, page, order.contents) for page in pages]
        return await run(downloads.joined, drawn)

    async def _puzzles_on(self, key: str, page: int, order: Order) -> list[Asked]:
        visited = {(question.page, question.puzzle): question for question in reversed(order.questions)}
        puzzles = []
        for number in range(1, len(await self.page(key, page)) + 1):
            question = visited.get((page, number)) or Question(page=page, puzzle=number)
            seen, _ = await self.find(key, question)
            if seen.status != "no-puzzle":
                puzzles.append(Asked(seen, question))
        return puzzles

    async def _results(self, key: Hashable, read: Callable[[], KeptPage]) -> tuple[Result, ...]:
        kept: KeptPage | None = self._cache.get(key)
        if not kept:
            kept = await self._queue.run(read)
            self._cache.put(key, kept, kept.size)
        return kept.results
