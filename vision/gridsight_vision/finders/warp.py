"""The map from the flat page to the picture: a perspective, and a smooth bend for curls and creases."""

from typing import NamedTuple, Self

import cv2
import numpy as np

from gridsight_vision.arrays import Floats, Mask
from gridsight_vision.finders.pyramid import sample

_NODE_SPACING, _NODE_MARGIN = 0.5, 3
"""The bend is kept at nodes this many pitches apart, to this many beyond the anchors."""
_CURL_DEGREE, _CURL_STIFFNESS = 4, 0.02
"""A polynomial of this degree follows a page that curls at both ends."""
_POWERS = np.array([(i, j) for i in range(_CURL_DEGREE + 1) for j in range(_CURL_DEGREE + 1 - i)]).T
_CREASES = ((0.8, 0.01), (0.5, 0.03))
"""The radius in pitches, and the stiffness, of the local bends that follow creases and gaps between boxes."""
_RESTRAINT = np.diag([1e-6] * 6 + [2.0] * 2)
"""A few anchors cannot tell tilt from noise, so the two terms for tilt are held back until there are many."""
_STRAY = 0.04
"""An anchor this many pitches from where the others put it counts half, unless they all scatter."""
_NEAREST_HORIZON = 0.2
"""Keeps a wild perspective from dividing by zero."""


class Anchors(NamedTuple):
    """Points of the flat page that were seen on lines. A line fixes a point only along its normal."""

    flat: Floats
    seen: Floats
    normals: Floats

    @classmethod
    def at_points(cls, flat: Floats, seen: Floats) -> Self:
        """A point that was itself seen is fixed as by two lines that cross there."""
        return cls(flat.repeat(2, axis=0), seen.repeat(2, axis=0), np.tile(np.eye(2), (len(flat), 1)))

    def only(self, chosen: Mask) -> Self:
        return type(self)(self.flat[chosen], self.seen[chosen], self.normals[chosen])


class Warp(NamedTuple):
    perspective: Floats
    """[3, 3], applied as (x, y, 1) @ perspective."""
    pitch: float
    """In pixels, amid the anchors."""
    first_node: Floats
    bend: Floats
    """[y, x, xy]: pixels to add at each node."""

    def __call__(self, flat: Floats) -> Floats:
        points = flat.reshape(-1, 2)
        projected = points @ self.perspective[:2] + self.perspective[2]
        bend = sample(self.bend, *((points - self.first_node) / _NODE_SPACING).T)
        seen = projected[:, :2] / np.maximum(projected[:, 2:], _NEAREST_HORIZON) + bend
        return np.asarray(seen.reshape(flat.shape))

    @classmethod
    def fit(cls, anchors: Anchors) -> Self:
        first = np.floor(anchors.flat.min(axis=0)) - _NODE_MARGIN
        width, height = ((anchors.flat.max(axis=0) + _NODE_MARGIN - first) / _NODE_SPACING).astype(int) + 1
        warp = cls(*_perspective(anchors), first, np.zeros((height, width, 2), np.float32))
        warp = warp._replace(bend=warp._curl(anchors))
        for scale, stiffness in _CREASES:
            warp = warp._replace(bend=warp.bend + warp._further_bend(anchors, scale, stiffness))
        return warp

    def _misses(self, anchors: Anchors) -> Floats:
        return np.asarray(((anchors.seen - self(anchors.flat)) * anchors.normals).sum(axis=1))

    def _curl(self, anchors: Anchors) -> Floats:
        """The polynomial bend that best puts the anchors on their lines. Its slope carries on past them."""
        height, width = self.bend.shape[:2]
        half = np.array([width - 1, height - 1]) * _NODE_SPACING / 2
        spots = (anchors.flat - self.first_node) / half - 1
        powers = _powers(spots[:, 0], 0) * _powers(spots[:, 1], 1)
        terms = np.hstack([powers * anchors.normals[:, :1], powers * anchors.normals[:, 1:]])
        misses = self._misses(anchors)
        weighted = terms.T * _trust(misses / self.pitch)
        stiffness = _CURL_STIFFNESS * np.eye(len(weighted))
        factors = np.linalg.solve(weighted @ terms + stiffness, weighted @ misses).reshape(2, 1, -1)
        across, down = _powers(np.linspace(-1, 1, width), 0), _powers(np.linspace(-1, 1, height), 1)
        return np.ascontiguousarray(np.moveaxis((down * factors) @ across.T, 0, -1), np.float32)

    def _further_bend(self, anchors: Anchors, scale: float, stiffness: float) -> Floats:
        """At each node, the shift that best puts the anchors nearby on their lines."""
        misses = self._misses(anchors)
        weights = _trust(misses / self.pitch)
        height, width = self.bend.shape[:2]
        nodes = np.rint((anchors.flat - self.first_node) / _NODE_SPACING).astype(int) @ (1, width)
        x, y = anchors.normals.T
        terms = weights * np.array([x * x, x * y, y * y, x * misses, y * misses])
        sums = np.dstack([np.bincount(nodes, term, height * width).reshape(height, width) for term in terms])
        nearby = cv2.GaussianBlur(sums.astype(np.float32), (0, 0), scale / _NODE_SPACING)
        xx, xy, yy, pull_x, pull_y = np.moveaxis(nearby, -1, 0)
        xx, yy = xx + stiffness, yy + stiffness
        shift = np.stack([yy * pull_x - xy * pull_y, xx * pull_y - xy * pull_x], axis=-1)
        return np.asarray(shift / (xx * yy - xy * xy)[..., None], np.float32)


def _powers(coordinates: Floats, axis: int) -> Floats:
    """[point, term]: one coordinate's factor in each of the curl's terms."""
    return np.asarray(np.vander(coordinates, _CURL_DEGREE + 1, increasing=True)[:, _POWERS[axis]])


def _trust(misses: Floats) -> Floats:
    """Weights that let an anchor count for little if it misses by far more than the others."""
    return np.asarray(1 / (1 + misses**2 / max(_STRAY, 3 * np.abs(misses).mean()) ** 2))


def _perspective(anchors: Anchors) -> tuple[Floats, float]:
    """The perspective that best puts the anchors on their lines, and its pitch."""
    flat_middle, seen_middle = anchors.flat.mean(axis=0), anchors.seen.mean(axis=0)
    flat, seen = anchors.flat - flat_middle, anchors.seen - seen_middle
    pitch = float(np.sqrt((seen**2).sum() / (flat**2).sum()))
    heights = (seen * anchors.normals).sum(axis=1) / pitch
    points = np.column_stack([flat, np.ones(len(flat))])
    x, y = anchors.normals.T[..., None]
    terms = np.hstack([x * points, y * points, -heights[:, None] * flat])
    solution = np.linalg.solve(terms.T @ terms + _RESTRAINT, terms.T @ heights)
    weighted = terms.T * _trust(terms @ solution - heights)
    solution = np.linalg.solve(weighted @ terms + _RESTRAINT, weighted @ heights)
    before, after = np.eye(3), np.diag([pitch, pitch, 1])
    before[2, :2], after[2, :2] = -flat_middle, seen_middle
    return before @ np.append(solution, 1).reshape(3, 3).T @ after, pitch
