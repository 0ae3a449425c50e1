"""From the values of a command's flags to its run."""

import json
import re
import sys
from collections.abc import Container
from typing import Any

from gridsight.options import Options, with_framing
from gridsight.register import genre_named
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.formats.json_format import rules_from_json


def run_command(name: Any, values: dict[str, Any]) -> int:
    """Returns the exit status. Each command loads only its own modules."""
    if name == "serve":
        from gridsight.web.serving import serve

        serve(values["port"], values["lan"], values["public_url"])
        return 0
    options = _options(values)
    if values["jobs"] is not None and values["jobs"] < 1:
        raise BadInputError(f"--jobs must be at least 1, not {values['jobs']}")
    if name == "export":
        from gridsight.cli.export_run import Export, run_export

        return run_export(values["inputs"], options, Export.of(values), values["jobs"])
    from gridsight.cli.task_run import Delivery, run_task

    return run_task(name, values["inputs"], options, Delivery.of(values), values["jobs"])


def _options(values: dict[str, Any]) -> Options:
    """Checks all that can be checked before any input is opened."""
    rules = {
        key.replace("-", "_"): _rule_value(text) for key, text in _pairs("--rule", values["rule"]).items()
    }
    rules_from_json(rules)
    if values["ocr"] == "tesseract":
        from gridsight_vision.networks import require_ocr

        require_ocr("tesseract")
    options = Options(
        genre=values["genre"] and genre_named(values["genre"].lower()).rulebook.name,
        rules=rules,
        corrections=_pairs("--set", values["set"]),
        pages=_PageRanges(values["pages"]) if values["pages"] else None,
        puzzle=values["puzzle"],
        time_limit=values["time_limit"],
        max_solutions=values.get("all", Options.max_solutions),
        ocr=values["ocr"],
        engine=values.get("engine", Options.engine),
        shortest=values.get("shortest", False),
        clue_like=values["clue_like"],
        nudge=values.get("nudge", False),
    )
    return with_framing(options, values["crop"], values["turn"], values["corners"], values["size"])


def _pairs(flag: str, items: list[str] | None) -> dict[str, str]:
    pairs = {}
    for item in items or ():
        key, equals, value = item.lower().partition("=")
        if not equals:
            raise BadInputError(f"{flag} takes NAME=VALUE, not '{item}'")
        pairs[key.strip()] = value.strip()
    return pairs


def _rule_value(text: str) -> object:
    if box := re.fullmatch(r"(\d{1,3})[x×,](\d{1,3})", text):
        return [int(box[1]), int(box[2])]
    try:
        return json.loads({"yes": "true", "no": "false", "none": "null"}.get(text, text))
    except (ValueError, RecursionError):
        return text


class _PageRanges(Container[int]):
    def __init__(self, text: str) -> None:
        self._ranges = [_page_range(part) for part in text.replace(" ", "").split(",")]

    def __contains__(self, page: object) -> bool:
        return any(page in pages for pages in self._ranges)


def _page_range(text: str) -> range:
    if found := re.fullmatch(r"(?P<first>\d{1,9})(?P<dash>-(?P<last>\d{0,9}))?", text):
        first = int(found["first"])
        last = int(found["last"] or sys.maxsize) if found["dash"] else first
        if 1 <= first <= last:
            return range(first, last + 1)
    raise BadInputError(f"--pages takes numbers from 1 and ranges, such as 1,4-6,10-, not '{text}'")
