"""The routes that the page calls."""

from pathlib import Path
from typing import Annotated, TypeVar
from urllib.parse import quote

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import JSONResponse, RedirectResponse
from pydantic import BaseModel

from gridsight.options import MOST_ROWS
from gridsight.web.job_queue import JobQueue, unless_abandoned
from gridsight.web.limits import Limits
from gridsight.web.page import menus, reading, views
from gridsight.web.page.library import Library
from gridsight.web.page.question import Order, Question
from gridsight.web.replies import count_pages
from gridsight.web.uploads import receive_body, receive_share, receive_upload
from gridsight_puzzles.formats.json_format import Json

_QUESTION_BYTES = 2_000_000
_BYTES = "application/octet-stream"
_Count = Annotated[int, Query(ge=1, le=MOST_ROWS)]
Body = TypeVar("Body", bound=BaseModel)


def routes(queue: JobQueue, limits: Limits, samples: Path) -> APIRouter:
    router, library = APIRouter(prefix="/page"), Library(queue, limits)

    @router.get("/setup")
    async def setup() -> Response:
        return JSONResponse(menus.setup(limits, samples))

    @router.get("/empty")
    async def empty(genre: str, rows: _Count, cols: _Count) -> Response:
        with queue.place():
            return JSONResponse(await queue.run(menus.empty_puzzle, genre, rows, cols))

    @router.post("/uploads")
    async def upload(request: Request) -> Response:
        with queue.place():
            upload = await receive_upload(request, limits)
            pages = await unless_abandoned(request, queue.run(count_pages, upload, limits.pages))
        return JSONResponse({"key": library.add(upload), "pages": pages})

    @router.post("/share")
    async def share(request: Request) -> Response:
        """The page fetches what was shared, keeps it on the device, and opens it like any file."""
        with queue.place():
            keys = [library.add(upload) for upload in await receive_share(request, limits)]
        return RedirectResponse(f"/#shared={','.join(keys)}", 303)

    @router.get("/uploads/{key}")
    async def shared(key: str) -> Response:
        upload = library.upload(key)
        return Response(upload.file, media_type=_BYTES, headers={"Gridsight-Name": quote(upload.name)})

    router.include_router(_questions(queue, limits, library))
    return router


def _questions(queue: JobQueue, limits: Limits, library: Library) -> APIRouter:
    router = APIRouter(prefix="/uploads/{key}")

    async def body_of(request: Request, model: type[Body]) -> Body:
        return model.model_validate_json(await receive_body(request, _QUESTION_BYTES, limits.upload_seconds))

    async def view_of(key: str, question: Question) -> Json:
        seen, count = await library.find(key, question)
        return {"count": count} | (
            await queue.run(views.view, seen, question) if seen.puzzle else views.no_grid(seen)
        )

    @router.post("/view")
    async def view(request: Request, key: str) -> Response:
        with queue.place():
            question = await body_of(request, Question)
            return JSONResponse(await unless_abandoned(request, view_of(key, question)))

    @router.post("/picture")
    async def picture(request: Request, key: str) -> Response:
        with queue.place():
            question = await body_of(request, Question)
            work = queue.run(reading.small_picture, library.upload(key), question.page)
            return Response(await unless_abandoned(request, work), media_type="image/jpeg")

    @router.post("/download")
    async def download(request: Request, key: str) -> Response:
        with queue.place():
            order = await body_of(request, Order)
            work = library.download(key, order)
            return Response(await unless_abandoned(request, work), media_type=_BYTES)

    return router
