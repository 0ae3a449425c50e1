"""A sheet is one page of an upload, read once and kept small, so that later questions are quick."""

from dataclasses import dataclass, replace

from PIL import Image

from gridsight.inputs import Input
from gridsight.options import Options
from gridsight.pipeline import pages_of, usable
from gridsight.record import Sighting
from gridsight.register import genre_named
from gridsight.result import Result
from gridsight.web.limits import OCR
from gridsight_puzzles.errors import BadInputError
from gridsight_vision.files.saving import encode
from gridsight_vision.grid import Grid

_LONGEST_SIDE = 2800
"""A phone's screenshot stays as it is; a photograph keeps more detail than its screen can show."""
_BYTES_PER_CELL = 1000


@dataclass(frozen=True)
class Sheet:
    results: tuple[Result, ...]
    """Solved, in reading order. Each was seen on page 1 of the small copy."""
    size: int
    """Roughly how many bytes it takes."""

    def as_genre(self, genre: str, seen: Result) -> Result:
        """On a sheet that was read as `genre`, the puzzle in the place of `seen`."""
        for result in self.results:
            here, there = result._sighting, seen._sighting
            in_place = there is None or (here is not None and here.grid.overlaps(there.grid))
            if in_place and result.status != "no-puzzle":
                return result
        raise BadInputError(f"{genre_named(genre).rulebook.title} cannot be played on this grid")


def read_sheet(upload: Input, number: int, genre: str | None) -> Sheet:
    page = next(pages_of(upload, "solve", Options(genre=genre, pages={number}, ocr=OCR)), None)
    if not page:
        raise BadInputError(f"there is no page {number}")
    size = _BYTES_PER_CELL * sum(len(result.puzzle.board) for result in usable(page.results) if result.puzzle)
    if not (page.page and size):
        return Sheet(tuple(page.results), size)
    small = page.page.image
    small.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE), Image.Resampling.BICUBIC)
    jpeg = encode(small, "jpeg")
    copy = Input(upload.name, jpeg)
    return Sheet(tuple(_moved(result, copy, small.size) for result in page.results), size + len(jpeg))


def _moved(result: Result, copy: Input, size: tuple[int, int]) -> Result:
    if not (seen := result._sighting):
        return result
    polygons = (seen.grid.polygons + 0.5) * size / seen.size - 0.5
    sighting = Sighting(copy, size, Grid(seen.grid.board, polygons))
    return replace(result, page=1, _sighting=sighting)
