"""Redraws the README's picture and the stages from the samples: python docs/illustrate.py"""

from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

import gridsight
from gridsight_puzzles import geometry
from gridsight_puzzles.scene.shapes import outlined
from gridsight_vision.drawing.canvas import drawn
from gridsight_vision.drawing.fonts import font
from gridsight_vision.finders import find_grids
from gridsight_vision.networks import CROP
from gridsight_vision.sampling import Sampler

DOCS = Path(__file__).parent
SAMPLES = DOCS.parent / "samples"
GAP, LABEL = 24, 34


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
        ImageDraw.Draw(sheet).text((left + picture.width / 2, LABEL / 2), label, "#333", font(19), "mm")
        left += picture.width + GAP
    return sheet


def before_and_after() -> Image.Image:
    names = {"Atsumari": "atsumari.png", "Kropki Bytopia": "bytopia.png", "KAMI": "kami.png"}
    before = row({title: Image.open(SAMPLES / name).convert("RGB") for title, name in names.items()}, 380)
    after = row(
        {f"{title}, solved": gridsight.solve(SAMPLES / name)[0].annotated() for title, name in names.items()},
        380,
    )
    return Image.fromarray(np.vstack([before, after]))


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


if __name__ == "__main__":
    (DOCS / "images").mkdir(exist_ok=True)
    before_and_after().save(DOCS / "images/before-after.png", optimize=True)
    stages().save(DOCS / "images/stages.jpg", quality=88)
