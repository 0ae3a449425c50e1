"""The files and links that the page offers for a puzzle."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, cast

from gridsight import exporting
from gridsight.annotating import annotate
from gridsight.api import export
from gridsight.result import Result
from gridsight.web.footers import with_footer
from gridsight.web.page.answering import answer
from gridsight.web.page.question import Question
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.formats.json_format import Json
from gridsight_puzzles.puzzle import Puzzle, without_entries
from gridsight_vision.files.saving import encode


class Offer(NamedTuple):
    label: str
    note: str
    suffix: str


FILES = {
    "picture": Offer("Your picture", "With what you see drawn on it", ".jpg"),
    "pdf": Offer("PDF", "Redrawn, to print", ".pdf"),
    "png": Offer("PNG", "Redrawn, to share", ".png"),
    "svg": Offer("SVG", "Redrawn, to edit", ".svg"),
    "text": Offer("Text", "To read and type", ".txt"),
    "json": Offer("JSON", "For programs", ".json"),
}
SITES: dict[exporting.Format, str] = {"puzzlink": "puzz.link", "penpa": "Penpa+", "sudokuwiki": "SudokuWiki"}


def download(seen: Result, question: Question, format: str) -> bytes:
    """Redrawings show the answer only once the user has asked for it."""
    if format not in FILES:
        raise BadInputError(f"the format must be one of {', '.join(FILES)}")
    found = answer(seen, question)
    if format == "picture":
        return encode(with_footer(annotate([found.result], found.picture), [found.result]), "jpeg")
    result = replace(found.result, puzzle=found.printed)
    return export([result], cast(exporting.Format, format), solutions=question.task == "solve")


def links(puzzle: Puzzle) -> list[Json]:
    """A fresh game, on each site that can hold the puzzle."""
    found = []
    for format, site in SITES.items():
        with suppress(BadInputError):
            found.append({"site": site, "url": export([without_entries(puzzle)], format).decode().strip()})
    return found
