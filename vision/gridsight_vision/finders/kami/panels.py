"""Finds KAMI 2's row of four buttons by the light lines between them, whatever their icons look like."""

from collections.abc import Iterator
from itertools import combinations

import cv2
import numpy as np

from gridsight_vision.arrays import Floats, Mask, Pixels
from gridsight_vision.finders.kami.buttons import Buttons
from gridsight_vision.finders.kami.counter import PANEL_LEVEL
from gridsight_vision.finders.kami.view import Box, View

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


def find_panels(view: View) -> Buttons | None:
    """The buttons of an upright screen: back, the counter, restart and the hint, from the left."""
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
