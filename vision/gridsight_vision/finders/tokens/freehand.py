"""Sorts discs that were drawn by hand into rows and columns, which need not be straight or evenly spaced."""

import numpy as np

from gridsight_puzzles.board import Board
from gridsight_vision.arrays import Floats, Ints
from gridsight_vision.finders.numeric import Complexes, as_complex, as_points
from gridsight_vision.finders.pyramid import Level
from gridsight_vision.finders.tokens.candidates import Tokens, is_mostly_bare, middles
from gridsight_vision.finders.tokens.placing import is_network
from gridsight_vision.grid import Grid

_MOST, _LEAST_WIDTH = 30, 25
"""Nobody draws more discs, or ones of fewer working pixels. Those are letters."""
_TURNS: Complexes = np.exp(1j * np.radians(np.arange(-12, 13)))
_WOBBLE = 0.3
"""In widths. Discs of one row stray from each other by about this much."""
_WIDEST_ROW = 0.75
"""In widths, between the centres of its outermost discs."""
_CELL = 1.3 * np.array([-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j]) / 2
"""In widths."""


def freehand_grid(tokens: Tokens, copy: Level) -> Grid | None:
    """Each disc's cell is centred on it and sized to it, so the cells do not meet exactly."""
    if len(tokens.centres) > _MOST or tokens.width * copy.zoom < _LEAST_WIDTH:
        return None
    points = as_complex(tokens.centres) / tokens.width
    steps = as_points(np.outer(_TURNS.conj(), points - points[:, None]))
    turn = _TURNS[np.exp(-((steps / _WOBBLE) ** 2)).sum(axis=(1, 2)).argmax()]
    upright = as_points(points / turn)
    spots = np.stack([_lines(axis) for axis in upright.T], axis=1)
    if len(np.unique(spots, axis=0)) < len(spots) or not is_network(spots):
        return None
    x, y = (
        np.bincount(lines, axis) / np.bincount(lines) for lines, axis in zip(spots.T, upright.T, strict=True)
    )
    centres = (x + 1j * y[:, None]) * turn
    empty = np.ones(centres.shape, bool)
    empty[spots[:, 1], spots[:, 0]] = False
    places = as_points(centres[empty]) * tokens.width
    if not is_mostly_bare(middles(places, np.full(len(places), tokens.width), copy)):
        return None
    centres[spots[:, 1], spots[:, 0]] = points
    sizes = np.ones(centres.shape)
    sizes[spots[:, 1], spots[:, 0]] = tokens.widths / tokens.width
    corners = centres.reshape(-1, 1) + sizes.reshape(-1, 1) * turn * _CELL
    return Grid(Board.rectangle(len(y), len(x)), as_points(corners) * tokens.width)


def _lines(places: Floats) -> Ints:
    """Numbers the clusters along one axis, made by parting any that is too wide at its widest gap."""
    ordered = np.sort(places)
    return np.searchsorted(_partings(ordered), places)


def _partings(ordered: Floats) -> list[float]:
    if ordered[-1] - ordered[0] < _WIDEST_ROW:
        return []
    at = int(np.diff(ordered).argmax()) + 1
    return [*_partings(ordered[:at]), float(ordered[at - 1 : at + 1].mean()), *_partings(ordered[at:])]
