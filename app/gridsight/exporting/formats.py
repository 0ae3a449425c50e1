"""Writes puzzles in the formats that they can be kept, played or printed in."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, get_args

from gridsight.options import Format, Paper
from gridsight.register import genre_named
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.formats.json_format import Json, to_json
from gridsight_puzzles.formats.json_provenance import provenance_to_json
from gridsight_puzzles.formats.sudoku.one_line import to_one_line, to_sudokuwiki
from gridsight_puzzles.formats.text import to_text
from gridsight_puzzles.formats.urls.writing import to_penpa, to_puzzlink, to_tatham
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.provenance import LeftOut
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.rulebook import Rulebook
from gridsight_puzzles.wording import listed

if TYPE_CHECKING:
    from gridsight_vision.printing.printout import Printable

PER_PAGE = (1, 2, 4, 6)

Exported = tuple[Puzzle, Solution | None]
"""A settled puzzle, with its answer if that is to be written too."""
_Items = Sequence[tuple[Rulebook, Puzzle, Solution | None]]


@dataclass(frozen=True)
class Booklet:
    """What only a PDF has."""

    paper: Paper = "a4"
    per_page: int | None = None
    """None is two, or one where they would be too small to write in."""
    left_out: Sequence[LeftOut] = ()

    def __post_init__(self) -> None:
        if self.paper not in get_args(Paper):
            raise BadInputError(f"the paper must be {' or '.join(get_args(Paper))}, not {self.paper!r}")
        if self.per_page not in (None, *PER_PAGE):
            raise BadInputError(
                f"a page holds {listed(map(str, PER_PAGE), 'or')} puzzles, not {self.per_page!r}"
            )


class FileType(NamedTuple):
    suffix: str
    write: Callable[[_Items, Booklet], bytes]
    is_drawing: bool = False
    has_notes: bool = True
    """Whether it holds a puzzle's title, source and doubts."""


_USUAL = Booklet()


def file_type(to: Format) -> FileType:
    if to not in FORMATS:
        raise BadInputError(f"the format must be one of {', '.join(FORMATS)}, not {to!r}")
    return FORMATS[to]


def export(puzzles: Sequence[Exported], to: Format, booklet: Booklet = _USUAL) -> bytes:
    """One file for all the puzzles. What it cannot hold is refused by name."""
    write = file_type(to).write
    if not puzzles:
        raise BadInputError("there is no puzzle to export")
    return write([(genre_named(p.genre).rulebook, p, solution) for p, solution in puzzles], booklet)


def check_fits(puzzle: Exported, to: Format) -> None:
    """Raises what `export` would for this puzzle, without the cost of drawing it."""
    if not file_type(to).is_drawing:
        export([puzzle], to)
        return
    from gridsight_vision.printing.printout import Printable, check_drawable

    check_drawable(Printable(genre_named(puzzle[0].genre).rulebook, *puzzle))


def _json(items: _Items, _: Booklet) -> bytes:
    """A line for each field of one puzzle, or for each puzzle of several."""
    puzzles: list[Json] = [
        to_json(puzzle, rulebook.settings)
        | provenance_to_json(puzzle)
        | ({"solution": rulebook.style_on(puzzle).to_json(solution)} if solution else {})
        for rulebook, puzzle, solution in items
    ]
    if len(puzzles) > 1:
        return ("[\n" + ",\n".join(map(json.dumps, puzzles)) + "\n]\n").encode()
    fields = (f'  "{key}": {json.dumps(value)}' for key, value in puzzles[0].items())
    return ("{\n" + ",\n".join(fields) + "\n}\n").encode()


def _text(items: _Items, _: Booklet) -> bytes:
    return "\n".join(to_text(*item) for item in items).encode()


def _on_lines(line: Callable[[Rulebook, Puzzle], str]) -> FileType:
    def write(items: _Items, _booklet: Booklet) -> bytes:
        if any(solution for *_, solution in items):
            raise BadInputError("a link or a line cannot hold a solution; export the puzzle alone")
        return "".join(f"{line(rulebook, puzzle)}\n" for rulebook, puzzle, _ in items).encode()

    return FileType(".txt", write, has_notes=False)


def _to_print(items: _Items) -> list["Printable"]:
    from gridsight_vision.printing.printout import Printable

    return [Printable(*item) for item in items]


def _svg(items: _Items, _: Booklet) -> bytes:
    from gridsight_vision.printing import pages, svg

    return svg.to_svg(pages.sheet(_to_print(items)))


def _png(items: _Items, _: Booklet) -> bytes:
    from gridsight_vision.files.saving import encode
    from gridsight_vision.printing import pages, raster

    return encode(raster.to_image(pages.sheet(_to_print(items))), "png")


def _pdf(items: _Items, booklet: Booklet) -> bytes:
    from gridsight_vision.printing import pages, vector_pdf

    return vector_pdf.to_pdf(
        pages.booklet(_to_print(items), booklet.paper, booklet.per_page, booklet.left_out)
    )


FORMATS: dict[Format, FileType] = {
    "json": FileType(".json", _json),
    "text": FileType(".txt", _text),
    "svg": FileType(".svg", _svg, is_drawing=True),
    "png": FileType(".png", _png, is_drawing=True),
    "pdf": FileType(".pdf", _pdf, is_drawing=True),
    "puzzlink": _on_lines(to_puzzlink),
    "penpa": _on_lines(to_penpa),
    "tatham": _on_lines(to_tatham),
    "line": _on_lines(to_one_line),
    "sudokuwiki": _on_lines(to_sudokuwiki),
}
