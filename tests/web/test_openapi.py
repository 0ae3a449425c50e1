"""The description of the public routes is true of them."""

import pytest
from fastapi.openapi.models import OpenAPI

from gridsight.register import RULEBOOKS
from support.uploads import CLASHING, SAMPLES, picture, saved

TYPES = {"integer": int, "number": int | float, "string": str, "boolean": bool, "array": list, "object": dict}
TYPES["null"] = type(None)
FILES = [*SAMPLES.glob("*.json"), *(SAMPLES.parent / "tests/puzzles/format2").glob("*.json")]


@pytest.fixture(scope="module")
def described(client):
    return client.get("/openapi.json").raise_for_status().json()


def check(value, schema, described):
    """Stricter than JSON Schema: a field that is not described is a fault."""
    if "$ref" in schema:
        schema = described["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
    if "enum" in schema:
        assert value in schema["enum"]
        return
    types = schema["type"] if isinstance(schema["type"], list) else [schema["type"]]
    assert any(isinstance(value, TYPES[name]) for name in types), (value, schema)
    for item in value if "items" in schema else ():
        check(item, schema["items"], described)
    if "properties" in schema:
        assert set(schema["required"]) <= value.keys() <= schema["properties"].keys()
        for name, item in value.items():
            check(item, schema["properties"][name], described)


def test_it_is_openapi_and_holds_only_the_public_routes(described):
    OpenAPI.model_validate(described)
    assert described["paths"].keys() == {"/api/v1/{task}", "/api/v1/{task}.{suffix}"}
    parameters = {each["name"]: each for each in described["paths"]["/api/v1/{task}"]["post"]["parameters"]}
    assert parameters.keys() >= {"task", "genre", "page", "time_limit", "crop", "turn", "corners", "size"}
    assert all(genre in parameters["genre"]["description"] for genre in RULEBOOKS)


@pytest.mark.parametrize("task", ["solve", "hint"])
def test_replies_are_as_described(client, described, task):
    replies = described["paths"]["/api/v1/{task}"]["post"]["responses"]
    small = [path.read_bytes() for path in FILES if "booklet" not in path.name]
    for data in (b"", saved(picture(CLASHING)), *small):
        reply = client.post(f"/api/v1/{task}", content=data)
        check(
            reply.json(), replies[str(reply.status_code)]["content"]["application/json"]["schema"], described
        )
