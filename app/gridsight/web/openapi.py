"""Describes the public routes in OpenAPI. They read and write their own bodies, so those are spelled out."""

from typing import Any, get_args

from fastapi import FastAPI, Response
from fastapi.openapi.utils import get_openapi

import gridsight
from gridsight.results.record import Status
from gridsight_puzzles.board import Tiling
from gridsight_puzzles.formats.json_format import Json


def _typed(*types: str, description: str = "") -> Json:
    return {"type": list(types) if types[1:] else types[0]} | (
        {"description": description} if description else {}
    )


def _list(item: Json) -> Json:
    return {"type": "array", "items": item}


def _object(required: str, **properties: Json) -> Json:
    return {"type": "object", "required": required.split(), "properties": properties}


def _ref(name: str) -> Json:
    return {"$ref": f"#/components/schemas/{name}"}


_WHOLE, _NUMBER, _TEXT, _FLAG = map(_typed, ("integer", "number", "string", "boolean"))
_CLUE, _VALUE = _typed("integer", "string", "null"), _typed("integer", "null")
_CELLS = _list(_typed("integer", description="An index into the puzzle's cells."))
_PIXEL = _list(_NUMBER) | {"description": "x and y, in pixels."}
_SIDE = _object("cells", cells=_CELLS, side=_WHOLE)
_STEP = _object("cells message", cells=_CELLS, message=_TEXT, rule=_TEXT, sides=_list(_SIDE), unit=_CELLS)

_SCHEMAS = {
    "Puzzle": _object(
        "format genre grid cells clues",
        format=_WHOLE,
        genre=_typed("string", "null", description="Null for a grid that fits no genre."),
        grid={"enum": get_args(Tiling)},
        cells=_list(_list(_WHOLE)),
        clues=_list(_CLUE),
        turned=_FLAG,
        edges=_list(_CELLS),
        entries=_list(_VALUE),
        dots=_list(_list(_typed("integer", "string"))),
        regions=_list(_WHOLE),
        palette=_list(_object("name rgb", name=_TEXT, rgb=_list(_WHOLE))),
        rules=_typed("object"),
        symbols=_list(_TEXT),
        marks=_list(_object("kind cells value", kind=_TEXT, cells=_CELLS, side=_WHOLE, value=_CLUE)),
    ),
    "Solution": _object(
        "",
        values=_list(_VALUE),
        symbols=_typed("object", description="The value of each letter."),
        code=_TEXT,
        moves=_list(_object("cell colour", cell=_WHOLE, colour=_WHOLE, tap=_PIXEL)),
        optimal=_FLAG,
        lines=_list(_CELLS),
        unique=_FLAG,
        guess=_object("cell safe", cell=_WHOLE, safe=_typed("number")),
    ),
    "Result": _object(
        "source page status doubts seconds",
        source=_TEXT,
        page=_WHOLE,
        status={"enum": get_args(Status)},
        message=_TEXT,
        puzzle=_ref("Puzzle"),
        centres=_list(_PIXEL),
        solution=_ref("Solution"),
        others=_list(_ref("Solution")),
        differences=_CELLS,
        clash=_CELLS,
        mistakes=_CELLS,
        wrong_sides=_list(_SIDE),
        hint=_object(
            "cells value because technique message",
            cells=_CELLS,
            value=_WHOLE,
            because=_CELLS,
            technique=_TEXT,
            message=_TEXT,
            sides=_list(_SIDE),
            steps=_list(_STEP),
            unit=_CELLS,
        ),
        nudge=_STEP,
        doubts=_list(_object("cells message", cells=_CELLS, message=_TEXT, seen=_CLUE, used=_CLUE))
        | {"description": "Empty means that the result can be relied on."},
        seconds=_object("read solve", read=_NUMBER, solve=_NUMBER),
    ),
}
_BYTES = {"schema": {"type": "string", "format": "binary"}}
_UPLOAD = {
    "description": "One picture, PDF or puzzle file, known by its content.",
    "required": True,
    "content": {
        "application/octet-stream": _BYTES,
        "multipart/form-data": {"schema": _object("file", file=_BYTES["schema"])},
    },
}
_REFUSALS = {
    401: "The token is missing or wrong.",
    403: "Host or Origin is not this server.",
    408: "The upload took too long.",
    413: "The file is too large, or is too much work.",
    422: "The file or a parameter cannot be used.",
    429: "The server is busy. Retry-After says how long to wait.",
    500: "A fault in gridsight.",
    503: "The server was stopped.",
}


def _route(name: str, summary: str, success: Json, refusal: Json) -> dict[str, Any]:
    refusals = {code: {"description": cause, "content": refusal} for code, cause in _REFUSALS.items()}
    return {
        "operation_id": name,
        "summary": summary,
        "response_class": Response,
        "responses": {200: success, **refusals},
        "openapi_extra": {"requestBody": _UPLOAD},
    }


RESULTS = _route(
    "results",
    "The results, as JSON",
    {
        "description": "The file was read. Look at each status and its doubts before relying on an answer.",
        "content": {"application/json": {"schema": _object("results", results=_list(_ref("Result")))}},
    },
    {"application/json": {"schema": _object("error", error=_TEXT)}},
)
PICTURE = _route(
    "picture",
    "The annotated picture",
    {
        "description": "The first page that holds a puzzle, with its results drawn on it.",
        "content": {"image/png": _BYTES, "image/jpeg": _BYTES},
        "headers": {"Gridsight-Status": {"schema": _TEXT}, "Gridsight-Doubts": {"schema": _WHOLE}},
    },
    {"text/plain": {"schema": _TEXT}},
)


def description(app: FastAPI) -> Json:
    tokens = {
        "bearer": {"type": "http", "scheme": "bearer"},
        "token": {"type": "apiKey", "in": "query", "name": "token"},
    }
    return get_openapi(title="gridsight", version=gridsight.__version__, routes=app.routes) | {
        "components": {"schemas": _SCHEMAS, "securitySchemes": tokens},
        "security": [{}, *({name: []} for name in tokens)],
    }
