"""The public routes. Their paths, parameters and fields are a promise: docs/http.md lists them all."""

from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import JSONResponse

from gridsight.framing_words import framed
from gridsight.options import Options, Task
from gridsight.register import genre_named
from gridsight.web import replies
from gridsight.web.job_queue import JobQueue
from gridsight.web.limits import MAX_TIME_LIMIT, OCR, Limits
from gridsight.web.uploads import receive_upload


async def _options(
    genre: str | None = None,
    page: Annotated[int | None, Query(ge=1)] = None,
    time_limit: Annotated[float, Query(gt=0, le=MAX_TIME_LIMIT)] = Options.time_limit,
    crop: str | None = None,
    turn: int | None = None,
    corners: str | None = None,
    size: str | None = None,
) -> Options:
    options = Options(
        genre=genre_named(genre).rulebook.name if genre else None,
        pages={page} if page else None,
        time_limit=time_limit,
        ocr=OCR,
    )
    return framed(options, crop, turn, corners, size)


Asked = Annotated[Options, Depends(_options)]


def routes(queue: JobQueue, limits: Limits) -> APIRouter:
    router = APIRouter(prefix="/api/v1")

    @router.post("/{task}.{suffix}")
    async def picture(
        request: Request, task: Task, suffix: Literal["png", "jpg"], options: Asked, upright: bool = False
    ) -> Response:
        format: Literal["png", "jpeg"] = "png" if suffix == "png" else "jpeg"
        with queue.place():
            upload = await receive_upload(request, limits)
            reply = await queue.run(replies.as_picture, upload, task, options, format, upright, limits.pages)
        headers = {
            "Gridsight-Status": reply.status,
            "Gridsight-Doubts": str(reply.doubts),
            "Content-Disposition": f'inline; filename="gridsight-{task}.{suffix}"',
        }
        return Response(reply.picture, media_type=f"image/{format}", headers=headers)

    @router.post("/{task}")
    async def results(request: Request, task: Task, options: Asked) -> Response:
        with queue.place():
            upload = await receive_upload(request, limits)
            found = await queue.run(replies.as_json, upload, task, options, limits.pages)
        return JSONResponse({"results": found})

    return router
