"""What is written for a result: its annotated picture, and on request its moves, region graph and formula."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from gridsight.cli.files import names_a_file
from gridsight.inputs import Input
from gridsight.options import ImageFormat
from gridsight.pipeline import PageResults
from gridsight.register import genre_named
from gridsight.results.result import Result
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.rulebook import Rulebook

if TYPE_CHECKING:
    from gridsight_vision.files.overlays import Overlay
    from gridsight_vision.files.saving import PictureFormat

PDF = ".pdf"
FORMATS: "dict[str, PictureFormat]" = {".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".webp": "webp"}
SUFFIXES = (*FORMATS, PDF)

_SUFFIX_OF = {"png": ".png", "jpeg": ".jpg", "webp": ".webp"}
_SAME_AS = {"JPEG": "jpeg", "HEIF": "jpeg", "AVIF": "jpeg", "WEBP": "webp"}
"""The nearest that we write to each format for photographs. The others lose nothing, and nor does PNG."""


def suffix_for(input: Input, wanted: ImageFormat) -> str:
    """Of an input's annotated picture."""
    try:
        if input.is_document:
            return PDF
        return _SUFFIX_OF[_SAME_AS.get(input.kind or "", "png") if wanted == "same" else wanted]
    except BadInputError:
        return ".png"  # its job meets the same fault, and reports it


def drawn_page(suffix: str, is_upright: bool, read: PageResults) -> "bytes | Overlay | None":
    """A picture file, or what is to be laid over this page of a PDF. None where there is nothing to draw."""
    if not any(result.puzzle for result in read.results):
        return None
    from gridsight.results.annotating import annotate, upright
    from gridsight.results.footers import with_footer
    from gridsight_vision.files.saving import encode

    image, results = read.page.image if read.page else None, read.results
    if is_upright and image and suffix != PDF:
        image, results = upright(image, results)
    image = annotate(results, image)
    if suffix != PDF:
        has_words = any(result.hint or result.nudge for result in results)
        return encode(with_footer(image, results) if has_words else image, FORMATS[suffix])
    if not read.page:
        raise BadInputError(
            "a puzzle file has no pages to annotate; use: gridsight export --to pdf --solution"
        )
    from gridsight_vision.files.overlays import overlay_of

    return overlay_of(read.page, image)


@dataclass(frozen=True)
class Extras:
    steps: bool = False
    graph: Path | None = None
    dimacs: Path | None = None

    def __post_init__(self) -> None:
        if self.graph and not names_a_file(self.graph, FORMATS):
            raise BadInputError(f"--graph takes a picture's name, such as graph.png, not {self.graph}")

    def files(
        self, result: Result, beside: Callable[[str], Path], chosen: Callable[[Path], Path]
    ) -> Iterator[tuple[Path, bytes]]:
        """`beside` names a file after the input, and `chosen` makes sure of a name that the user gave."""
        if not (puzzle := result.puzzle) or not puzzle.genre:
            return
        genre = genre_named(puzzle.genre)
        if self.dimacs:
            yield chosen(self.dimacs), genre.solver.dimacs(genre.rulebook, puzzle).encode()
        if not (self.graph or self.steps) or not _is_of_moves(genre.rulebook):
            return
        if self.graph:
            yield chosen(self.graph), _region_graph(result, genre.rulebook, puzzle, self.graph)
        if self.steps and result.solution:
            for ending, data in _steps(result, puzzle, result.solution).items():
                yield beside(ending), data


def _is_of_moves(rulebook: Rulebook) -> bool:
    from gridsight_puzzles.answers.moves import Moves

    return rulebook.style is Moves


def _region_graph(result: Result, rulebook: Rulebook, puzzle: Puzzle, path: Path) -> bytes:
    from gridsight.results.annotating import backdrop
    from gridsight_vision.drawing.moves.region_graph import draw_region_graph
    from gridsight_vision.files.saving import encode

    image = draw_region_graph(rulebook, puzzle, *(backdrop(result) if result.centres else ()))
    return encode(image, FORMATS[path.suffix.lower()])


def _steps(result: Result, puzzle: Puzzle, solution: Solution) -> dict[str, bytes]:
    from gridsight.results.annotating import backdrop
    from gridsight_vision.drawing.moves.steps import step_frames, steps_gif, steps_sheet
    from gridsight_vision.files.saving import encode

    frames = step_frames(*backdrop(result), puzzle, solution.moves)
    return {
        ".steps.png": encode(steps_sheet(frames, puzzle, solution.moves)),
        ".steps.gif": steps_gif(frames),
    }
