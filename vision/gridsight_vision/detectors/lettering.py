"""Cuts out the letters and digits that stand on or near a board, whatever they are for."""

import cv2
import numpy as np

from gridsight_vision.arrays import Floats, Ints, Pixels
from gridsight_vision.grid import Grid
from gridsight_vision.networks import CROP

_PITCH, _MOST_PIXELS = 48, 500_000
"""The pixels to a pitch at which ink is sought, unless that would take more than so many in all."""
_CONTRAST = 36
"""Grey levels between a letter's strokes and its paper, at least."""
_SMALLEST = 6
"""Pixels."""
_HEIGHTS = 0.15, 1.3
"""Pitches: from a cage's sum to a title."""
_NARROWEST = 0.42
"""Of its length. A narrower mark is a dash or a 1, which tell nothing."""
_INKED = 0.2, 0.74
"""Of the box round it. A ring or a corner may have less, and a dot has more."""
_LOPSIDED = 0.35
"""The share of its ink by which a letter differs from its reflection, at least."""
_BOLDEST = 0.42
"""A stroke's width, in heights of its letter."""
_SHOWN = 0.48
"""Of a crop: the size at which the cell network reads best."""


def lettering_about(picture: Pixels, grid: Grid, reach: float, most: int) -> Pixels:
    """[letter, CROP, CROP, RGB]: each alone, black on white and as upright as the grid.

    The nearest come first. `reach` is in pitches beyond the grid.
    """
    corners = grid.polygons.reshape(-1, 2)
    left, top = np.maximum(corners.min(axis=0) - reach * grid.pitch, 0).astype(int)
    right, bottom = (corners.max(axis=0) + reach * grid.pitch).astype(int)
    part = cv2.cvtColor(picture[top:bottom, left:right], cv2.COLOR_RGB2GRAY)
    scale = min(_PITCH / grid.pitch, (_MOST_PIXELS / part.size) ** 0.5, 2)
    shrinking = cv2.INTER_AREA if scale < 0.5 else cv2.INTER_LINEAR
    ink = _ink(cv2.resize(part, None, fx=scale, fy=scale, interpolation=shrinking))
    # Half of the strongest ink close by is where a stroke ends, be it black or grey.
    is_ink = (ink > _CONTRAST / 2) & (ink > cv2.dilate(ink, np.ones((5, 5), np.uint8)) // 2)
    _, labels, stats, _ = cv2.connectedComponentsWithStats(is_ink.astype(np.uint8))
    found = _of_letter_size(np.asarray(stats, int), grid.pitch * scale)
    middles = (stats[found, :2] + stats[found, 2:4] / 2) / scale + (left, top)
    apart = np.linalg.norm(middles[:, None] - grid.centres, axis=-1)
    crops: list[Pixels] = []
    for index in np.argsort(apart.min(axis=1)):
        x, y, width, height, _ = stats[found[index]]
        box = np.s_[max(y - 1, 0) : y + height + 1, max(x - 1, 0) : x + width + 1]
        own = ink[box] * cv2.dilate((labels[box] == found[index]).astype(np.uint8), np.ones((3, 3), np.uint8))
        if own.max() > _CONTRAST and _is_telling(crop := _crop(own, grid.frames[apart[index].argmin()])):
            crops.append(crop)
        if len(crops) == most:
            break
    return np.array(crops, np.uint8).reshape(-1, CROP, CROP, 3)


def _ink(grey: Pixels) -> Pixels:
    """How far each pixel is from the paper round it, darker or lighter."""
    paper = cv2.medianBlur(np.ascontiguousarray(grey[::4, ::4]), 11)
    return cv2.absdiff(grey, cv2.resize(paper, grey.shape[::-1]))


def _of_letter_size(stats: Ints, pitch: float) -> Ints:
    shorter, longer = np.sort(stats[:, 2:4]).T
    inked = stats[:, 4] / np.maximum(shorter * longer, 1)
    fits = (longer >= max(_SMALLEST, _HEIGHTS[0] * pitch)) & (longer < _HEIGHTS[1] * pitch)
    return np.flatnonzero(fits & (shorter > _NARROWEST * longer) & (inked > _INKED[0]) & (inked < _INKED[1]))


def _is_telling(crop: Pixels) -> bool:
    """A shadow's corner is no stroke. A ring, a cross or an 8 is the same every way, and tells nothing."""
    ink = 255 - crop[..., 0]
    depths = cv2.distanceTransform((ink > 255 / 3).astype(np.uint8), cv2.DIST_L2, 3)
    if 2 * depths.max() > _BOLDEST * _SHOWN * CROP:
        return False
    return any(cv2.norm(ink, cv2.flip(ink, axis), cv2.NORM_L1) > _LOPSIDED * ink.sum() for axis in (0, 1))


def _crop(ink: Pixels, frame: Floats) -> Pixels:
    axes = frame.T / np.sqrt(abs(np.linalg.det(frame))) * (max(ink.shape) - 2) / (_SHOWN * CROP)
    shift = (np.array(ink.shape[::-1]) - 1) / 2 - axes @ np.full(2, (CROP - 1) / 2)
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    shown = cv2.warpAffine(ink, np.column_stack([axes, shift]), (CROP, CROP), flags=flags)
    return cv2.cvtColor(255 - cv2.convertScaleAbs(shown, alpha=255 / int(ink.max())), cv2.COLOR_GRAY2RGB)
