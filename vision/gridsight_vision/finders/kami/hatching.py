"""Hatched patterns in place of colours. A hatching is measured, and then treated as two more channels."""

from collections.abc import Iterable

import cv2
import numpy as np

from gridsight_vision.finders.kami.lattice import gradients
from gridsight_vision.finders.kami.samples import Samples
from gridsight_vision.finders.kami.view import Box, View

LINE = 5
"""Grey levels of detail. Grain stays under this."""
HATCHED_SHARE = 0.36
"""Edges and scribbles cover less of a picture."""


def is_hatched(view: View, boxes: Iterable[Box]) -> bool:
    """Judges by those boxes of the picture."""
    return bool(np.mean([(view.find(box).of(view.detail) > LINE).mean() for box in boxes]) > HATCHED_SHARE)


def with_texture(samples: Samples, view: View) -> Samples:
    """Each cell's mean colour, with how strongly it is lined one way and how strongly across that."""
    dx, dy = gradients(view.grey)
    where = view.pixels_at(samples.points)
    xx, xy, yy = (cv2.blur(product, (3, 3))[where].mean(axis=1) for product in (dx * dx, dx * dy, dy * dy))
    one_way = np.hypot(xx - yy, 2 * xy)
    strengths = np.sqrt(np.maximum([xx + yy + one_way, xx + yy - one_way], 0) / 2).T
    channels = np.hstack([samples.lab.mean(axis=1), strengths])
    return Samples(
        np.repeat(channels[:, None], samples.points.shape[1], axis=1), samples.detail, samples.points
    )
