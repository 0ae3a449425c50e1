"""Measures the ink in cells, and tells a player's numbers from the printed ones by its colour and weight."""

import cv2
import numpy as np

from gridsight_vision.arrays import Floats, Mask, Pixels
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
_PENCIL_MARK = 0.55
"""Of a number's height. A small letter has 0.7."""
_PRINTED_SHARE = 0.2
"""Even in a finished Sudoku, at least this share of the numbers are clues."""
_PEN_BLUE = -35
"""Lab's b, below which an ink is the bright blue that apps and pens give to players."""
_FAINT = 0.17
"""Below this share of the contrast of the board's ink, a mark is noise, or print from the page's back."""
_CORE = 0.02
"""The share of a cell's pixels that are at the heart of even a thin 1."""


def is_faint(insides: Pixels) -> Mask:
    """Which of [cell, y, x, RGB] hold nothing to speak of, beside the others."""
    count, height, width, _ = insides.shape
    smooth = cv2.resize(insides.reshape(-1, width, 3), None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    rows = smooth.reshape(count, height // 2, -1, 3)
    lightest, darkest = rows.max(axis=1).max(axis=1), rows.min(axis=1).min(axis=1)
    # Shade dims paper and ink alike.
    contrast = (lightest - darkest).max(axis=1) / (lightest.max(axis=1) + 1.0)
    return np.asarray(contrast < _FAINT * np.sort(contrast)[-2:].min())


def measure_inks(insides: Pixels) -> Floats:
    """For each of [cell, y, x, RGB]: weighted lightness, a, b, stroke width, contrast, and height."""
    count, height, width, _ = insides.shape
    pixels = insides.reshape(count, -1, 3)
    paper = np.median(pixels[:, ::15], axis=1, keepdims=True).astype(np.float32)
    depth = np.abs(pixels - paper) @ np.ones(3, np.float32)
    core = np.argpartition(-depth, size := round(_CORE * height * width), axis=1)[:, :size]
    contrast = np.maximum(np.take_along_axis(depth, core, axis=1).mean(axis=1), 1)
    colour = np.take_along_axis(pixels, core[..., None], axis=1).mean(axis=1).astype(np.uint8)
    lightness, a, b = to_lab(colour).T
    cover = np.clip((depth / contrast[:, None] - 0.15) / 0.7, 0, 1).reshape(count, height, width)
    down, across = np.gradient(cover, axis=(1, 2))
    perimeter = np.sqrt(down**2 + across**2).sum(axis=(1, 2))
    stroke = np.log((2 * cover.sum(axis=(1, 2)) + 1) / (perimeter + 1))
    is_inked = cover[:, :, width // 5 : -width // 5].max(axis=2) > 0.3
    tall = height - is_inked.argmax(axis=1) - is_inked[:, ::-1].argmax(axis=1)
    return np.column_stack(
        [lightness * _LIGHTNESS_WEIGHT, a, b, stroke * _STROKE_WEIGHT, contrast * _CONTRAST_WEIGHT, tall]
    )


def is_players(inks: Floats, needs_clues: bool) -> Mask:
    """Which of some numbers' inks are not that of the clues."""
    groups = _groups(inks[:, : 4 if len(inks) >= _ENOUGH else 3])
    if len(groups) == 1:
        groups = _by_weight(inks[:, 3])
    fewest = min(_PRINTED_SHARE * len(inks), max(group.sum() for group in groups)) if needs_clues else 0
    large = (group for group in groups if group.sum() >= fewest)
    printed = max(large, key=lambda group: _authority(inks[group].mean(axis=0)))
    return ~printed | (not needs_clues and inks[printed, 2].mean() < _PEN_BLUE)


def _groups(points: Floats) -> list[Mask]:
    """Single linkage, so that light that fades across a page does not split an ink in two."""
    near = np.linalg.norm(points[:, None] - points, axis=2) < _DISTINCT
    labels = np.arange(len(points))
    while ((lowest := np.where(near, labels, len(points)).min(axis=1)) != labels).any():
        labels = lowest
    return [labels == label for label in set(labels.tolist())]


def _by_weight(strokes: Floats) -> list[Mask]:
    """Bold and regular, where the odd digit bridges the gap between them; or else all as one."""
    splits = [strokes >= cut for cut in np.sort(strokes)[1:]]
    even = [is_bold for is_bold in splits if _ENOUGH <= is_bold.sum() <= len(strokes) - _ENOUGH]
    if even:
        is_bold = min(even, key=lambda side: sum(strokes[part].var() * part.sum() for part in (side, ~side)))
        bold, regular = strokes[is_bold], strokes[~is_bold]
        if bold.mean() - regular.mean() > max(_DISTINCT, _APART * max(bold.std(), regular.std())):
            return [is_bold, ~is_bold]
    return [np.ones(len(strokes), dtype=bool)]


def is_small(inks: Floats) -> Mask:
    """Which numbers are pencil marks by their height: a lone one in mid-cell is just like a clue."""
    return np.asarray(inks[:, 5] < _PENCIL_MARK * np.percentile(inks[:, 5], 60))


def _authority(ink: Floats) -> float:
    """Apps print clues plainer, bolder and in stronger contrast than entries."""
    _, a, b, stroke, contrast, _ = ink
    return float(stroke - np.hypot(a, b) + contrast)
