"""What a board's boxes look like, and whether there is one at a position."""

from dataclasses import dataclass

import cv2
import numpy as np

from gridsight_vision.arrays import Floats, Mask
from gridsight_vision.finders.numeric import quantile, second_lowest
from gridsight_vision.finders.views import Viewer

_SIZE, _STEP = 61, 1 / 48
"""A view of a box is this many samples wide, this many pitches apart."""
_PLAY = 7
"""How many samples from its expected place a box is sought."""
_SLACK = 3
"""How many samples a box's edge may lie beyond the patch within it."""
_STRETCHES = np.linspace(-0.75, 0.75, 5)
"""Where an edge is looked at, in half its length. A glyph or a scribble may spoil one stretch."""
_EDGE, _NOISE = 0.2, 2
"""Each edge of a box has this share of the usual one's contrast, and this many grey levels."""
_ABOVE_CLUTTER = 3.5
"""It also has this many times the mean slope of its view. The edges that line up in print do not."""


@dataclass(frozen=True, eq=False)
class Box:
    radii: tuple[int, int]
    """From the centre to the edges, across and down, in samples."""
    contrast: float

    @property
    def width(self) -> float:
        """In pitches."""
        return 2 * max(self.radii) * _STEP

    def seek(self, centres: Floats, viewer: Viewer) -> tuple[Mask, Floats]:
        """Which positions have such a box, and just where on the flat page its centre is."""
        slopes = _slopes(viewer, centres)
        contrast, offsets = _best_boxes(slopes, self.radii)
        clear = contrast > _ABOVE_CLUTTER * np.abs(slopes).mean(axis=(0, 2, 3))
        found = clear & (contrast > max(_EDGE * self.contrast, _NOISE)) & viewer.shows(centres)
        return found, centres + offsets


def usual_box(centres: Floats, widths: Floats, viewer: Viewer) -> Box:
    """The outline that best fits some boxes whose insides have about these widths, across and down."""
    across, down = (round(width / 2 / _STEP) for width in widths)
    slopes = _slopes(viewer, centres)
    sizes = [(across + more, down + more) for more in range(_SLACK)]
    boxes = [Box(radii, quantile(_best_boxes(slopes, radii)[0], 0.5)) for radii in sizes]
    return max(boxes, key=lambda box: box.contrast)


def _slopes(viewer: Viewer, centres: Floats) -> Floats:
    """[axis, view, along, across]: the change of grey across upright edges, and across level ones."""
    views = viewer.views(centres, _SIZE * _STEP, _SIZE)
    rows = np.stack([views, views.swapaxes(1, 2)]).reshape(-1, _SIZE)
    return np.asarray(cv2.Sobel(rows, -1, 1, 0, scale=0.25), np.float32).reshape(2, -1, _SIZE, _SIZE)


def _best_boxes(slopes: Floats, radii: tuple[int, int]) -> tuple[Floats, Floats]:
    """For each view, the contrast of the best outline's weakest edge, and its offset in pitches."""
    places = _SIZE // 2 + np.arange(-_PLAY, _PLAY + 1)
    pairs = []
    for axis, (radius, half_length) in enumerate((radii, radii[::-1])):
        stretches = np.rint(_STRETCHES * half_length).astype(int)[:, None] + places
        along = np.moveaxis(slopes[axis][:, stretches], 1, 0)
        edges = np.maximum(second_lowest(along), second_lowest(-along)).clip(0)
        # An outline has two banks, and a filled box only one. Either may lie a sample or two from the radius.
        near = cv2.blur(edges.reshape(-1, _SIZE), (5, 1)).reshape(edges.shape) * 2
        pairs.append(np.array([near[..., places - radius], near[..., places + radius]]))
    four = np.concatenate([pairs[0], pairs[1].swapaxes(2, 3)]).reshape(4, len(slopes[0]), -1)
    fits = np.sqrt(four).sum(axis=0)
    # The fit is flat on top, so its middle is truer than its highest point.
    weights = (fits - 0.9 * fits.max(axis=1, keepdims=True)).clip(1e-6)
    shifts = np.stack(np.meshgrid(places, places), axis=-1).reshape(-1, 2) - _SIZE // 2
    return four.min(axis=0).max(axis=1), weights @ shifts / weights.sum(axis=1, keepdims=True) * _STEP
