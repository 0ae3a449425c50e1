"""The writing in the band above a rectangle of squares, or to its left, without boxes, strips or tints."""

import cv2
import numpy as np

from gridsight_puzzles.places import LEFT
from gridsight_vision.arrays import Floats, Pixels, grey, median, median_colour, quantile
from gridsight_vision.grid import Grid

PITCH = 48
"""Of a band, in pixels. The smallest clues are then about 16 high."""
_RIM = PITCH
"""A band is cut with this much round it, so that a line which leaves it is still long enough to be one."""
_STROKE = PITCH // 3 | 1
"""Wider than the stroke of any digit."""
_LINE = round(1.2 * PITCH) | 1
"""Longer than any digit."""
_FAINTEST, _NOISE = 0.17, 10
"""Ink has this share of the contrast of the band's best, even when it is dimmed, and so many grey levels."""


def band_ink(picture: Pixels, grid: Grid, side: int, depth: int) -> Floats:
    """[y, x], upright, from 0 for paper to 1 for ink. It reaches `depth` pitches from the grid."""
    band = _flat(picture, grid, side, depth)
    # Red on black is light only in its own channel.
    dark = _strokes(255 - cv2.cvtColor(band, cv2.COLOR_RGB2GRAY))
    light = _strokes(np.maximum(np.maximum(band[..., 0], band[..., 1]), band[..., 2]))
    ink = light if _is_light_on_dark(band, side, light, dark) else dark
    ink = ink[_RIM:-_RIM, _RIM:-_RIM]
    nearby = cv2.dilate(ink, np.ones((_STROKE, _STROKE), np.uint8)).astype(np.float32)
    floor = max(_FAINTEST * float(quantile(_near(ink, side), 0.99)), _NOISE)
    return np.asarray(ink / np.maximum(nearby, 1) * (nearby > floor), np.float32)


def _near(band: Pixels, side: int) -> Pixels:
    """The part beside the grid, where every line has a clue."""
    return band[:, -PITCH:] if side == LEFT else band[-PITCH:]


def _is_light_on_dark(band: Pixels, side: int, light: Pixels, dark: Pixels) -> bool:
    """The gaps in writing are strokes too, but they have the colour of the paper."""
    inner = np.s_[_RIM:-_RIM, _RIM:-_RIM]
    levels = grey(_near(band[inner], side))
    apart = np.abs(levels - median(levels))
    lights, darks = (float((apart * _near(ink[inner], side)).sum()) for ink in (light, dark))
    return lights > darks


def _strokes(lightness: cv2.typing.MatLike) -> Pixels:
    """What is thin and lighter than what is round it, less the straight lines."""
    thin = cv2.morphologyEx(lightness, cv2.MORPH_TOPHAT, np.ones((_STROKE, _STROKE), np.uint8))
    lines = [
        # Thickened first, since a line in a photograph is never quite level.
        cv2.morphologyEx(
            cv2.dilate(thin, np.ones(across, np.uint8)), cv2.MORPH_OPEN, np.ones(along, np.uint8)
        )
        for across, along in (((3, 1), (1, _LINE)), ((1, 3), (_LINE, 1)))
    ]
    return np.asarray(cv2.subtract(thin, np.maximum(*lines)), np.uint8)


def _flat(picture: Pixels, grid: Grid, side: int, depth: int) -> Pixels:
    """It follows the grid's perspective, and the curl of the cells that it lies beside."""
    rows, cols = grid.board.span
    flat = np.subtract(grid.board.cells, grid.board.origin)[:, ::-1] + 0.5
    homography = cv2.findHomography(flat, grid.centres)[0]
    start, size = ((-depth, 0), (depth, rows)) if side == LEFT else ((0, -depth), (cols, depth))
    xs, ys = (
        first + (np.arange(-_RIM, length * PITCH + _RIM, dtype=np.float32) + 0.5) / PITCH
        for first, length in zip(start, size, strict=True)
    )
    points = cv2.perspectiveTransform(cv2.merge(np.meshgrid(xs, ys)), homography)
    along = int(side == LEFT)
    beside = np.flatnonzero(flat[:, 1 - along] < 1)
    curl = grid.centres[beside] - cv2.perspectiveTransform(flat[None, beside], homography)[0]
    shifts = (np.interp((xs, ys)[along], flat[beside, along], axis).astype(np.float32) for axis in curl.T)
    x, y = (
        plane + np.expand_dims(shift, along) for plane, shift in zip(cv2.split(points), shifts, strict=True)
    )
    return _sampled(picture, x, y, min(PITCH / grid.pitch, 1))


def _sampled(picture: Pixels, x: Floats, y: Floats, scale: float) -> Pixels:
    """Shrunk by `scale` first, so that no thin stroke is skipped. Beyond the picture there is only paper."""
    size = np.array(picture.shape[1::-1])
    low = np.clip((x.min(), y.min()), 0, size - 8).astype(int)
    high = np.clip((x.max(), y.max()), low + 8, size).astype(int)
    shrunk = np.maximum(np.rint((high - low) * scale), 1).astype(int)
    part = cv2.resize(
        picture[low[1] : high[1], low[0] : high[0]], shrunk.tolist(), interpolation=cv2.INTER_AREA
    )
    (left, top), (across, down) = low.tolist(), (shrunk / (high - low)).tolist()
    maps = (x - left + 0.5) * across - 0.5, (y - top + 0.5) * down - 0.5
    paper = median_colour(part[None, ::4, ::4])[0].tolist()
    band = cv2.remap(cv2.cvtColor(part, cv2.COLOR_RGB2RGBA), *maps, cv2.INTER_CUBIC, borderValue=paper)
    return cv2.cvtColor(band, cv2.COLOR_RGBA2RGB)
