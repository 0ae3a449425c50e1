"""Hatched patterns in place of colours. A hatching is measured, and then treated as two more channels."""

from collections.abc import Iterable

import cv2
import numpy as np

from gridsight_puzzles.puzzle import Swatch
from gridsight_vision.arrays import Floats, Pixels
from gridsight_vision.finders.kami.lattice import gradients
from gridsight_vision.finders.kami.samples import Samples
from gridsight_vision.finders.kami.view import Box, View

LINE = 5
"""Grey levels of detail. Grain stays under this."""
HATCHED_SHARE = 0.36
"""Edges and scribbles cover less of a picture."""
PLAIN, CHECKS = 3, 0.45
"""Plain paper is lined more weakly than the first. Checks have this share of their strength across too."""


def shows_hatching(view: View, boxes: Iterable[Box]) -> bool:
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


def named_by_hatching(rgb: Pixels, strengths: Floats) -> tuple[Swatch, ...]:
    """`strengths` are each paper's lines one way and across, as `with_texture` gives them."""
    swatches: list[Swatch] = []
    for (red, green, blue), (along, across) in zip(rgb.tolist(), strengths, strict=True):
        tone = "light" if red + green + blue > 3 * 128 else "dark"
        pattern = "plain" if along < PLAIN else "checks" if across > CHECKS * along else "stripes"
        alike = sum(swatch.name.startswith(f"{tone} {pattern}") for swatch in swatches)
        swatches.append(Swatch(f"{tone} {pattern}" + (f" {alike + 1}" if alike else ""), (red, green, blue)))
    return tuple(swatches)
