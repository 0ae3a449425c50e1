"""Pictures of puzzles, as apps, sites and books show them."""

import io
import math
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from PIL import Image

from benchmarks.synthetic.drawing import marks, symbols
from benchmarks.synthetic.drawing.chrome import PROMISES, SURROUNDS
from benchmarks.synthetic.drawing.discs import draw_links_and_discs, has_discs
from benchmarks.synthetic.drawing.figure import Figure
from benchmarks.synthetic.drawing.further_marks import draw_further_marks
from benchmarks.synthetic.drawing.pen import Pen
from benchmarks.synthetic.drawing.random_style import random_style
from benchmarks.synthetic.drawing.stacks import draw_runs
from benchmarks.synthetic.drawing.style import Style, Theme
from benchmarks.synthetic.drawing.tiles import draw_tiles
from benchmarks.synthetic.drawing.typefaces import BUILT_IN, installed
from gridsight_puzzles.puzzle import Puzzle
from gridsight_vision.arrays import Floats, Pixels

A4 = (1240, 1754)
"""Pixels, at 150 to the inch."""
PRINT = Style(pitch=72, edge_marks=True, black_zeros=True)
DOTS_PER_INCH = 150


class Picture(NamedTuple):
    image: Pixels
    centres: Floats
    """[cell, xy]. The first pixel's centre is (0, 0)."""


def draw(puzzle: Puzzle, rng: Random, style: Style | None = None) -> Picture:
    """Draws a settled puzzle; without a `style`, in a random one that may use any installed typeface."""
    style = style or random_style(puzzle, rng, installed())
    figure = Figure(puzzle, style)
    usual = draw_tiles if "cover" in figure.rulebook.needs else _draw_board
    symbols.DRAWERS.get(puzzle.genre, usual)(figure, rng)
    board = figure.pen.finished()
    surround, corner = SURROUNDS[style.chrome](board.width, board.height, style, rng)
    image = surround.finished()
    image.paste(board, corner)
    picture = resized(Picture(np.array(image), figure.centres + corner - 0.5), style.zoom)
    return compressed(picture, style.jpeg_quality) if style.jpeg_quality else picture


def _draw_board(figure: Figure, rng: Random) -> None:
    figure.fill(marks.cell_colours(figure, rng))
    draw_runs(figure)
    figure.rule()
    draw_further_marks(figure)
    if has_discs(figure.puzzle):
        draw_links_and_discs(figure)
    else:
        marks.draw_clues(figure)
    marks.draw_entries(figure, rng)
    marks.draw_pencil_marks(figure, rng)
    marks.draw_dots(figure, rng)
    marks.draw_edge_marks(figure, rng)


def resized(picture: Picture, zoom: float) -> Picture:
    image = Image.fromarray(picture.image)
    size = (round(image.width * zoom), round(image.height * zoom))
    centres = (picture.centres + 0.5) * np.divide(size, image.size) - 0.5
    return Picture(np.array(image.resize(size, Image.Resampling.BICUBIC)), centres)


def compressed(picture: Picture, quality: int) -> Picture:
    file = io.BytesIO()
    Image.fromarray(picture.image).save(file, "JPEG", quality=quality)
    return Picture(np.array(Image.open(file)), picture.centres)


def beside(puzzle: Picture, answer: Picture, style: Style) -> tuple[Pixels, Floats]:
    """A figure with its answer on the right, and where the answer's cells now lie."""
    gap = np.full((len(puzzle.image), style.pitch, 3), style.theme.page, np.uint8)
    left = np.hstack([puzzle.image, gap])
    return np.hstack([left, answer.image]), answer.centres + np.array([left.shape[1], 0])


def page(
    pictures: Sequence[Picture], heading: str = "Puzzles", size: tuple[int, int] = A4
) -> tuple[Pixels, list[Floats]]:
    """A printed page with the pictures in reading order, and where the cells of each now lie."""
    (width, height), unit, theme = size, size[0] / 40, Theme()
    columns = min(len(pictures), 2)
    slot = np.array([(width - 4 * unit) / columns, (height - 9 * unit) / math.ceil(len(pictures) / columns)])
    pen = Pen(size, theme.page, BUILT_IN)
    pen.text((width / 2, 3 * unit), heading, unit, theme.ink, bold=True)
    pen.text((width / 2, height - 2 * unit), " ".join(PROMISES), 0.45 * unit, theme.ink)
    sheet, centres = np.array(pen.finished()), []
    for number, picture in enumerate(pictures):
        fitted = resized(picture, float(min((slot - unit) / picture.image.shape[1::-1])))
        tall, wide = fitted.image.shape[:2]
        middle = (2 * unit, 5 * unit) + slot * (number % columns + 0.5, number // columns + 0.5)
        left, top = np.rint(middle - (wide / 2, tall / 2)).astype(int)
        sheet[top : top + tall, left : left + wide] = fitted.image
        centres.append(fitted.centres + np.array([left, top]))
    return sheet, centres


def scanned_page(puzzles: Sequence[Puzzle], rng: Random) -> Image.Image:
    image, _ = page([draw(puzzle, rng, PRINT) for puzzle in puzzles])
    return Image.fromarray(image).convert("L")


def write_booklet(pages: Sequence[Image.Image], path: Path) -> None:
    """It holds no date, so the same pages give the same file."""
    first, *others = pages
    first.save(
        path, save_all=True, append_images=others, resolution=DOTS_PER_INCH, creationDate=None, modDate=None
    )
