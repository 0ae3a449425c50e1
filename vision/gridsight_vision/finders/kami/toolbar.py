"""Measures the toolbar from its buttons: where it ends, and its palette. Sizes are in widths of the bulb."""

from dataclasses import dataclass

import cv2
import numpy as np

from gridsight_vision.arrays import Floats, Pixels, median
from gridsight_vision.finders.kami.buttons import Buttons, find_buttons, find_by_dividers
from gridsight_vision.finders.kami.counter import find_disc
from gridsight_vision.finders.kami.view import CLEAR_STEP, Box, View

TOP_REACH = 1.0, 4.5
"""How far the toolbar's edge is from the middle of the buttons. Tall phones have tall buttons."""
USUAL_TOP = 1.65
NEARLY_SHARPEST = 0.7
LONGEST_BOARD = 2.6
"""In lengths of the toolbar, with some to spare."""
MOST_SWATCHES = 8
FAINTEST_STEP = 8
"""Between two swatches, in RGB levels. Two hatchings on one paper differ by little more than this."""


@dataclass(frozen=True, eq=False)
class Toolbar:
    buttons: Buttons
    room: Box
    """The part of the picture that is left for the board."""
    edge: Floats
    """A point of the picture where the toolbar meets that part."""
    swatches: tuple[Box, ...]
    """The middle of each, in the picture, from the left."""


def find_toolbar(view: View) -> Toolbar | None:
    upright = find_buttons(view) or find_by_dividers(view)
    if upright is None:
        return None
    buttons = _at_the_bottom(upright)
    view, middle = buttons.view, float(buttons.ring[1])
    top = _top(buttons)
    # The palette begins after the last button, and the folded corner of its chosen swatch is near the top.
    start = buttons.bulb[0] + buttons.step[0] * (1.5 if find_disc(upright) else 0.5)
    strip = Box(0, middle, view.box.right, middle + 0.85 * (middle - top)).within(view.box)
    spans = _swatch_spans(strip.of(view.pixels), start, int(np.sign(buttons.step[0])), buttons.unit)
    if not spans:
        return None
    swatches = (np.array([[left, strip.top], [right, strip.bottom]]) for left, right in spans)
    return Toolbar(
        upright,
        Box.around(view.to_picture(_room(buttons, spans, top).corners)),
        view.to_picture(np.array([buttons.bulb[0], top])),
        tuple(Box.around(view.to_picture(corners)) for corners in swatches),
    )


def _at_the_bottom(buttons: Buttons) -> Buttons:
    across = int(np.abs(buttons.step).argmin())
    is_far = buttons.ring[across] > buttons.view.box.centre[across]
    return buttons.turned((0 if is_far else 2) if across else (3 if is_far else 1))


def _top(buttons: Buttons) -> float:
    """The first row above the buttons where the colour changes along most of the toolbar."""
    near, far = buttons.ring[1] - np.multiply(TOP_REACH, buttons.unit)
    left, right = sorted((buttons.ring[0] - buttons.step[0] / 2, buttons.bulb[0] + 4 * buttons.step[0]))
    lines = buttons.view.sharp_lines(Box(left, far, right, near), axis=1, share=NEARLY_SHARPEST)
    return max(lines, default=float(buttons.ring[1] - USUAL_TOP * buttons.unit))


def _room(buttons: Buttons, spans: list[tuple[float, float]], top: float) -> Box:
    """Above the toolbar, and no farther than a board can reach, as the game may be one window of many."""
    left, _, right = sorted((buttons.ring[0] - 2.5 * buttons.step[0], spans[0][0], spans[-1][1]))
    length = right - left
    return Box(left - length / 4, top - LONGEST_BOARD * length, right + length / 4, top).within(
        buttons.view.box
    )


def _steps(strip: Pixels, reach: int) -> Floats:
    """How much the colour changes at each line between columns. The strip's own ends are clear steps."""
    means, shift = cv2.blur(strip.mean(axis=0, dtype=np.float32), (1, reach)), reach // 2 + 1
    steps = np.append(
        np.linalg.norm(np.roll(means, -shift, axis=0) - np.roll(means, shift, axis=0), axis=1), 0
    )
    steps[: reach + 1] = steps[-reach - 1 :] = CLEAR_STEP
    return steps


def _swatch_spans(strip: Pixels, start: float, direction: int, unit: float) -> list[tuple[float, float]]:
    """Swatches are equally wide, so the palette is the evenly spaced run of steps that explains most."""
    if not strip.size:
        return []
    length, reach = strip.shape[1], max(2, round(unit / 3))
    steps = _steps(strip, reach)
    # A hatching ripples, and a swatch's edge must stand out from that.
    faintest = np.clip(2 * median(steps), FAINTEST_STEP, CLEAR_STEP - 5)
    worth = np.minimum(steps, CLEAR_STEP) + steps / CLEAR_STEP - faintest
    starts = start + np.arange(-reach, reach + 1)
    widths = np.arange(0.9 * unit, length / 2, 0.5)
    ends = starts[:, None, None] + direction * widths[:, None] * np.arange(1, MOST_SWATCHES + 1)
    inside = (ends > -2) & (ends < length + 2)
    gains = worth[ends.round().astype(int).clip(0, length)]
    totals = np.where(inside & (gains > 0), gains, -np.inf).cumsum(axis=-1)[..., 1:]
    if not np.isfinite(totals).any():
        return []
    first, width, count = np.unravel_index(totals.argmax(), totals.shape)
    middles = np.sort(ends[first, width, : count + 2] - direction * widths[width] / 2)
    return [(x - 0.36 * widths[width], x + 0.36 * widths[width]) for x in middles.tolist()]
