"""Redraws the manual's pictures from the samples, as gridsight annotates them: python docs/illustrate.py"""

from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageOps

import gridsight
from gridsight.register import RULEBOOKS
from gridsight_puzzles import geometry
from gridsight_puzzles.scene.shapes import outlined
from gridsight_vision.drawing.canvas import drawn
from gridsight_vision.drawing.fonts import font
from gridsight_vision.finders import find_grids
from gridsight_vision.networks import CROP
from gridsight_vision.sampling import Sampler

IMAGES = Path(__file__).parent / "images"
SAMPLES = Path(__file__).parents[1] / "samples"
FOUNDING = {"atsumari": "Atsumari", "kropki-prism": "Kropki Bytopia", "kami": "KAMI"}
SAMPLE_FILES = {"kropki-prism": "bytopia.png", "sudoku": "sudoku-photo.jpg"}
"""Every other genre's sample is named after it."""
GAP, LABEL = 16, 36
THUMBNAIL = 300
GALLERY_COLUMNS, GALLERY_TILE = 6, 240


def solved(genre: str) -> Image.Image:
    """The genre's sample with its answer. A photograph is cut down to the page around its board."""
    path = SAMPLES / SAMPLE_FILES.get(genre, f"{genre}.png")
    [result] = gridsight.solve(path)
    if result.status != "solved" or result.doubts or result.puzzle.genre != genre:
        raise SystemExit(f"{path.name} is not solved as {genre} without doubts")
    if path.suffix != ".jpg":
        return result.annotated()
    centres = np.array(result.centres)
    margin = 2.5 * np.linalg.norm(centres[1] - centres[0])
    return result.annotated().crop((*(centres.min(axis=0) - margin), *(centres.max(axis=0) + margin)))


def on_square(picture: Image.Image, side: int) -> Image.Image:
    return ImageOps.pad(picture, (side, side), Image.Resampling.LANCZOS, "white")


def row(pictures: dict[str, Image.Image], height: int) -> Image.Image:
    scaled = {
        label: picture.resize((picture.width * height // picture.height, height), Image.Resampling.LANCZOS)
        for label, picture in pictures.items()
    }
    sheet = Image.new(
        "RGB", (sum(p.width + GAP for p in scaled.values()) + GAP, height + LABEL + GAP), "white"
    )
    left = GAP
    for label, picture in scaled.items():
        sheet.paste(picture, (left, LABEL))
        ImageDraw.Draw(sheet).text((left + picture.width / 2, LABEL / 2), label, "#333", font(22), "mm")
        left += picture.width + GAP
    return sheet


def gallery(pictures: dict[str, Image.Image]) -> Image.Image:
    tiles = [(label, on_square(picture, GALLERY_TILE)) for label, picture in pictures.items()]
    rows = [
        row(dict(tiles[start : start + GALLERY_COLUMNS]), GALLERY_TILE)
        for start in range(0, len(tiles), GALLERY_COLUMNS)
    ]
    sheet = Image.new("RGB", (rows[0].width, rows[0].height * len(rows)), "white")
    for number, each in enumerate(rows):
        sheet.paste(each, (0, number * each.height))
    return sheet


def stages() -> Image.Image:
    path = SAMPLES / "sudoku-photo.jpg"
    image = Image.open(path).convert("RGB")
    [grid] = find_grids(np.asarray(image))
    cells = [outlined(corners, (255, 60, 0), 0.04) for corners in geometry.outlines(grid.board)]
    crops = np.pad(
        Sampler(np.asarray(image), grid).cells(grid, CROP),
        ((0, 0), (3, 3), (3, 3), (0, 0)),
        constant_values=255,
    )
    corners = grid.polygons.reshape(-1, 2)
    box = (*(corners.min(axis=0) - grid.pitch), *(corners.max(axis=0) + grid.pitch))
    pictures = {
        "1. Load": image,
        "2. Find grids": drawn(image, grid, cells).crop(box),
        "3. Straighten the cells": Image.fromarray(
            np.vstack([np.hstack(line) for line in np.split(crops, 9)])
        ),
        "4. Read": gridsight.read(path)[0].annotated().crop(box),
        "5. Solve and draw": gridsight.solve(path)[0].annotated().crop(box),
    }
    return row(pictures, 380)


def save_small(picture: Image.Image, name: str, colours: int = 256) -> None:
    """A palette makes the file about a third of the size."""
    path = IMAGES / name
    path.parent.mkdir(exist_ok=True)
    picture.quantize(colours, Image.Quantize.MAXCOVERAGE, kmeans=2).save(path, optimize=True)


def main() -> None:
    answers = {genre: solved(genre) for genre in RULEBOOKS}
    for genre, answer in answers.items():
        save_small(on_square(answer, THUMBNAIL), f"genres/{genre}.png", colours=48)
    save_small(row({label: answers[genre] for genre, label in FOUNDING.items()}, 380), "founding.png")
    others = {RULEBOOKS[genre].title: answer for genre, answer in answers.items() if genre not in FOUNDING}
    save_small(gallery(dict(sorted(others.items()))), "gallery.png")
    stages().save(IMAGES / "stages.jpg", quality=80)


if __name__ == "__main__":
    main()
