"""Turns crops into what the networks see. Training uses the same functions."""

import cv2
import numpy as np

from gridsight_vision.arrays import Floats, Mask, Pixels, extremes, strength

CELL_INPUT = 48
"""The side of the cell network's input: the smallest glyphs are still 10 pixels high."""
SHAPE_INPUT = 32
LIMIT = 4.0
"""Inputs are clipped to ±LIMIT, so that a black grid line cannot swamp a pale glyph."""

_FLAT = 6
"""Grey levels. Ink that differs from its paper by no more than this cannot be seen."""
_MID_GREY = 128
_VIVID = 48
"""How far from grey a strong colour lies, in levels of redness or blueness."""
_FAINT = 8.0
"""Grey levels added to a crop's spread before dividing by it, so that faint marks stay faint."""
_LUMA = np.array([0.299, 0.587, 0.114], np.float32)
_MUTED = np.float32(0.35) * np.eye(3, dtype=np.float32) + np.float32(0.65) * _LUMA[:, None]
"""`colour @ _MUTED` keeps lightness and mutes hue, in which cameras and JPEG are far noisier."""


def is_flat(crops: Pixels, margin: int) -> Mask:
    """Whether nothing can be seen in each crop, inside a margin of so many pixels."""
    lowest, highest = extremes(crops[:, margin:-margin, margin:-margin])
    return np.asarray(strength(highest - lowest) <= _FLAT)


def cell_inputs(crops: Pixels) -> Floats:
    """[N, CELL_INPUT, CELL_INPUT]: the ink."""
    return _ink(_resized(crops, CELL_INPUT))


def label_inputs(crops: Pixels) -> Floats:
    """[N, 1, y, x]: the ink."""
    return _ink(crops)[:, None]


def side_inputs(crops: Pixels) -> Floats:
    """[N, 2, y, x]: lightness above or below the paper's, and lightness itself, which shows what is faint."""
    grey = _converted(crops, cv2.COLOR_RGB2GRAY)[..., 0]
    return np.stack([_levelled(grey), (grey - _MID_GREY) / _MID_GREY], axis=1)


def shape_inputs(crops: Pixels) -> Floats:
    """[N, 4, SHAPE_INPUT, SHAPE_INPUT]: as for sides, and then redness and blueness."""
    colours = _converted(_resized(crops, SHAPE_INPUT), cv2.COLOR_RGB2YCrCb)
    grey, redness, blueness = np.moveaxis(colours, 3, 0)
    plain = [(grey - _MID_GREY) / _MID_GREY, (redness - _MID_GREY) / _VIVID, (blueness - _MID_GREY) / _VIVID]
    return np.stack([_levelled(grey), *plain], axis=1)


def _resized(crops: Pixels, side: int) -> Pixels:
    column = cv2.resize(crops.reshape(-1, *crops.shape[2:]), (side, side * len(crops)))
    return column.reshape(len(crops), side, side, 3)


def _converted(crops: Pixels, conversion: int) -> Floats:
    column = cv2.cvtColor(crops.reshape(-1, *crops.shape[2:]), conversion)
    return column.reshape(*crops.shape[:3], -1).astype(np.float32)


def _ink(crops: Pixels) -> Floats:
    """[N, y, x]: paper is about 0 and ink about 1, whatever their colours."""
    pixels = crops.astype(np.float32)
    axes = _main_colour_axes(_middle(pixels))
    levelled = _levelled((pixels.reshape(len(crops), -1, 3) @ axes).reshape(crops.shape[:3]))
    # Ink is the minority, so it lies on the long tail's side of the median.
    middle = _middle(levelled)
    levelled[(middle * np.abs(middle)).sum(axis=1) < 0] *= -1
    return levelled


def _middle(stack: Floats) -> Floats:
    """[N, pixel, ...]: every other pixel of the middle two thirds, which grid lines seldom reach."""
    margin = stack.shape[1] // 6
    return stack[:, margin:-margin:2, margin:-margin:2].reshape(len(stack), -1, *stack.shape[3:])


def _main_colour_axes(colours: Floats) -> Floats:
    """[N, RGB, 1]: the direction in which each crop's colours vary most, scaled to grey levels."""
    mean = np.full((1, colours.shape[1]), 1 / colours.shape[1], np.float32) @ colours
    centred = colours - mean
    covariance = centred.swapaxes(1, 2) @ centred / colours.shape[1]
    # Adding a grey level's worth of variance lets plain lightness win where nothing varies.
    _, directions = np.linalg.eigh(_MUTED.T @ covariance @ _MUTED + 1)
    return np.asarray(_MUTED @ directions[..., -1:] / np.sqrt(3), np.float32)


def _levelled(grey: Floats) -> Floats:
    middle = np.sort(_middle(grey), axis=1)
    paper = middle[:, middle.shape[1] // 2]
    spread = 2 * middle.std(axis=1) + _FAINT
    levelled = grey - paper[:, None, None]
    levelled /= spread[:, None, None]
    return np.clip(levelled, -LIMIT, LIMIT, out=levelled)
