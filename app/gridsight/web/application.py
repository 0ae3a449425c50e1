"""Puts the server together."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles

from gridsight.web import api, openapi
from gridsight.web.access import Access, Gate
from gridsight.web.job_queue import JobQueue
from gridsight.web.limits import Limits
from gridsight.web.page import routes as page
from gridsight.web.refusals import REFUSED, refusal

_STATIC = Path(__file__).with_name("static")


def application(access: Access, limits: Limits) -> FastAPI:
    queue = JobQueue(limits)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        queue.open()
        try:
            yield
        finally:
            queue.close()

    # FastAPI's own documentation pages load scripts from elsewhere.
    app = FastAPI(lifespan=lifespan, openapi_url=None, exception_handlers=dict.fromkeys(REFUSED, refusal))
    app.add_middleware(Gate, access)
    app.include_router(api.routes(queue, limits))
    app.include_router(page.routes(queue, limits, _STATIC / "samples"), include_in_schema=False)
    mimetypes.add_type("text/javascript", ".js")  # Windows may say text/plain, which browsers will not run
    app.mount("/static", StaticFiles(directory=_STATIC))

    @app.get("/openapi.json", include_in_schema=False)
    async def description() -> JSONResponse:
        return JSONResponse(openapi.description(app))

    @app.get("/manifest.webmanifest", include_in_schema=False)
    async def manifest() -> FileResponse:
        return FileResponse(_STATIC / "manifest.json", media_type="application/manifest+json")

    @app.get("/", include_in_schema=False)
    async def index() -> FileResponse:
        return FileResponse(_STATIC / "index.html")

    return app
