"""The routes that the page calls."""

import secrets
import sys
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import JSONResponse

from gridsight.inputs import Input
from gridsight.result import Result
from gridsight.web.job_queue import JobQueue
from gridsight.web.limits import Limits
from gridsight.web.page import downloads, menus, views
from gridsight.web.page.cache import Cache
from gridsight.web.page.question import Question
from gridsight.web.page.sheets import Sheet, read_sheet
from gridsight.web.replies import count_pages
from gridsight.web.uploads import receive_body, receive_upload

_QUESTION_BYTES = 500_000


class _Library:
    """The uploads that are held, and the sheets that have been read from them."""

    def __init__(self, queue: JobQueue, limits: Limits) -> None:
        self._queue, self._cache = queue, Cache(limits.held_bytes, limits.held_seconds)

    def add(self, upload: Input) -> str:
        key = secrets.token_urlsafe(16)
        self._cache.put(key, upload, sys.getsizeof(upload.content))
        return key

    async def find(self, key: str, question: Question) -> tuple[Result, int]:
        """The puzzle that the question is about, and how many there are on its page."""
        results = (await self._sheet(key, question.page, None)).results
        seen = results[min(question.puzzle, len(results)) - 1]
        if question.genre:
            seen = (await self._sheet(key, question.page, question.genre)).as_genre(question.genre, seen)
        return seen, len(results)

    async def _sheet(self, key: str, page: int, genre: str | None) -> Sheet:
        if not (upload := self._cache.get(key)):
            raise HTTPException(410, "The picture is no longer in memory. Send it again.")
        sheet: Sheet | None = self._cache.get((key, page, genre))
        if not sheet:
            sheet = await self._queue.run(read_sheet, upload, page, genre)
            self._cache.put((key, page, genre), sheet, sheet.size)
        return sheet


def routes(queue: JobQueue, limits: Limits, samples: Path) -> APIRouter:
    router, library = APIRouter(prefix="/page"), _Library(queue, limits)

    async def question_of(request: Request) -> Question:
        return Question.model_validate_json(
            await receive_body(request, _QUESTION_BYTES, limits.upload_seconds)
        )

    @router.get("/setup")
    async def setup() -> Response:
        return JSONResponse(menus.setup(limits, samples))

    @router.post("/uploads")
    async def upload(request: Request) -> Response:
        with queue.place():
            upload = await receive_upload(request, limits)
            pages = await queue.run(count_pages, upload, limits.pages)
        return JSONResponse({"key": library.add(upload), "pages": pages})

    @router.post("/uploads/{key}/view")
    async def view(request: Request, key: str) -> Response:
        with queue.place():
            question = await question_of(request)
            seen, count = await library.find(key, question)
            if not seen.puzzle:
                return JSONResponse({"count": 0, "result": seen.to_json()})
            return JSONResponse({"count": count, **await queue.run(views.view, seen, question)})

    @router.post("/uploads/{key}/download/{format}")
    async def download(request: Request, key: str, format: str) -> Response:
        with queue.place():
            question = await question_of(request)
            seen, _ = await library.find(key, question)
            content = await queue.run(downloads.download, seen, question, format)
        return Response(content, media_type="application/octet-stream")

    return router
