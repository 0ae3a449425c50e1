"""The files and links that the page offers. They are made in worker processes."""

import io
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from PIL.Image import Image

from gridsight.api import export
from gridsight.options import Format
from gridsight.results.annotating import annotate, backdrop, upright
from gridsight.results.footers import with_footer
from gridsight.results.result import Result
from gridsight.web.page.answering import answer, result_for
from gridsight.web.page.question import Question
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.formats.json_format import Json
from gridsight_puzzles.provenance import noted
from gridsight_puzzles.puzzle import Puzzle, without_entries
from gridsight_vision.files.saving import encode


class Offer(NamedTuple):
    label: str
    note: str
    suffix: str
    whole: str = ""
    """The suffix of a file that holds a whole booklet, if it can."""


class Asked(NamedTuple):
    seen: Result
    question: Question


FILES = {
    "picture": Offer("Your picture", "With the result drawn on it", ".jpg", ".pdf"),
    "pdf": Offer("PDF", "Redrawn, to print", ".pdf", ".pdf"),
    "png": Offer("PNG", "Redrawn, to share", ".png"),
    "svg": Offer("SVG", "Redrawn, to edit", ".svg"),
    "text": Offer("Text", "To read and type", ".txt", ".txt"),
    "json": Offer("JSON", "For programs", ".json", ".json"),
}
SITES: dict[Format, str] = {
    "puzzlink": "puzz.link",
    "penpa": "Penpa+",
    "tatham": "Simon Tatham",
    "sudokuwiki": "SudokuWiki",
}
_PAGE_INCHES = 11.7
"""The longer side of A4."""


def annotated_picture(asked: Asked, contents: str) -> bytes:
    """With its words under it. A hint that the page shows goes with the user's entries."""
    seen, question = asked
    is_hint = (question.task, contents) == ("hint", "entries")
    found = answer(seen, question if is_hint else _for_saving(question, contents))
    return encode(_drawn([found.result], found.picture), "jpeg")


def annotated_page(page: Sequence[Asked], contents: str) -> bytes:
    """A PDF of one page, with all its puzzles' results."""
    results = [result_for(seen, _for_saving(question, contents))[1] for seen, question in page]
    image, results = upright(backdrop(results[0])[0], results)
    image = _drawn(results, image if results[0]._sighting else None)
    image.save(file := io.BytesIO(), "PDF", resolution=max(image.size) / _PAGE_INCHES, quality=88)
    return file.getvalue()


def _drawn(results: Sequence[Result], image: Image | None) -> Image:
    """A puzzle that was only read would be covered with its cells' names."""
    plain = [replace(result, status="solved") if result.status == "read" else result for result in results]
    return with_footer(annotate(plain, image), plain)


def joined(pages: Sequence[bytes]) -> bytes:
    from pypdf import PdfWriter

    writer = PdfWriter()
    for page in pages:
        writer.append(io.BytesIO(page))
    writer.write(file := io.BytesIO())
    return file.getvalue()


def to_export(page: Sequence[Asked], contents: str) -> list[Result]:
    """Each with its source, since the small copy that it was seen on has no pages."""
    results = []
    for seen, question in page:
        edited, result = result_for(seen, _for_saving(question, contents))
        if edited.flaw:
            raise BadInputError(f"the puzzle on page {question.page} is not finished. {edited.flaw}")
        puzzle = (
            noted(edited.puzzle, file=seen.source, page=question.page) if seen._sighting else edited.puzzle
        )
        results.append(replace(result, puzzle=puzzle, page=question.page, _sighting=None))
    return results


def exported(results: Sequence[Result], format: Format, contents: str) -> bytes:
    return export(results, format, solutions=contents == "answers", clues_only=contents == "clues")


def _for_saving(question: Question, contents: str) -> Question:
    task = {"answers": "solve", "entries": "check"}.get(contents)
    return question.model_copy(update={"task": task, "is_hurried": False})


def links(puzzle: Puzzle) -> list[Json]:
    """A fresh game, on each site that can hold the puzzle."""
    found = []
    for format, site in SITES.items():
        with suppress(BadInputError):
            found.append({"site": site, "url": export([without_entries(puzzle)], format).decode().strip()})
    return found
