"""The arguments and flags that commands share, and the small languages of their values."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from gridsight.cli.pictures import ImageFormat
from gridsight.exporting.formats import Paper
from gridsight.options import Ocr, Options
from gridsight.register import GENRES, genre_named
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.formats.json_format import rules_from_json
from gridsight_solvers.effort import Engine

_READING, _SOLVING, _OUTPUT, _BATCH = "Reading", "Solving", "Output", "Many inputs"
_FRAMING = "When the grid is not found"


def _flag(panel: str, help: str, *names: str, metavar: str | None = None, least: int | None = None) -> object:
    return Option(*names, help=help, metavar=metavar, min=least, rich_help_panel=panel)


Inputs = Annotated[
    list[str],
    Argument(
        metavar="INPUT...",
        help="Pictures, PDFs, puzzle files, folders, links, one-line Sudokus, or - for standard input.",
    ),
]
GenreName = Annotated[
    str | None, _flag(_READING, f"Read as one of: {', '.join(GENRES)}.", "--genre", metavar="GENRE")
]
RuleList = Annotated[
    list[str] | None,
    _flag(
        _READING,
        "Set a rule: all_dots=false, box=2x3, move_limit=5, mines=99.",
        "--rule",
        metavar="KEY=VALUE",
    ),
]
CorrectionList = Annotated[
    list[str] | None,
    _flag(_READING, "Correct a reading: r3c5=7, r3c5=none, r1c1-r1c2=white.", "--set", metavar="CELL=VALUE"),
]
ClueLike = Annotated[
    str | None,
    _flag(
        _READING,
        "A cell that holds a clue, where clues and entries are confused.",
        "--clue-like",
        metavar="CELL",
    ),
]
PageList = Annotated[
    str | None, _flag(_READING, "Which pages to read: 1,4-6,10-.", "--pages", metavar="LIST")
]
PuzzleNumber = Annotated[
    int | None, _flag(_READING, "Take only the Nth puzzle of a page.", "--puzzle", metavar="N")
]
Crop = Annotated[
    str | None, _flag(_FRAMING, "Look only here, in pixels.", "--crop", metavar="LEFT,TOP,RIGHT,BOTTOM")
]
Turn = Annotated[
    int | None,
    _flag(_FRAMING, "The clockwise turn that puts it upright: 0, 90, 180, 270.", "--turn", metavar="DEGREES"),
]
Corners = Annotated[
    str | None,
    _flag(_FRAMING, "The four corners of a grid of squares, in pixels.", "--corners", metavar="X,Y,..."),
]
GridSize = Annotated[
    str | None, _flag(_FRAMING, "That grid's rows and columns: 9x9.", "--size", metavar="RxC")
]
Upright = Annotated[
    bool, _flag(_OUTPUT, "Turn the annotated picture so that it stands upright.", "--upright")
]
OcrChoice = Annotated[
    Ocr, _flag(_READING, "auto asks Tesseract, if installed, about unsure glyphs.", "--ocr")
]
TimeLimit = Annotated[float, _flag(_SOLVING, "For each puzzle.", "--time-limit", metavar="SECONDS")]
MaxSolutions = Annotated[
    int, _flag(_SOLVING, "List up to N solutions when there are several.", "--all", metavar="N")
]
EngineChoice = Annotated[Engine, _flag(_SOLVING, "KAMI's solver.", "--engine")]
Shortest = Annotated[
    bool, _flag(_SOLVING, "KAMI: spend the time limit on the shortest solution.", "--shortest")
]
Nudge = Annotated[bool, _flag(_OUTPUT, "Tell only where to look, and what to think of.", "--nudge")]
Output = Annotated[
    Path | None, _flag(_OUTPUT, "The file or folder to write to.", "-o", "--output", metavar="PATH")
]
AsJson = Annotated[bool, _flag(_OUTPUT, "Print one line of JSON for each puzzle.", "--json")]
NoImage = Annotated[bool, _flag(_OUTPUT, "Write no annotated picture.", "--no-image")]
ImageChoice = Annotated[
    ImageFormat,
    _flag(_OUTPUT, "Of the annotated picture. same keeps a photograph a small JPEG.", "--image-format"),
]
Steps = Annotated[
    bool, _flag(_OUTPUT, "KAMI: also write the board after each move, as a sheet and a GIF.", "--steps")
]
Graph = Annotated[Path | None, _flag(_OUTPUT, "KAMI: draw the region graph.", "--graph", metavar="FILE")]
Dimacs = Annotated[Path | None, _flag(_OUTPUT, "Write the SAT formula.", "--dimacs", metavar="FILE")]
Jobs = Annotated[
    int | None, _flag(_BATCH, "How many processes; by default, one a core.", "--jobs", metavar="N", least=1)
]
ReportFile = Annotated[
    Path | None,
    _flag(
        _BATCH, "Write a page that shows each picture beside what was read.", "--report", metavar="FILE.html"
    ),
]
SureOnly = Annotated[
    bool, _flag(_OUTPUT, "Leave out puzzles that have doubts, or no single solution.", "--sure-only")
]
PaperChoice = Annotated[Paper, _flag(_OUTPUT, "Of a PDF.", "--paper")]
PerPage = Annotated[
    int | None, _flag(_OUTPUT, "Puzzles on each page of a PDF: 1, 2, 4 or 6.", "--per-page", metavar="N")
]
SkipExisting = Annotated[
    bool, _flag(_BATCH, "Skip inputs whose annotated picture exists.", "--skip-existing")
]


def reading_options(
    genre: str | None,
    rules: list[str] | None,
    corrections: list[str] | None,
    pages: str | None,
    puzzle: int | None,
    ocr: Ocr,
    clue_like: str | None,
) -> Options:
    """Checks all that can be checked before any input is opened."""
    settings = {key.replace("-", "_"): _rule_value(value) for key, value in _pairs("--rule", rules).items()}
    rules_from_json(settings)
    if ocr == "tesseract":
        from gridsight_vision.networks import require_ocr

        require_ocr(ocr)
    return Options(
        genre=genre and genre_named(genre.lower()).rulebook.name,
        rules=settings,
        corrections=_pairs("--set", corrections),
        pages=_page_ranges(pages) if pages else None,
        puzzle=puzzle,
        ocr=ocr,
        clue_like=clue_like,
    )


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


@dataclass(frozen=True)
class _PageRanges:
    ranges: tuple[range, ...]

    def __contains__(self, page: object) -> bool:
        return any(page in pages for pages in self.ranges)


def _page_ranges(text: str) -> _PageRanges:
    ranges = []
    for part in text.replace(" ", "").split(","):
        found = re.fullmatch(r"(\d{1,9})(-(\d{0,9}))?", part)
        pages = found and range(int(found[1]), int((found[3] or 10**9) if found[2] else found[1]) + 1)
        if not pages or pages.start < 1:
            raise BadInputError(f"--pages takes numbers from 1 and ranges, such as 1,4-6,10-, not '{part}'")
        ranges.append(pages)
    return _PageRanges(tuple(ranges))
