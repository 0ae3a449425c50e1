"""Every way of saying no, as one kind of reply: a status, and a sentence that says what to try."""

import html
from collections.abc import Sequence
from typing import Any

from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, PlainTextResponse, Response

from gridsight.web.limits import TooLargeError
from gridsight.web.wording import sentence
from gridsight_puzzles.errors import BadInputError

REFUSED = (HTTPException, BadInputError, RequestValidationError, ValidationError, ClientDisconnect, Exception)
"""The errors to register `refusal` for. Starlette logs only those that reach the last."""

_SHOWN_AS_THEY_ARE = (".png", ".jpg")
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>gridsight</title>
<h1>gridsight</h1>
<h2>{message}</h2>
{way_on}
"""
"""It has no styles, since those need the token too."""
_TOKEN_FORM = """<form action="/">
<p><label>Or paste the address that it printed:<br><input name="token" size="30" required></label>
<p><button>Open</button>
</form>"""
_WAY_BACK = '<p><a href="/">Go to the start</a>'


async def refusal(request: Request, error: Exception) -> Response:
    """JSON, except where the reply goes straight to a person: in place of the page, or of a picture."""
    status, message = _explained(error)
    headers = error.headers if isinstance(error, HTTPException) else None
    path = request.scope["path"]
    if "text/html" in request.headers.get("accept", ""):
        way_on = _TOKEN_FORM if status == 401 else _WAY_BACK
        return HTMLResponse(_PAGE.format(message=html.escape(message), way_on=way_on), status, headers)
    if path == "/" or path.endswith(_SHOWN_AS_THEY_ARE):
        return PlainTextResponse(message + "\n", status, headers)
    return JSONResponse({"error": message}, status, headers)


def _explained(error: Exception) -> tuple[int, str]:
    match error:
        case HTTPException():
            return error.status_code, error.detail
        case BadInputError():
            return 413 if isinstance(error, TooLargeError) else 422, sentence(str(error))
        case RequestValidationError() | ValidationError():
            return 422, _first_complaint(error.errors())
        case ClientDisconnect():
            return 400, "The upload was cut short. Send it again."
    return 500, f"This met a fault in gridsight ({type(error).__name__}). Please report it, with the file."


def _first_complaint(complaints: Sequence[Any]) -> str:
    place, message = complaints[0]["loc"], complaints[0]["msg"]
    return sentence(f"{place[-1]!r}: {message}" if place else message)
