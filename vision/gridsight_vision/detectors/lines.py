"""Measures how much of each line is there, beside what is usual on its board."""

from typing import NamedTuple

import cv2
import numpy as np

from gridsight_vision.arrays import Floats, Mask
from gridsight_vision.detectors.borders import outer_sides
from gridsight_vision.grid import CELL_WIDTHS, Grid
from gridsight_vision.observation import Observation, once

PARTS = 4
"""A side is measured in this many stretches, from its start to its end."""

_ALONG = {"square": 0.8, "hex": 0.42, "triangle": 0.6}
"""Pitches: as much of a side as is clear of the lines that meet it."""
_ACROSS = 0.38
"""Cell widths: enough for the thickest outline."""
_SAMPLES = (34, 3 * PARTS)
_FLANK = 3
"""Samples at each end of a profile, which show the fill beside the line."""
_VISIBLE = 8
"""In RGB levels: the least by which a line stands out."""
_NOISE = 0.05
"""The share of a line's contrast that grain and JPEG add to the paper beside it."""
_TINTED = 0.25
"""A fill that has this share of a line's contrast may swallow the line."""
_SHADED = 0.3
"""The share of the paper's brightness beyond which a change is a fill's, whatever lies beside it."""
_DIMMEST = 60
"""Shade dims paper and ink alike, down to about this grey level. Darker paper is a dark theme."""
_EVEN, _MOST = 0.5, 0.65
"""Lines are evenly drawn if that share of them has at least this share of the usual weight."""
_STUB = 0.08
"""The share of a side that must be in the picture to tell it from the corner that it starts at."""


class Lines(NamedTuple):
    strengths: Floats
    """[cell, side, part]: the ink, as a share of what is usual within the board or on its outline.

    It is NaN beside a fill that may hide a line, and wherever lines of that sort are absent or uneven.
    """
    outline_weight: float
    """How many times heavier the outline is than the lines within. NaN if either is unknown."""
    spokes: dict[int, float]
    """For each cell with a corner where the lattice would go on, the strength of any line that does."""


@once
def measure_lines(observation: Observation) -> Lines:
    grid = observation.grid.with_rim
    shape, is_outer = observation.grid.polygons.shape[:2], outer_sides(observation.grid.board)
    spokes = _spokes(observation, grid)
    profiles = _profiles(observation, grid, [(place, side) for place, side, _ in spokes])
    ink, contrast = _ink_colour(profiles[: is_outer.size][~is_outer.ravel()][::3])
    levels, own = profiles @ ink, slice(is_outer.size)
    outside, inside = levels[:, :_FLANK].mean(axis=1), levels[:, -_FLANK:].mean(axis=1)
    # A step between two fills is no ink: only what lies beyond both of them counts.
    ground = np.maximum(outside, inside)
    weights = np.maximum(levels - ground[:, None] - _NOISE * contrast, 0).sum(axis=1)
    if ink.sum() < 0:
        weights /= np.maximum(ground / ink.sum(), _DIMMEST)
    is_told = _is_on_paper(observation, inside[own], outside[own], contrast, abs(ink.sum()))
    told = np.where(is_told & (contrast > _VISIBLE), weights[own].reshape(*shape, PARTS), np.nan)
    inner, outer = _usual(told[~is_outer]), _usual_outline(told[is_outer])
    outer = outer if outer > inner / 2 else np.nan  # Tiles have no outline.
    found: dict[int, float] = {}
    for (_, _, cell), weight in zip(spokes, weights[own.stop :], strict=True):
        found[cell] = max(found.get(cell, 0), float(weight[0] / inner))
    return Lines(told / np.where(is_outer, outer, inner)[..., None], outer / inner, found)


def _profiles(observation: Observation, grid: Grid, more: list[tuple[int, int]]) -> Floats:
    """[side, sample, part, RGB]: across every side of every cell, from outside in, and then across `more`."""
    board = observation.grid.board
    sides = [*np.ndindex(*observation.grid.polygons.shape[:2]), *more]
    twins = {
        (cell, side): (other, board.across[other].index(cell))
        for cell, others in enumerate(board.across)
        for side, other in enumerate(others)
        if other is not None and other < cell
    }
    numbers = {side: number for number, side in enumerate(side for side in sides if side not in twins)}
    span = _ALONG[board.tiling], _ACROSS * CELL_WIDTHS[board.tiling]
    views = observation.sampler.sides(grid, list(numbers), _SAMPLES, span)
    parts = cv2.resize(
        views.reshape(-1, _SAMPLES[1], 3), (PARTS, views[..., 0, 0].size), interpolation=cv2.INTER_AREA
    )
    profiles = parts.reshape(len(views), -1, PARTS, 3)[[numbers[twins.get(side, side)] for side in sides]]
    # A line within the board is sampled once. Its other cell sees it turned about.
    is_twin = np.array([side in twins for side in sides])
    profiles[is_twin] = profiles[is_twin, ::-1, ::-1]
    return profiles.astype(np.float32)


def _spokes(observation: Observation, grid: Grid) -> list[tuple[int, int, int]]:
    """The rim's sides that start, in view, at a corner of the board: each place, side, and the cell there."""
    count, across = len(observation.grid.board), grid.board.across
    in_view = observation.sampler.shows(
        grid.polygons + _STUB * (np.roll(grid.polygons, -1, axis=1) - grid.polygons)
    )
    return [
        (place, side, cell)
        for place in range(count, len(across))
        for side, other in enumerate(across[place])
        if (other is None or other >= count) and in_view[place, side]
        if (cell := across[place][side - 1]) is not None and cell < count
    ]


def _ink_colour(profiles: Floats) -> tuple[Floats, float]:
    """The unit RGB vector from paper towards the lines' ink, and how far along it a usual line gets."""
    whole = profiles.mean(axis=2)
    beyond = whole - (whole[:, :_FLANK].mean(axis=1) + whole[:, -_FLANK:].mean(axis=1))[:, None] / 2
    peaks = beyond[np.arange(len(beyond)), (beyond**2).sum(axis=2).argmax(axis=1)]
    usual = np.median(peaks, axis=0) + 1e-3
    return usual / np.linalg.norm(usual), float(np.linalg.norm(usual))


def _is_on_paper(
    observation: Observation, inside: Floats, outside: Floats, contrast: float, white: float
) -> Mask:
    """[cell, side, part]: where neither flank is a fill that leans towards the ink."""
    board = observation.grid.board
    is_outer = outer_sides(board)
    inside, outside = (flank.reshape(*is_outer.shape, PARTS) for flank in (inside, outside))
    fills = np.median(inside, axis=(1, 2))
    paper, page = np.percentile(fills, 30), np.median(outside[is_outer])
    across = [[cell if other is None else other for other in row] for cell, row in enumerate(board.across)]
    nearby = np.maximum(np.minimum(fills, fills[across].min(axis=1)), paper)
    limits = np.minimum(
        nearby + _TINTED * contrast, paper + _SHADED * np.maximum(abs(paper), _DIMMEST * white)
    )
    beyond = np.where(is_outer, limits[:, None] + max(page - paper, 0), limits[:, None])
    return np.asarray((inside < limits[:, None, None]) & (outside < beyond[..., None]))


def _usual(weights: Floats) -> float:
    """Of [side, part]. NaN if they are few or uneven."""
    weights = weights[~np.isnan(weights).any(axis=1)]
    usual = float(np.median(weights.mean(axis=1))) if len(weights) >= PARTS else 0
    # Dots at the corners put ink at the ends of a side, but none at its middle.
    is_even = usual > 0 and np.mean(weights[:, 1:-1].mean(axis=1) > _EVEN * usual) > _MOST
    return usual if is_even else np.nan


def _usual_outline(weights: Floats) -> float:
    """Much of an outline may be missing, so its heavier part speaks for it."""
    seen = weights[~np.isnan(weights)]
    return float(np.percentile(seen, 65)) if seen.size > weights.size / 4 else np.nan
