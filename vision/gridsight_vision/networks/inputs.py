"""Turns crops into what the networks see. Training uses the same functions."""

import cv2
import numpy as np

from gridsight_vision.arrays import Floats, Pixels
from gridsight_vision.networks.glyph import DOT_CROP

CELL_INPUT = 48
"""The side of the cell network's input: the smallest glyphs are still 10 pixels high."""
LIMIT = 4.0
"""Inputs are clipped to ±LIMIT, so that a black grid line cannot swamp a pale glyph."""

_FAINT = 8.0
"""Grey levels added to a crop's spread before dividing by it, so that faint marks stay faint."""
_LUMA = np.array([0.299, 0.587, 0.114], np.float32)
_MUTED = np.float32(0.35) * np.eye(3, dtype=np.float32) + np.float32(0.65) * _LUMA[:, None]
"""`colour @ _MUTED` keeps lightness and mutes hue, in which cameras and JPEG are far noisier."""


def cell_inputs(crops: Pixels) -> Floats:
    """[N, CELL_INPUT, CELL_INPUT]: paper is about 0 and ink about 1, whatever their colours."""
    count = len(crops)
    column = cv2.resize(np.concatenate(list(crops)), (CELL_INPUT, CELL_INPUT * count))
    pixels = column.reshape(count, CELL_INPUT, CELL_INPUT, 3).astype(np.float32)
    axes = _main_colour_axes(_middle(pixels))
    grey = (pixels.reshape(count, -1, 3) @ axes).reshape(count, CELL_INPUT, CELL_INPUT)
    levelled = _levelled(grey)
    # Ink is the minority, so it lies on the long tail's side of the median.
    middle = _middle(levelled)
    levelled[(middle * np.abs(middle)).sum(axis=1) < 0] *= -1
    return levelled


def dot_inputs(crops: Pixels) -> Floats:
    """[N, DOT_CROP, DOT_CROP]: lightness above or below the paper's. Its sign tells the two dots apart."""
    grey = cv2.cvtColor(crops.reshape(-1, DOT_CROP, 3), cv2.COLOR_RGB2GRAY)
    return _levelled(grey.reshape(-1, DOT_CROP, DOT_CROP).astype(np.float32))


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
