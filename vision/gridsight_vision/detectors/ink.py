"""Measures the ink in cells, and tells a player's numbers from the printed ones by its colour and weight."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from gridsight_vision.arrays import Floats, Mask, Pixels, best_split, extremes, median_colour
from gridsight_vision.lab import to_lab

_LIGHTNESS_WEIGHT = 0.45
"""Thin strokes come out paler, so lightness says less than hue."""
_STROKE_WEIGHT = 50
"""Makes a stroke a quarter thicker as different as a just distinct colour."""
_CONTRAST_WEIGHT = 1 / 15
"""Makes black against grey count like a bold against a regular stroke."""
_DISTINCT = 11
"""Inks that are further apart than this, in weighted Lab units, with nothing between them, are two inks."""
_ENOUGH = 5
"""Stroke width varies from glyph to glyph, so it takes this many to show a weight."""
_APART = 4.5
"""Standard deviations. Cutting one even spread in two leaves its halves 3.5 apart."""
_PRINTED_SHARE = 0.2
"""Even on a finished board, at least this share of the numbers are clues."""
_PEN_BLUE = -35
"""Lab's b, below which an ink is the bright blue that apps and pens give to players."""
_FAINT = 0.17
"""Below this share of the contrast of the board's ink, a mark is noise, or print from the page's back."""
_GRID_LINE = 0.95
"""A row of pixels with ink in this share of it is one of the grid's lines, which has strayed in."""
_BLUR = 0.15
"""Within this share of a glyph's contrast from paper or from ink, a pixel is wholly the one or the other."""
_INKED = 0.3
"""A pixel that is covered by this share counts towards a glyph's height, since thin strokes are pale."""
_CORE = 0.02
"""The share of a cell's pixels that are at the heart of even a thin 1."""


class Ink(NamedTuple):
    """What is written in one cell."""

    lightness: float
    a: float
    b: float
    stroke: float
    """The logarithm of its width."""
    contrast: float
    """In grey levels, summed over red, green and blue."""
    height: float
    foot: float
    """From the top of the cell. Like the height, it is in widths of the cell."""


def is_faint(insides: Pixels) -> Mask:
    """Which of [cell, y, x, RGB] hold nothing to speak of, beside the others."""
    count, height, width, _ = insides.shape
    smooth = cv2.resize(insides.reshape(-1, width, 3), None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    darkest, lightest = extremes(smooth.reshape(count, height // 2, -1, 3))
    # Shade dims paper and ink alike.
    contrast = (lightest - darkest).max(axis=1) / (lightest.max(axis=1) + 1.0)
    return np.asarray(contrast < _FAINT * np.sort(contrast)[-2:].min())


def measure_inks(insides: Pixels, size: int) -> list[Ink]:
    """For each of [cell, y, x, RGB], cut from the middle of a cell that is `size` pixels wide."""
    count, height, width, _ = insides.shape
    pixels = insides.reshape(count, -1, 3)
    paper = median_colour(pixels[:, ::15])[:, None]
    depth = np.abs(pixels - paper) @ np.ones(3, np.float32)
    core = np.argpartition(-depth, few := round(_CORE * height * width), axis=1)[:, :few]
    contrast = np.maximum(np.take_along_axis(depth, core, axis=1).mean(axis=1), 1)
    colour = np.take_along_axis(pixels, core[..., None], axis=1).mean(axis=1).astype(np.uint8)
    lightness, a, b = to_lab(colour).T
    cover = np.clip((depth / contrast[:, None] - _BLUR) / (1 - 2 * _BLUR), 0, 1).reshape(count, height, width)
    down, across = np.gradient(cover, axis=(1, 2))
    perimeter = np.sqrt(down**2 + across**2).sum(axis=(1, 2))
    stroke = np.log((2 * cover.sum(axis=(1, 2)) + 1) / (perimeter + 1))
    is_inked = cover[:, :, width // 5 : -width // 5].max(axis=2) > _INKED
    is_inked &= (cover > _INKED).mean(axis=2) < _GRID_LINE
    top, bottom = is_inked.argmax(axis=1), height - is_inked[:, ::-1].argmax(axis=1)
    foot = 0.5 + (bottom - height / 2) / size
    columns = np.column_stack([lightness, a, b, stroke, contrast, (bottom - top) / size, foot])
    return [Ink(*row) for row in columns.tolist()]


def is_players(inks: Sequence[Ink], needs_clues: bool) -> Mask:
    """Which of some numbers' inks are not that of the clues."""
    colours = np.array([(ink.lightness * _LIGHTNESS_WEIGHT, ink.a, ink.b) for ink in inks])
    strokes = np.array([ink.stroke * _STROKE_WEIGHT for ink in inks])
    groups = linked_groups(np.column_stack([colours, strokes * (len(inks) >= _ENOUGH)]), _DISTINCT)
    if len(groups) == 1:
        groups = _by_weight(strokes)
    fewest = min(_PRINTED_SHARE * len(inks), max(group.sum() for group in groups)) if needs_clues else 0
    large = (group for group in groups if group.sum() >= fewest)
    printed = max(large, key=lambda group: _authority(Ink(*np.array(inks)[group].mean(axis=0))))
    return ~printed | (not needs_clues and Ink(*np.array(inks)[printed].mean(axis=0)).b < _PEN_BLUE)


def linked_groups(points: Floats, apart: float) -> list[Mask]:
    """Single linkage, so that light that fades across a page does not split an ink in two."""
    near = np.linalg.norm(points[:, None] - points, axis=2) < apart
    labels = np.arange(len(points))
    while ((lowest := np.where(near, labels, len(points)).min(axis=1)) != labels).any():
        labels = lowest
    return [labels == label for label in set(labels.tolist())]


def _by_weight(strokes: Floats) -> list[Mask]:
    """Bold and regular, where the odd digit bridges the gap between them; or else all as one."""
    ordered, counts = np.sort(strokes), np.arange(_ENOUGH, len(strokes) - _ENOUGH + 1)
    if len(counts):
        is_bold = strokes >= ordered[best_split(ordered, counts)]
        bold, regular = strokes[is_bold], strokes[~is_bold]
        if len(regular) and bold.mean() - regular.mean() > max(
            _DISTINCT, _APART * max(bold.std(), regular.std())
        ):
            return [is_bold, ~is_bold]
    return [np.ones(len(strokes), dtype=bool)]


def _authority(ink: Ink) -> float:
    """Most apps print clues plainer, bolder and in stronger contrast than entries."""
    return float(ink.stroke * _STROKE_WEIGHT - np.hypot(ink.a, ink.b) + ink.contrast * _CONTRAST_WEIGHT)
