"""What the report shows of each result. Cards are made in the worker, while the picture is at hand."""

import io
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

import cv2
import numpy as np
from PIL import Image

from gridsight.options import Options
from gridsight.pipeline import PageResults
from gridsight.register import RULEBOOKS
from gridsight.report.remedies import Remedy, again, any_correction, remedies
from gridsight.results.annotating import troubles
from gridsight.results.result import Result
from gridsight_puzzles import geometry
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.geometry import Point
from gridsight_puzzles.provenance import FLAWS, Provenance, provenance_of
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.scene import boards
from gridsight_puzzles.scene.shapes import Scene
from gridsight_vision.grid import Grid
from gridsight_vision.printing.printout import Printable, board_alone
from gridsight_vision.printing.svg import to_svg

Standing = Literal["unsure", "flawed", "unread", "sure"]

_MARGIN = 1.2
"""In pitches: enough to show a row that was missed."""
_SIDE, _SMALL_SIDE = 800, 480
"""A picture's longer side in pixels, where it needs a look and where it does not."""
_QUALITY = 70


class Remark(NamedTuple):
    message: str
    remedies: tuple[Remedy, ...] = ()


@dataclass(frozen=True)
class Card:
    standing: Standing
    source: str
    title: str = ""
    verdict: str = ""
    command: tuple[str, ...] = ()
    """Reads this puzzle again. A remedy's flags go after it."""
    remarks: tuple[Remark, ...] = ()
    picture: bytes = b""
    """A JPEG."""
    drawing: bytes = b""
    """An SVG of what was read. It never shows the answer."""


def cards_on(command: tuple[str, ...], options: Options, read: PageResults) -> list[Card]:
    image = read.page.image if read.page else None
    cards = []
    for index, result in enumerate(read.results):
        source = Provenance(file=result.source, page=result.page).source
        if result.puzzle and result.puzzle.genre:
            number = index + 1 if len(read.results) > 1 else None
            card = replace(
                _card(result, result.puzzle, image),
                source=f"{source}, puzzle {number}" if number else source,
                title=read.titles.get(index) or provenance_of(result.puzzle).title,
                command=tuple(again(command, result, number, options)),
            )
        else:
            picture = _jpeg(image, _SMALL_SIDE) if image and not index else b""
            card = Card("unread", source, remarks=(Remark(result.message),), picture=picture)
        cards.append(card)
    return cards


def _card(result: Result, puzzle: Puzzle, image: Image.Image | None) -> Card:
    rulebook = RULEBOOKS[puzzle.genre or ""]
    standing: Standing = "unsure" if result.doubts else "flawed" if result.status in FLAWS else "sure"
    verdict = f"{rulebook.title_of(puzzle)}: {FLAWS.get(result.status, result.status)}"
    remarks = [Remark(doubt.message, tuple(remedies(puzzle, doubt))) for doubt in result.doubts]
    if result.message:
        is_mendable = result.status in ("unsolvable", "multiple")
        remarks.append(Remark(result.message, (any_correction(puzzle, result.clash),) if is_mendable else ()))
    card = Card(standing, "", verdict=verdict, remarks=tuple(remarks))
    over = [shape for shapes in troubles(rulebook, puzzle, result).values() for shape in shapes]
    over += boards.cell_names(puzzle.board) if standing != "sure" and puzzle.board.tiling != "graph" else ()
    with suppress(BadInputError):  # a board that cannot be drawn still has its words
        scene, shift = board_alone(Printable(rulebook, puzzle), over, _MARGIN)
        card = replace(card, drawing=to_svg(scene))
        if image and result._sighting:
            side = _SMALL_SIDE if standing == "sure" else _SIDE
            card = replace(
                card, picture=_jpeg(_framed_like(scene, shift, image, result._sighting.grid, side), side)
            )
    return card


def _framed_like(scene: Scene, shift: Point, image: Image.Image, grid: Grid, side: int) -> Image.Image:
    """What the scene shows of the picture, upright and flat, so that the two compare cell by cell."""
    pitch = side / max(scene.width, scene.height)
    shrinking = max(int(grid.pitch / pitch), 1)  # warping alone would skip pixels, and thin lines with them
    flat = (np.array(geometry.outlines(grid.board)).reshape(-1, 2) + shift) * pitch
    matrix, _ = cv2.findHomography((grid.polygons.reshape(-1, 2) + 0.5) / shrinking - 0.5, flat - 0.5)
    if matrix is None:
        return image
    size = round(scene.width * pitch), round(scene.height * pitch)
    pixels = np.asarray(image.reduce(shrinking))
    return Image.fromarray(cv2.warpPerspective(pixels, matrix, size, borderValue=(200, 200, 200)))


def _jpeg(image: Image.Image, side: int) -> bytes:
    small = image.copy()
    small.thumbnail((side, side))
    small.info = {}
    small.save(file := io.BytesIO(), "jpeg", quality=_QUALITY)
    return file.getvalue()
