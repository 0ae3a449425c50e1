"""Reads a page of an upload. What is read is kept with a small copy of the page, for later questions."""

import time
from dataclasses import dataclass, replace

import numpy as np
from PIL import Image

from gridsight.inputs import Input
from gridsight.options import Options
from gridsight.pictures.picture_results import results_on
from gridsight.pipeline import pages_of
from gridsight.register import genre_named
from gridsight.results.result import Result
from gridsight.web.limits import OCR
from gridsight.web.page.editing import reshaped
from gridsight.web.page.question import Frame, Question
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.provenance import noted, provenance_of
from gridsight_vision.files.saving import encode
from gridsight_vision.grid import Grid

_LONGEST_SIDE = 2800
"""A phone's screenshot stays as it is; a photograph keeps more detail than its screen can show."""
_BYTES_PER_CELL = 1000


@dataclass(frozen=True)
class KeptPage:
    results: tuple[Result, ...]
    """Solved, in reading order. Each was seen on page 1 of the small copy."""
    size: int
    """Roughly how many bytes it takes."""


def read_page(upload: Input, number: int) -> KeptPage:
    page = next(pages_of(upload, "solve", Options(pages={number}, ocr=OCR)), None)
    if not page:
        raise BadInputError(f"there is no page {number}")
    results = [_titled(result, page.titles.get(index, "")) for index, result in enumerate(page.results)]
    return _kept(upload, page.page.image if page.page else None, results)


def read_in_frame(upload: Input, number: int, frame: Frame) -> KeptPage:
    image = _page(upload, number)
    corners = np.multiply(frame.corners, image.size)
    options = Options(ocr=OCR, turn=frame.turn)
    if frame.size:
        options = replace(options, corners=(corners - 0.5).tolist(), size=frame.size)
    elif np.ptp(corners, axis=0).all():
        options = replace(options, crop=(*corners.min(axis=0), *corners.max(axis=0)))
    return _kept(upload, image, _read(upload, number, image, options)[:1])


def must_be_read_again(seen: Result, question: Question) -> bool:
    """As another genre, or for what stands in added cells. Without some cells it may be another genre too."""
    if not (seen._sighting and seen.puzzle):
        return False
    if question.clue_like or question.genre not in (None, seen.puzzle.genre):
        return True
    if not seen.puzzle.genre:
        return bool(question.reshaped)
    genre = genre_named(seen.puzzle.genre)
    return not genre.finder and any(
        each.is_cell or not genre.rulebook.allows_holes for each in question.reshaped
    )


def read_again(upload: Input, seen: Result, question: Question) -> KeptPage:
    """The same grid, with the user's outline, as the user's genre."""
    if not (seen._sighting and seen.puzzle):
        raise BadInputError(seen.message)
    image = _page(upload, question.page)
    small = reshaped(seen._sighting.grid, question.reshaped)
    grid = _scaled(small, seen._sighting.size, image.size)
    is_upright = question.frame is not None and question.frame.turn is not None
    options = Options(ocr=OCR, genre=question.genre, turn=0 if is_upright else None)
    if question.clue_like and (cell := small.cell_at(np.array(question.clue_like))) is not None:
        options = replace(options, clue_like=grid.board.names[cell], turn=0)  # a turn would rename it
    if question.genre and genre_named(question.genre).finder:
        for result in _read(upload, question.page, image, replace(options, turn=None, clue_like=None)):
            if result.status != "no-puzzle" and result._sighting and result._sighting.grid.overlaps(grid):
                return _kept(upload, image, [result])
    [result] = _read(upload, question.page, image, options, grid)
    if result.status == "no-puzzle" and seen.puzzle.genre and not question.genre:
        [result] = _read(upload, question.page, image, replace(options, genre=seen.puzzle.genre), grid)
    return _kept(upload, image, [_titled(result, provenance_of(seen.puzzle).title)])


def small_picture(upload: Input, number: int) -> bytes:
    return _small(_page(upload, number))[0]


def _page(upload: Input, number: int) -> Image.Image:
    page = next(upload.pages({number}), None) if upload.is_picture else None
    if not page:
        raise BadInputError(f"there is no picture on page {number}")
    return page.image


def _read(
    upload: Input, number: int, image: Image.Image, options: Options, grid: Grid | None = None
) -> list[Result]:
    blank = Result(source=upload.name, page=number, status="read")
    return results_on(image, upload, blank, "solve", options, time.perf_counter(), grid)


def _titled(result: Result, title: str) -> Result:
    return replace(result, puzzle=noted(result.puzzle, title=title)) if result.puzzle and title else result


def _small(image: Image.Image) -> tuple[bytes, tuple[int, int]]:
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE), Image.Resampling.BICUBIC)
    return encode(image, "jpeg"), image.size


def _kept(upload: Input, image: Image.Image | None, results: list[Result]) -> KeptPage:
    size = _BYTES_PER_CELL * sum(len(result.puzzle.board) for result in results if result.puzzle)
    if not (image and size):
        return KeptPage(tuple(results), size)
    jpeg, small = _small(image)
    copy = Input(upload.name, jpeg)
    return KeptPage(tuple(_moved(result, copy, small) for result in results), size + len(jpeg))


def _moved(result: Result, copy: Input, size: tuple[int, int]) -> Result:
    if not (seen := result._sighting):
        return result
    sighting = replace(seen, input=copy, size=size, grid=_scaled(seen.grid, seen.size, size))
    return replace(result, page=1, _sighting=sighting)


def _scaled(grid: Grid, old: tuple[int, int], new: tuple[int, int]) -> Grid:
    return Grid(grid.board, (grid.polygons + 0.5) * new / old - 0.5)
