"""Finds the two buttons that both games' toolbars share: the hint's bulb and, beside it, the restart ring.

They tell where the toolbar is, how large, and which way up. Where the icons look different, the lines between
the buttons show them. Sizes here are in widths of the bulb.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

import cv2
import numpy as np

from gridsight_vision.arrays import Floats, Mask, Pixels
from gridsight_vision.finders.kami.view import Box, View

ICON_LEVEL = 120
"""Icons are white or cream, on panels with no channel-minimum near this."""
SMALLEST_BULB = 7
BULB_WIDTHS = np.array([0.48, 0.77, 0.92, 0.97, 0.98, 0.93, 0.81, 0.65, 0.55, 0.48])
"""The glass's width from top to neck, which is GLASS_HEIGHT down."""
GLASS_HEIGHT = 1.2
BULB_TOLERANCE = 0.1
RING_RADIUS, RING_STROKE = 0.575, 0.065
RING_LIKENESS = 0.5
"""A correlation. The ring has a gap and an arrowhead, so it reaches about 0.7."""
FARTHEST_RING = 6
_UNIT = 16
"""The bulb's width, in pixels, when the ring is sought."""

PANEL_LEVEL = 110
"""No channel of a button's panel is lighter."""
DIVIDER_CONTRAST = 30
"""Grey levels that are left of a white hairline once the picture is shrunk."""
SHORTEST_DIVIDER = 1 / 12
"""Of the view's shorter side. No icon has a straight stroke this long and thin."""
MOST_LINES = 12
PROPORTIONS = 1.1, 5
"""A button's height, in widths."""
ALIKE = 0.1
"""In widths: how far the buttons differ in size."""
BULB_WIDTH = 0.6
"""Of its button's."""
ICON_SHARES = 0.005, 0.45
"""Of a button's area."""
BULB_PROPORTIONS, BULB_FILL = (1.1, 1.8), 0.55
"""A bulb's height in widths, without and with its base, and the least share of its bounds that it fills."""
RING_OFF_LINE, NEAREST_RING = 0.45, 1.1
"""The ring lies this near the bulb's row or column, and no nearer to the bulb itself than this."""


class Blob(NamedTuple):
    corner: Floats
    mask: Mask

    @property
    def size(self) -> Floats:
        return np.array(self.mask.shape[::-1], dtype=float)

    @property
    def centre(self) -> Floats:
        return np.asarray(self.corner + self.size / 2)


@dataclass(frozen=True, eq=False)
class Buttons:
    view: View
    ring: Floats
    bulb: Floats
    """The buttons' centres in the view."""
    unit: float
    """The bulb's width."""

    @property
    def step(self) -> Floats:
        return np.asarray(self.bulb - self.ring)

    def turned(self, quarters: int) -> "Buttons":
        view = self.view.turned(quarters)
        ring, bulb = view.from_picture(self.view.to_picture(np.array([self.ring, self.bulb])))
        return Buttons(view, ring, bulb, self.unit)


def blobs(mask: Mask, smallest: float, largest: float = np.inf) -> Iterator[Blob]:
    """The mask's connected parts whose longer side is within those bounds."""
    if not mask.size:
        return
    outlines, nesting = cv2.findContours(mask.astype(np.uint8), cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    for number in reversed(range(len(outlines))):
        x, y, width, height = cv2.boundingRect(outlines[number])
        if smallest <= max(width, height) <= largest and nesting[0, number, 3] < 0:  # not a hole's outline
            within = cv2.fillPoly(
                np.zeros((height, width), np.uint8), [outlines[number]], (1,), offset=(-x, -y)
            )
            yield Blob(np.array([x, y], dtype=float), mask[y : y + height, x : x + width] & (within > 0))


def find_buttons(view: View) -> Buttons | None:
    """The buttons, in a view that is turned to make them upright."""
    red, green, blue = cv2.split(view.pixels)
    whiteness = cv2.min(cv2.min(red, green), blue)
    for blob in blobs(whiteness > ICON_LEVEL, SMALLEST_BULB, min(whiteness.shape) / 5):
        quarters = _bulb_turn(blob.mask)
        unit = float(blob.size.min())
        if quarters is not None and (ring := _ring_beside(view.grey, blob.centre, unit)) is not None:
            along = np.abs(ring - blob.centre).argmax()
            bulb = np.where(np.arange(2) == along, blob.centre, ring)
            return Buttons(view, ring, bulb, unit).turned(quarters)
    return None


def _bulb_turn(mask: Mask) -> int | None:
    """The quarter turns that stand this shape up as a bulb, if it is one."""
    width, height = sorted(mask.shape)
    if not (BULB_PROPORTIONS[0] < height / width < BULB_PROPORTIONS[1] and mask.mean() > BULB_FILL):
        return None
    for quarters in (0, 2) if mask.shape[0] == height else (1, 3):
        glass = np.rot90(mask, quarters)[: round(GLASS_HEIGHT * width)].astype(np.float32)
        halves = cv2.resize(glass, (2, len(BULB_WIDTHS)), interpolation=cv2.INTER_AREA)
        if np.abs(halves - BULB_WIDTHS[:, None]).mean() < BULB_TOLERANCE:
            return quarters
    return None


def _ring_beside(grey: Pixels, bulb: Floats, unit: float) -> Floats | None:
    reach, scale = FARTHEST_RING * _UNIT, _UNIT / unit
    shift = reach - (bulb - 0.5) * scale
    smooth = cv2.GaussianBlur(grey, (3, 3), 0)
    around = cv2.warpAffine(smooth, np.column_stack([np.eye(2) * scale, shift]), (2 * reach + 1,) * 2)
    half = round(0.75 * _UNIT)
    radii = np.hypot(*np.mgrid[-half : half + 1, -half : half + 1]) / _UNIT
    template = np.exp(-(((radii - RING_RADIUS) / RING_STROKE) ** 2) / 2) * 255
    likeness = cv2.matchTemplate(around, template.astype(np.uint8), cv2.TM_CCOEFF_NORMED)
    offsets = np.mgrid[half - reach : reach - half + 1, half - reach : reach - half + 1][::-1] / _UNIT
    in_line = (np.abs(offsets).min(axis=0) < RING_OFF_LINE) & (np.abs(offsets).max(axis=0) > NEAREST_RING)
    y, x = np.unravel_index((likeness * in_line).argmax(), likeness.shape)
    return np.asarray(bulb + offsets[:, y, x] * unit) if likeness[y, x] > RING_LIKENESS else None


def find_by_dividers(view: View) -> Buttons | None:
    """By the light lines between four buttons: back, the counter, restart and the hint, from the left."""
    for dividers in _evenly_spaced(_dividers(view)):
        (first, top, bottom), last = dividers[0], dividers[-1, 0]
        width = (last - first) / 2
        panels = [Box(first + width * n, top, first + width * (n + 1), bottom) for n in range(-1, 3)]
        if all(_is_button(view, panel.grown(-ALIKE * width)) for panel in panels):
            return Buttons(view, panels[2].centre, panels[3].centre, BULB_WIDTH * width)
    return None


def _dividers(view: View) -> Floats:
    """[line, (x, top, bottom)], from the left: thin upright lines, light on dark, in the lower left."""
    height, width = view.grey.shape
    corner = view.grey[height // 2 :, : width // 2]
    ground = cv2.morphologyEx(corner, cv2.MORPH_OPEN, np.ones((1, 5), np.uint8))
    is_line = (corner - ground > DIVIDER_CONTRAST) & (ground < PANEL_LEVEL)
    _, _, stats, centres = cv2.connectedComponentsWithStats(_long_strokes(is_line, min(height, width)))
    tops = stats[1:, 1] + height // 2
    lines = np.column_stack([centres[1:, 0] + 0.5, tops, tops + stats[1:, 3]])
    return np.asarray(lines[np.argsort(lines[:, 0])])


def _long_strokes(is_line: Mask, side: int) -> Pixels:
    # An icon that overlaps a divider leaves a gap in it.
    gap, shortest = (np.ones((round(share * SHORTEST_DIVIDER * side) | 1, 1), np.uint8) for share in (0.3, 1))
    strokes = cv2.morphologyEx(is_line.astype(np.uint8), cv2.MORPH_OPEN, gap)
    return cv2.morphologyEx(cv2.morphologyEx(strokes, cv2.MORPH_CLOSE, shortest), cv2.MORPH_OPEN, shortest)


def _evenly_spaced(lines: Floats) -> Iterator[Floats]:
    """Threes that are level, and as far apart as buttons of their height are wide."""
    for three in map(np.array, combinations(lines[:MOST_LINES], 3)):
        widths, height = np.diff(three[:, 0]), three[0, 2] - three[0, 1]
        is_even = max(np.ptp(widths), np.ptp(three[:, 1:], axis=0).max()) < ALIKE * widths[0]
        if is_even and PROPORTIONS[0] < height / widths[0] < PROPORTIONS[1]:
            yield three


def _is_button(view: View, panel: Box) -> bool:
    """Dark, with a light icon."""
    levels = panel.of(view.pixels).max(axis=-1, initial=0)
    return bool(levels.size and ICON_SHARES[0] < (levels > PANEL_LEVEL).mean() < ICON_SHARES[1])
