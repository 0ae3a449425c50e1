"""Measures how much of each line is there, beside what is usual on its board."""

from typing import NamedTuple

import cv2
import numpy as np

from gridsight_vision.arrays import Floats, Mask, median, quantile
from gridsight_vision.detectors.borders import DIMMEST, outer_sides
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
_EVEN, _MOST = 0.5, 0.65
"""Lines are evenly drawn if that share of them has at least this share of the usual weight."""
_BARE = 0.3
"""At least this share of the cells show bare paper."""
_STUB = 0.08
"""The share of a side that must be in the picture to tell it from the corner that it starts at."""


class LineStrengths(NamedTuple):
    strengths: Floats
    """[cell, side, part]: the ink, as a share of what is usual within the board or on its outline.

    It is NaN beside a fill that may hide a line, and wherever lines of that sort are absent or uneven.
    """
    outline_weight: float
    """How many times heavier the outline is than the lines within. NaN if either is unknown."""
    spokes: dict[int, float]
    """For each cell with a corner where the lattice would go on, the strength of any line that does."""


@once
def measure_lines(observation: Observation) -> LineStrengths:
    grid = observation.grid.with_rim
    shape, is_outer = observation.grid.polygons.shape[:2], outer_sides(observation.grid.board)
    spokes = _spokes(observation, grid)
    profiles = _profiles(observation, grid, [(place, side) for place, side, _ in spokes])
    ink, contrast = _ink_colour(profiles[: is_outer.size][~is_outer.ravel()][::3])
    levels, own = (profiles.reshape(-1, 3) @ ink).reshape(profiles.shape[:3]), slice(is_outer.size)
    outside, inside = levels[:, :_FLANK].mean(axis=1), levels[:, -_FLANK:].mean(axis=1)
    # A step between two fills is no ink: only what lies beyond both of them counts.
    ground = np.maximum(outside, inside)
    weights = np.maximum(levels - ground[:, None] - _NOISE * contrast, 0).sum(axis=1)
    if ink.sum() < 0:
        weights /= np.maximum(ground / ink.sum(), DIMMEST)
    is_told = _is_on_paper(observation, inside[own], outside[own], contrast, abs(ink.sum()))
    told = np.where(is_told & (contrast > _VISIBLE), weights[own].reshape(*shape, PARTS), np.nan)
    inner, outer = _usual(told[~is_outer]), _usual_outline(told[is_outer])
    outer = outer if outer > inner / 2 else np.nan  # Tiles have no outline.
    found: dict[int, float] = {}
    for (_, _, cell), weight in zip(spokes, weights[own.stop :], strict=True):
        found[cell] = max(found.get(cell, 0), float(weight[0] / inner))
    return LineStrengths(told / np.where(is_outer, outer, inner)[..., None], outer / inner, found)


def _profiles(observation: Observation, grid: Grid, more: list[tuple[int, int]]) -> Floats:
    """[side, sample, part, RGB]: across every side of every cell, from outside in, and then across `more`."""
    tiling = grid.board.tiling
    span = _ALONG[tiling], _ACROSS * CELL_WIDTHS[tiling]
    views, numbers, is_twin = observation.sampler.all_sides(observation.grid, _SAMPLES, span)
    numbers = np.r_[numbers.ravel(), len(views) : len(views) + len(more)]
    if more:
        views = np.concatenate([views, observation.sampler.sides(grid, more, _SAMPLES, span)])
    row = views.reshape(len(views), -1, 3)
    parts = cv2.resize(row, (_SAMPLES[0] * PARTS, len(views)), interpolation=cv2.INTER_AREA)
    profiles, twins = parts[numbers], np.flatnonzero(is_twin)
    profiles[twins] = profiles[twins, ::-1]
    return profiles.reshape(len(numbers), -1, PARTS, 3).astype(np.float32)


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
    whole = np.sum([profiles[:, :, part] for part in range(PARTS)], axis=0) / PARTS
    beyond = whole - (whole[:, :_FLANK].mean(axis=1) + whole[:, -_FLANK:].mean(axis=1))[:, None] / 2
    peaks = beyond[np.arange(len(beyond)), np.einsum("sac,sac->sa", beyond, beyond).argmax(axis=1)]
    usual = median(peaks, axis=0) + 1e-3
    return usual / np.linalg.norm(usual), float(np.linalg.norm(usual))


def _is_on_paper(
    observation: Observation, inside: Floats, outside: Floats, contrast: float, white: float
) -> Mask:
    """[cell, side, part]: where neither flank is a fill that leans towards the ink."""
    board = observation.grid.board
    is_outer = outer_sides(board)
    inside, outside = (flank.reshape(*is_outer.shape, PARTS) for flank in (inside, outside))
    fills = median(inside.reshape(len(inside), -1), axis=1)
    paper, page = quantile(fills, _BARE), median(outside[is_outer])
    across = [[cell if other is None else other for other in row] for cell, row in enumerate(board.across)]
    nearby = np.maximum(np.minimum(fills, fills[across].min(axis=1)), paper)
    limits = np.minimum(
        nearby + _TINTED * contrast, paper + _SHADED * np.maximum(abs(paper), DIMMEST * white)
    )
    beyond = np.where(is_outer, limits[:, None] + max(page - paper, 0), limits[:, None])
    return np.asarray((inside < limits[:, None, None]) & (outside < beyond[..., None]))


def _usual(weights: Floats) -> float:
    """Of [side, part]. NaN if they are few or uneven."""
    weights = weights[~np.isnan(weights).any(axis=1)]
    usual = float(median(weights.mean(axis=1))) if len(weights) >= PARTS else 0
    # Dots at the corners put ink at the ends of a side, but none at its middle.
    is_even = usual > 0 and np.mean(weights[:, 1:-1].mean(axis=1) > _EVEN * usual) > _MOST
    return usual if is_even else np.nan


def _usual_outline(weights: Floats) -> float:
    """Much of an outline may be missing, so its heavier part speaks for it."""
    seen = weights[~np.isnan(weights)]
    return float(quantile(seen, _MOST)) if seen.size > weights.size / 4 else np.nan
