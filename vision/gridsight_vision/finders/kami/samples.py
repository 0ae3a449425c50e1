"""Samples the visible part of each cell: its colour, and how rough it is."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from gridsight_vision.arrays import Floats, Ints, Mask
from gridsight_vision.finders.kami.view import Box, View
from gridsight_vision.lab import to_lab

INSET = 0.08
"""In pitches: keeps samples off creases, and off the colour that JPEG bleeds across an edge."""
ACROSS = 7
"""A cell is sampled at ACROSS × ACROSS points."""
WHOLE = 0.7
"""In pitches: a cell that shows this much of its width and height counts as uncut."""
STRAY = 14
"""In L*a*b*. Grain never takes a point this far from its cell's colour; ink and edges do."""
FEW_STRAYS = 0.05
"""The share of a plain cell's points that may stray, as at a crease."""


@dataclass(frozen=True, eq=False)
class Samples:
    lab: Floats
    """[cell, point, channel]: L*a*b*, and for hatched paper two channels of texture."""
    detail: Floats
    """[cell, point]: how many grey levels the point is from the mean of its surroundings."""
    points: Floats
    """[cell, point, xy]"""

    @classmethod
    def at(cls, view: View, points: Floats) -> Self:
        where = view.pixels_at(points)
        return cls(to_lab(view.pixels[where]), view.detail[where], points)

    def __len__(self) -> int:
        return len(self.lab)

    def at_points(self, chosen: Mask) -> Self:
        """Each cell's chosen points, repeated to fill the places of the others."""
        counts = np.maximum(chosen.sum(axis=1, keepdims=True), 1)
        firsts, places = np.arange(0, chosen.size, chosen.shape[1])[:, None], np.arange(chosen.shape[1])
        kept = firsts + np.argsort(~chosen, axis=1, kind="stable").take(firsts + places % counts)
        arrays = self.lab, self.detail, self.points
        return type(self)(*(each.reshape(chosen.size, *each.shape[2:]).take(kept, axis=0) for each in arrays))

    def less(self, light: Floats) -> Self:
        """With an amount of L*a*b* taken from each cell."""
        lab = self.lab.copy()
        lab[..., :3] -= light[:, None]
        return type(self)(lab, self.detail, self.points)

    @cached_property
    def centres(self) -> Floats:
        return np.asarray(self.points.mean(axis=1))

    @cached_property
    def extents(self) -> Floats:
        """[xy, cell]: how far each cell's points spread."""
        return np.array([np.ptp(np.ascontiguousarray(axis), axis=0) for axis in self.points.T])

    @cached_property
    def colours(self) -> Floats:
        return np.sort(self.lab, axis=1)[:, self.lab.shape[1] // 2]

    @cached_property
    def is_plain(self) -> Mask:
        """One colour all over, with nothing written on it."""
        misses = self.lab - self.colours[:, None]
        strays = misses**2 @ np.ones(misses.shape[-1], np.float32) > STRAY**2
        return np.asarray(strays.mean(axis=1) < FEW_STRAYS)

    @cached_property
    def grain(self) -> Floats:
        """The mean detail of the smoother points, which leaves out scribbles and edges."""
        return np.asarray(np.sort(self.detail, axis=1)[:, : self.detail.shape[1] * 2 // 3].mean(axis=1))


def shown_widths(polygons: Floats, bounds: Box) -> Floats:
    """[cell, xy]: how much of each cell's width and height the screen shows, in pixels."""
    return np.asarray(np.ptp(polygons.clip(*bounds.corners), axis=1))


def points_in_cells(polygons: Floats, bounds: Box, pitch: float) -> tuple[Floats, Mask]:
    """Points spread over the part of each cell that the screen shows, and which of them it does show.

    Squares and triangles in columns both have two upright ends, one of which may be a mere tip.
    """
    centres = polygons.mean(axis=1, keepdims=True)
    inradius = pitch * (0.5 if polygons.shape[1] == 4 else 12**-0.5)
    # A sliver has no room for a full inset, and one in a corner hardly for any.
    shown = shown_widths(polygons, bounds)
    in_corner = (shown < WHOLE * pitch).all(axis=1)
    insets = np.minimum(INSET * pitch, shown.min(axis=1) / np.where(in_corner, 12, 5))[:, None]
    x, y = np.moveaxis(centres + (polygons - centres) * (1 - insets[..., None] / inradius), -1, 0)
    ends = np.array([x.min(axis=1), x.max(axis=1)])[..., None]
    is_left = x < ends.mean(axis=0)
    tops = np.array([np.where(end, y, np.inf).min(axis=1) for end in (is_left, ~is_left)])[..., None]
    bottoms = np.array([np.where(end, y, -np.inf).max(axis=1) for end in (is_left, ~is_left)])[..., None]

    spread = (np.arange(ACROSS) + 0.5) / ACROSS
    left, right = ends.clip(bounds.left + insets / 2, bounds.right - insets / 2)
    # A triangle's points crowd towards its base, where its area is.
    widens = np.diff(bottoms - tops, axis=0)[0].round(3)
    columns = left + (right - left) * np.select(
        [widens > 0, widens < 0], [spread**0.5, 1 - spread**0.5], spread
    )
    share = (columns - ends[0]) / (ends[1] - ends[0])
    top, bottom = (side[0] + share * (side[1] - side[0]) for side in (tops, bottoms))
    margin = np.maximum(insets / 2, 1)
    top, bottom = np.clip([top, bottom], bounds.top + margin, bounds.bottom - margin)
    rows = top[..., None] + (bottom - top)[..., None] * spread
    points = np.stack(np.broadcast_arrays(columns[..., None], rows), axis=-1).reshape(len(polygons), -1, 2)
    return points, np.repeat((right - left > 1) & (bottom - top > 0.3), ACROSS, axis=1)


def points_in_boxes(boxes: list[Box]) -> Floats:
    """More than in a cell, and unevenly spaced, so that they cannot fall in step with a hatching."""
    spread = np.arange(8 * ACROSS**2)[:, None] * (0.7548777, 0.5698403) % 1
    return np.array([box.corners[0] + spread * (box.width, box.height) for box in boxes])


def sum_around(values: Floats, pairs: Ints) -> Floats:
    """For each cell, the sum of the values of the cells that it is paired with."""
    cell, other = np.concatenate([pairs, pairs[:, ::-1]]).T
    sums = np.zeros_like(values)
    np.add.at(sums, cell, values[other])
    return sums
