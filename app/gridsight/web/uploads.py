"""Receives a request's file into memory, never onto the disk."""

import asyncio
import math

from python_multipart.multipart import Field, File, create_form_parser
from starlette.exceptions import HTTPException
from starlette.requests import Request

from gridsight.inputs import Input
from gridsight.web.limits import Limits, TooLargeError
from gridsight_puzzles.errors import BadInputError

_UNNAMED = "upload"
_SHARED_TEXT = "shared.txt"
_LONGEST_NAME = 120
_MOST_PARTS = 16


async def receive_upload(request: Request, limits: Limits) -> Input:
    """The file is the whole body, or the one file of a multipart form."""
    body = await receive_body(request, limits.upload_bytes, limits.upload_seconds)
    content_type = request.headers.get("content-type", "")
    if not content_type.lower().startswith("multipart/form-data"):
        return Input(_UNNAMED, body)
    files, _ = await asyncio.to_thread(_form, body, content_type)
    if len(files) != 1:
        raise BadInputError(f"the form holds {len(files)} files; send one")
    return files[0]


async def receive_share(request: Request, limits: Limits) -> list[Input]:
    """The files of a form. Without any, its text, which may be a puzzle or a link."""
    body = await receive_body(request, limits.upload_bytes, limits.upload_seconds)
    files, texts = await asyncio.to_thread(_form, body, request.headers.get("content-type", ""))
    shared = [file for file in files if file.content] or [Input(_SHARED_TEXT, text) for text in texts[-1:]]
    if not shared:
        raise BadInputError("nothing was shared; share a picture, a PDF, a puzzle's text or its link")
    return shared


async def receive_body(request: Request, most_bytes: int, most_seconds: float) -> bytes:
    too_large = TooLargeError(f"it is over the limit of {most_bytes / 1e6:g} MB; send a smaller copy")
    if int(request.headers.get("content-length", 0)) > most_bytes:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(most_seconds):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most_bytes:
                    raise too_large
    except TimeoutError:
        raise HTTPException(408, "The upload took too long. Try a smaller copy.") from None
    return bytes(body)


def _form(body: bytes, content_type: str) -> tuple[list[Input], list[bytes]]:
    """Its files, and its fields that hold text. Starlette's parser would spool a large file to the disk."""
    files: list[File] = []
    texts: list[bytes] = []
    parts = iter(range(_MOST_PARTS))

    def take(part: object) -> None:
        if next(parts, None) is None:
            raise ValueError("too many parts")
        if isinstance(part, File):
            files.append(part)
        elif isinstance(part, Field) and part.value and part.value.strip():
            texts.append(part.value)

    try:
        headers = {"Content-Type": content_type.encode("latin-1")}
        parser = create_form_parser(headers, take, take, {"MAX_MEMORY_FILE_SIZE": math.inf})
        parser.write(body)
        parser.finalize()
    except ValueError:
        raise BadInputError("the form cannot be read; send the file as the request's whole body") from None
    return list(map(_input, files)), texts


def _input(part: File) -> Input:
    with part.file_object as file:
        file.seek(0)
        return Input(_plain_name(part.file_name or b""), file.read())


def _plain_name(name: bytes) -> str:
    last = name.decode(errors="replace").replace("\\", "/").rpartition("/")[2]
    return "".join(filter(str.isprintable, last))[:_LONGEST_NAME] or _UNNAMED
