"""Whether anything is drawn on the sides between cells. Most boards have nothing, and sides are many."""

import cv2
import numpy as np

from gridsight_vision.arrays import Floats
from gridsight_vision.networks import SIGNS
from gridsight_vision.observation import Observation

_SIZE, _SPAN = 18, 0.42
"""A glance at a side is this many samples, and pitches, wide: room for a sign or a cage's lines."""
_MIDDLE, _ENDS = slice(5, 13), [0, 1, -2, -1]
_SUSPECTS = 6
"""So many sides are read for each of the two ways in which a side can look marked."""
_POSSIBLE = 0.3


def may_have_side_marks(observation: Observation) -> bool:
    """The network reads only the sides that look least like a plain line. If they are bare, all are."""
    sides = [side for place, side in observation.sides.items() if place.side is None]
    if len(sides) <= 2 * _SUSPECTS:
        return True
    views = observation.sampler.sides(observation.grid, sides, (_SIZE, _SIZE), _SPAN)
    greys = cv2.cvtColor(views.reshape(-1, _SIZE, 3), cv2.COLOR_RGB2GRAY).reshape(views.shape[:3])
    levels = greys.astype(np.float32)
    suspects = {
        side for ink in (_ink_at_middle(levels), _ink_beside(levels)) for side in np.argsort(-ink)[:_SUSPECTS]
    }
    marks = observation.marks_on([sides[side] for side in sorted(suspects)])
    return bool(max(1 - marks.signs[:, SIGNS.index("none")].min(), marks.cages.max()) > _POSSIBLE)


def _ink_at_middle(levels: Floats) -> Floats:
    """How much the middle of each [side, across, along] differs from its ends."""
    rows = levels[:, _MIDDLE]
    return np.asarray(
        np.abs(rows[..., _MIDDLE] - rows[..., _ENDS].mean(axis=2, keepdims=True)).sum(axis=(1, 2))
    )


def _ink_beside(levels: Floats) -> Floats:
    """How much more the level swings, across each side, than one line between two fills would make it."""
    profiles = levels.mean(axis=2)
    first, last = profiles[:, :1], profiles[:, -1:]
    by_one_line = (np.abs(profiles - first) + np.abs(profiles - last)).max(axis=1)
    return np.asarray(np.abs(np.diff(profiles)).sum(axis=1) - by_one_line)
