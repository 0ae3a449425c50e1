"""What a board's dots look like, and whether there is one at a vertex."""

from dataclasses import dataclass

import cv2
import numpy as np

from gridsight_puzzles.board import Tiling
from gridsight_vision.arrays import Floats, Mask
from gridsight_vision.detectors.vertices import BLURS, SPAN, VIEW_SIZE, find_peaks, view_width
from gridsight_vision.finders.dots.seeds import Seed
from gridsight_vision.finders.numeric import quantile
from gridsight_vision.finders.views import Viewer

_PLAY = 0.14
"""How far from its expected place a dot is sought, in spans."""
_CLEAR = 0.4
"""This share of the depth of a seed's usual dot is its own. Less is a crossing of lines, or print."""
_FAINTEST, _BOLDEST = 0.3, 3
"""A dot's own depth is within these multiples of the seed's, in shadow and under a pen."""
ROUND, _CLOSE_UP = 0.75, 6
"""Unlike a glyph, a dot correlates this well with itself turned, in a view this many blurs wide."""
_WIDER_THAN_DOT = np.ones((VIEW_SIZE // 2 + 1,) * 2, np.uint8)
_BETWEEN: dict[Tiling, list[list[float]]] = {
    "square": [[1 / 2]],
    "triangle": [[1 / 2], [1 / 3], [-1 / 3]],
    "hex": [[1 / 2], [1 / 3, -1 / 3]],
}
"""Where each finer lattice has further dots, as shares of the seed's long diagonal."""


@dataclass(frozen=True, eq=False)
class Dot:
    tiling: Tiling
    sign: int
    """Turns grey into ink."""
    blur: float
    depth: float

    def seek(self, vertices: Floats, viewer: Viewer) -> tuple[Mask, Floats]:
        """Which vertices have such a dot, and just where on the flat page it is."""
        peaks = find_peaks(_ink_around(vertices, viewer, self.tiling, self.sign), self.blur, _PLAY)
        alike = (peaks.own > _FAINTEST * self.depth) & (peaks.own < _BOLDEST * self.depth)
        in_place = (np.abs(peaks.offset).max(axis=1) < _PLAY) & viewer.shows(vertices)
        return alike & in_place, vertices + peaks.offset * SPAN[self.tiling]

    def is_at_most_of(self, vertices: Floats, viewer: Viewer) -> bool:
        """A stricter test than `seek`, which glyphs fail."""
        found, places = self.seek(vertices, viewer)
        return bool((found & (self.roundness(places, viewer) > ROUND)).mean() > 0.5)

    def roundness(self, places: Floats, viewer: Viewer) -> Floats:
        """How well the ink at each place correlates with itself turned."""
        views = viewer.views(places, _CLOSE_UP * self.blur * SPAN[self.tiling], 15)
        views -= views.mean(axis=(1, 2), keepdims=True)
        turned = np.rot90(views, axes=(1, 2))
        return np.asarray((views * turned).sum(axis=(1, 2)) / ((views**2).sum(axis=(1, 2)) + 1))


def usual_dot(seed: Seed, viewer: Viewer, dark: bool) -> Dot | None:
    """None if the seed's specks are no dots, or are only some of the dots of a finer lattice."""
    tiling, sign = seed.lattice.tiling, -1 if dark else 1
    ink = _ink_around(seed.flat, viewer, tiling, sign)
    looks = {blur: find_peaks(ink, blur, _PLAY) for blur in BLURS}
    # A wider blur lowers the grain as well, so it wins until it is wider than the dot.
    blur = max(looks, key=lambda blur: blur * quantile(looks[blur].own, 0.3))
    dot = Dot(tiling, sign, blur, quantile(looks[blur].own, 0.5))
    if not (
        dot.depth > _CLEAR * quantile(looks[blur].depth, 0.5) > 0 and dot.is_at_most_of(seed.flat, viewer)
    ):
        return None
    hub, ahead, _, beside = seed.flat[:4]
    for shares in _BETWEEN[tiling]:
        if all(dot.is_at_most_of(seed.flat + share * (ahead + beside - 2 * hub), viewer) for share in shares):
            return None
    return dot


def _ink_around(vertices: Floats, viewer: Viewer, tiling: Tiling, sign: int) -> Floats:
    """[view, y, x], without anything as wide as a shadow or the table, whose edge would pass for lines."""
    ink = sign * viewer.views(vertices, view_width(tiling), VIEW_SIZE)
    stacked = ink.reshape(-1, VIEW_SIZE)
    wide = cv2.morphologyEx(cv2.blur(stacked, (3, 3)), cv2.MORPH_OPEN, _WIDER_THAN_DOT)
    return np.asarray(ink - wide.reshape(ink.shape))
