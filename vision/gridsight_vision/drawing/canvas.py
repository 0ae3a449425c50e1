"""Draws a scene on a picture in its cells' own perspective, anti-aliased, at the picture's resolution."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

import cv2
import numpy as np
from PIL import Image, ImageDraw

from gridsight_puzzles.scene.shapes import Colour, Disc, Label, Path, Shape, circle
from gridsight_vision.arrays import Floats, Pixels
from gridsight_vision.drawing.fonts import CAP_HEIGHT, fitted, font
from gridsight_vision.grid import Grid

_SHIFT = 4
"""OpenCV takes points in fixed point, with this many bits after the point."""


def drawn(image: Image.Image, grid: Grid, shapes: Iterable[Shape]) -> Image.Image:
    """A copy of the picture, with the shapes on its grid."""
    canvas = _Canvas(np.array(image), grid)
    flat = (
        Path(circle(s.centre, s.size), s.fill, opacity=s.opacity) if isinstance(s, Disc) else s
        for s in shapes
    )
    for _, run in groupby(fitted(flat), paint_of):
        alike = list(run)
        canvas.paint([shape for shape in alike if isinstance(shape, Path)])
        canvas.write([shape for shape in alike if isinstance(shape, Label)])
    return Image.fromarray(canvas.pixels)


def paint_of(shape: Shape) -> object:
    """Paths that follow one another in one paint are laid on together, which is far quicker."""
    return (shape.fill, shape.stroke, shape.size, shape.opacity) if isinstance(shape, Path) else None


class _Canvas:
    def __init__(self, pixels: Pixels, grid: Grid) -> None:
        self.pixels, self._grid = pixels, grid

    def paint(self, paths: list[Path]) -> None:
        if not paths:
            return
        like, points = (
            paths[0],
            self._grid.project(np.array([point for path in paths for point in path.points])),
        )
        width = max(1, round(like.size * self._grid.pitch))
        corner = np.floor(points.min(axis=0)).astype(int) - width - 2
        wide, high = np.ceil(points.max(axis=0)).astype(int) + width + 2 - corner
        fixed = np.rint((points - corner) * 2**_SHIFT).astype(np.int32)
        mask = np.zeros((high, wide), np.uint8)
        for each in np.split(fixed, np.cumsum([len(path.points) for path in paths])[:-1]):
            if like.fill:
                cv2.fillPoly(mask, [each], (255,), cv2.LINE_AA, _SHIFT)
            else:
                cv2.polylines(mask, [each], False, (255,), width, cv2.LINE_AA, _SHIFT)
        self._blend(mask, corner, like.fill or like.stroke, like.opacity)

    def write(self, labels: list[Label]) -> None:
        if labels:
            centres = np.array([label.centre for label in labels])
            frames = self._grid.frames[self._grid.cells_near(centres)]
            for label, middle, frame in zip(labels, self._grid.project(centres), frames, strict=True):
                self._write_one(label, middle, frame)

    def _write_one(self, label: Label, middle: Floats, frame: Floats) -> None:
        size = max(8, round(label.size * self._grid.pitch / CAP_HEIGHT))
        sprite, linear = _sprite(label.text, size), frame.T * label.size / (size * CAP_HEIGHT)
        extent = np.array(sprite.shape[::-1])
        reach = np.abs(linear) @ extent / 2 + 2
        corner = np.floor(middle - reach).astype(int)
        warp = np.column_stack([linear, middle - corner - linear @ (extent - 1) / 2])
        wide, high = (2 * reach + 2).astype(int)
        self._blend(cv2.warpAffine(sprite, warp, (wide, high)), corner, label.fill, 1.0)

    def _blend(self, mask: Pixels, corner: Pixels, colour: Colour, opacity: float) -> None:
        left, top = np.maximum(corner, 0)
        mask = mask[top - corner[1] :, left - corner[0] :]
        target = self.pixels[top : top + mask.shape[0], left : left + mask.shape[1]]
        if target.size:
            alpha = mask[: target.shape[0], : target.shape[1]].astype(np.float32) * np.float32(opacity / 255)
            ink = np.empty_like(target)
            cv2.rectangle(ink, (0, 0), ink.shape[1::-1], colour, cv2.FILLED)
            target[:] = cv2.blendLinear(ink, target, alpha, 1 - alpha)


@lru_cache(maxsize=256)
def _sprite(text: str, size: int) -> Pixels:
    """The text as a mask, with the middle of its capitals in the middle."""
    face = font(size)
    sprite = Image.new("L", (round(face.getlength(text)) + 4, round(size * 1.4)))
    baseline = (sprite.width / 2, (sprite.height + size * CAP_HEIGHT) / 2)
    ImageDraw.Draw(sprite).text(baseline, text, 255, face, "ms", stroke_width=size / 90, stroke_fill=255)
    return np.asarray(sprite)
