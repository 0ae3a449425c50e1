"""Writes puzzles in the formats that they can be kept, played or printed in."""

import json
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from gridsight.register import genre_named
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.formats import links
from gridsight_puzzles.formats.json_format import Json, to_json
from gridsight_puzzles.formats.text import to_text
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.rulebook import Rulebook

if TYPE_CHECKING:
    from gridsight_vision.printing.figure import Item

Format = Literal["json", "text", "svg", "png", "pdf", "puzzlink", "penpa"]
_Items = Sequence[tuple[Rulebook, Puzzle, Solution | None]]


class FileType(NamedTuple):
    suffix: str
    write: Callable[[_Items], bytes]


def export(puzzles: Sequence[tuple[Puzzle, Solution | None]], to: Format) -> bytes:
    """One file for all the puzzles, which are settled. What it cannot hold is refused by name."""
    if to not in FORMATS:
        raise BadInputError(f"the format must be one of {', '.join(FORMATS)}, not {to!r}")
    if not puzzles:
        raise BadInputError("there is no puzzle to export")
    return FORMATS[to].write([(genre_named(p.genre).rulebook, p, solution) for p, solution in puzzles])


def _json(items: _Items) -> bytes:
    """A line for each field of one puzzle, or for each puzzle of several."""
    puzzles: list[Json] = [
        to_json(puzzle, rulebook.settings)
        | ({"solution": rulebook.style_on(puzzle).to_json(solution)} if solution else {})
        for rulebook, puzzle, solution in items
    ]
    if len(puzzles) > 1:
        return ("[\n" + ",\n".join(map(json.dumps, puzzles)) + "\n]\n").encode()
    fields = (f'  "{key}": {json.dumps(value)}' for key, value in puzzles[0].items())
    return ("{\n" + ",\n".join(fields) + "\n}\n").encode()


def _text(items: _Items) -> bytes:
    return "\n".join(to_text(*item) for item in items).encode()


def _linker(link: Callable[[Rulebook, Puzzle], str]) -> Callable[[_Items], bytes]:
    def write(items: _Items) -> bytes:
        if any(solution for *_, solution in items):
            raise BadInputError("a link cannot hold a solution; export the puzzle alone")
        return "".join(f"{link(rulebook, puzzle)}\n" for rulebook, puzzle, _ in items).encode()

    return write


def _to_print(items: _Items) -> list["Item"]:
    from gridsight_vision.printing.figure import Item

    return [Item(*item) for item in items]


def _svg(items: _Items) -> bytes:
    from gridsight_vision.printing import pages, svg

    return svg.to_svg(pages.sheet(_to_print(items)))


def _png(items: _Items) -> bytes:
    from gridsight_vision.files.saving import encode
    from gridsight_vision.printing import pages, raster

    return encode(raster.to_image(pages.sheet(_to_print(items))), "png")


def _pdf(items: _Items) -> bytes:
    from gridsight_vision.printing import pages, vector_pdf

    return vector_pdf.to_pdf(pages.booklet(_to_print(items)))


FORMATS: dict[Format, FileType] = {
    "json": FileType(".json", _json),
    "text": FileType(".txt", _text),
    "svg": FileType(".svg", _svg),
    "png": FileType(".png", _png),
    "pdf": FileType(".pdf", _pdf),
    "puzzlink": FileType(".txt", _linker(links.puzzlink)),
    "penpa": FileType(".txt", _linker(links.penpa)),
}
