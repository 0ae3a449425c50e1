"""Measures a disc by its rim, and finds further discs by theirs."""

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from gridsight_vision.arrays import Floats, Mask
from gridsight_vision.finders.numeric import as_points, median, quantile
from gridsight_vision.finders.pyramid import Level, sample
from gridsight_vision.finders.views import Viewer

_RAYS = as_points(np.exp(2j * np.pi * (np.arange(16) + 0.5) / 16))
_RADII = np.geomspace(0.5, 1.6, 24)
"""In a patch's radii. The patch may be the inside of a ring, its outside, or a halo round it."""
_EDGE, _FAINTEST = 0.35, 12
"""A rim has this share of the steepest change on a ray, which may be the glyph's, and this many levels."""
_WOBBLE, _ROUND = 0.14, 0.6
"""This share of the rays meets the rim within this share of one radius. Others meet lines or neighbours."""
_SIZE, _SPAN, _PLAY = 17, 1.3, 2
"""A view of a disc has this many samples across this many widths, and is sought this many either way."""
_FROM_CENTRE = np.hypot(*(np.indices((_SIZE, _SIZE)) - _SIZE // 2)) * _SPAN / _SIZE
_BESIDE_AXIS = 0.12
"""In widths. A player's lines from disc to disc keep this near to the row or column."""
_OFF_AXES = np.abs(np.indices((_SIZE, _SIZE)) - _SIZE // 2).min(axis=0) * _SPAN / _SIZE > _BESIDE_AXIS
_RIM = (_FROM_CENTRE > 0.33) & (_FROM_CENTRE < 0.62) & _OFF_AXES
"""The samples between a disc's glyph and its neighbours, and clear of those lines."""
_LIGHT = np.linalg.qr(np.column_stack([np.argwhere(_RIM), np.ones(_RIM.sum())]))[0].astype(np.float32)
"""Spans the light and its slope across a rim, as at a shadow's edge."""
_RINGS = np.rint(_FROM_CENTRE[_RIM] * 2 * _SIZE / _SPAN).astype(int)
_LIKE, _BOLD = 0.7, 0.3
"""A rim correlates this well with the usual one made even all round, and has this share of its contrast."""
_TRUE_RIM = 0.75
"""Most true discs correlate this well. A 6, an 8 and a 9 come close to it."""
_STILL_LIKE = 0.65
"""A known disc with less than this share of the usual correlation was only a large glyph, as on a keypad."""


def disc_widths(centres: Floats, arms: Floats, copy: Level) -> Floats:
    """From rim to rim, of the discs at some patches with [patch, 2, xy] arms. It is 0 where there is none."""
    spots = copy.from_picture(centres[:, None, None] + (_RAYS @ arms)[:, :, None] * _RADII[:, None])
    greys = sample(copy.pixels, spots[..., 0], spots[..., 1]).astype(np.float32)
    changes = np.abs(greys[..., 2:] - greys[..., :-2])
    edges = changes > np.maximum(_EDGE * changes.max(axis=2, keepdims=True), _FAINTEST)
    outermost = np.where(edges.any(axis=2), _RADII[-2:0:-1][edges[..., ::-1].argmax(axis=2)], np.inf)
    agreeing = (np.abs(outermost[..., None] / _RADII - 1) < _WOBBLE).mean(axis=1)
    best = agreeing == agreeing.max(axis=1, keepdims=True)
    radius = np.linalg.norm(arms, axis=-1).mean(axis=1) * (best @ _RADII) / best.sum(axis=1)
    return np.where(agreeing.max(axis=1) >= _ROUND, 2 * radius, 0)


def have_rims(centres: Floats, known: Mask, width: float, viewer: Viewer) -> Mask:
    """Which centres of the flat page have the rim of the known discs, `width` pitches wide.

    None has, if those are only glyphs or grain.
    """
    size = _SIZE + 2 * _PLAY
    views = viewer.views(centres, width * _SPAN * size / _SIZE, size)
    views = cv2.GaussianBlur(views.reshape(-1, size), (3, 3), 0).reshape(views.shape).astype(np.float32)
    seen = median(views[known, _PLAY:-_PLAY, _PLAY:-_PLAY][:, _RIM], axis=0)
    usual = (np.bincount(_RINGS, seen) / np.bincount(_RINGS).clip(1))[_RINGS] - seen.mean()
    inked = np.ptp(views, axis=(1, 2)) > _BOLD * np.ptp(usual)
    rims = sliding_window_view(views[inked], (_SIZE, _SIZE), axis=(1, 2))[..., _RIM]
    rims = rims - rims @ _LIGHT @ _LIGHT.T
    norm = np.linalg.norm(usual) + 1
    likeness = np.zeros(len(centres))
    likeness[inked] = (rims @ usual / norm / np.maximum(np.linalg.norm(rims, axis=-1), _BOLD * norm)).max(
        axis=(1, 2)
    )
    usual_likeness = quantile(likeness[known], 0.3)
    found = np.where(known, likeness > _STILL_LIKE * usual_likeness, likeness > _LIKE) & viewer.shows(centres)
    return np.asarray(found & (usual_likeness > _TRUE_RIM))
