"""The public routes. Their paths, parameters and fields are a promise: docs/http.md lists them all."""

from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import JSONResponse

from gridsight.options import Options, Task, with_framing
from gridsight.register import GENRES, genre_named
from gridsight.web import openapi, replies
from gridsight.web.job_queue import JobQueue, unless_abandoned
from gridsight.web.limits import MAX_TIME_LIMIT, OCR, Limits
from gridsight.web.uploads import receive_upload


async def _options(
    genre: Annotated[
        str | None, Query(description=f"Reads the input as one of: {', '.join(GENRES)}.")
    ] = None,
    page: Annotated[int | None, Query(description="Reads only this page.", ge=1)] = None,
    time_limit: Annotated[
        float, Query(description="Seconds of solving for each puzzle.", gt=0, le=MAX_TIME_LIMIT)
    ] = Options.time_limit,
    crop: Annotated[
        str | None, Query(description="Looks only within LEFT,TOP,RIGHT,BOTTOM, in pixels.")
    ] = None,
    turn: Annotated[
        int | None, Query(description="The clockwise turn that puts it upright: 0, 90, 180 or 270.")
    ] = None,
    corners: Annotated[
        str | None, Query(description="X,Y,X,Y,X,Y,X,Y of a grid of squares, in pixels.")
    ] = None,
    size: Annotated[str | None, Query(description="That grid's ROWSxCOLUMNS.")] = None,
) -> Options:
    options = Options(
        genre=genre_named(genre).rulebook.name if genre else None,
        pages={page} if page else None,
        time_limit=time_limit,
        ocr=OCR,
    )
    return with_framing(options, crop, turn, corners, size)


Asked = Annotated[Options, Depends(_options)]


def routes(queue: JobQueue, limits: Limits) -> APIRouter:
    router = APIRouter(prefix="/api/v1")

    @router.post("/{task}.{suffix}", **openapi.PICTURE)
    async def picture(
        request: Request,
        task: Task,
        suffix: Literal["png", "jpg"],
        options: Asked,
        upright: Annotated[
            bool, Query(description="Turns the picture so that its puzzle stands upright.")
        ] = False,
    ) -> Response:
        format: Literal["png", "jpeg"] = "png" if suffix == "png" else "jpeg"
        with queue.place():
            upload = await receive_upload(request, limits)
            work = queue.run(replies.as_picture, upload, task, options, format, upright, limits.pages)
            reply = await unless_abandoned(request, work)
        headers = {
            "Gridsight-Status": reply.status,
            "Gridsight-Doubts": str(reply.doubts),
            "Content-Disposition": f'inline; filename="gridsight-{task}.{suffix}"',
        }
        return Response(reply.picture, media_type=f"image/{format}", headers=headers)

    @router.post("/{task}", **openapi.RESULTS)
    async def results(request: Request, task: Task, options: Asked) -> Response:
        with queue.place():
            upload = await receive_upload(request, limits)
            work = queue.run(replies.as_json, upload, task, options, limits.pages)
            found = await unless_abandoned(request, work)
        return JSONResponse({"results": found})

    return router
