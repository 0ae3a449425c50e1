"""Reads the move counter. Sizes here are in widths of the toolbar's bulb.

KAMI 2 shows the moves left on a button. The first KAMI shows its target in a gold disc, with the
moves used under it.
"""

from collections import defaultdict
from typing import NamedTuple

import cv2
import numpy as np

from gridsight_vision.arrays import Floats, Mask, Pixels, median, quantile
from gridsight_vision.finders.kami.buttons import PANEL_LEVEL, Buttons, blobs
from gridsight_vision.finders.kami.view import Box
from gridsight_vision.networks import CROP, Glyph, Ocr, read_glyphs

DIGIT_HEIGHTS = 0.35, 1.15
DISC_WIDTHS = 0.8, 1.7
INK_CONTRAST = 50
"""The least that digits differ from their ground by. The last move's dark red digit has about twice this."""
PLAUSIBLE = 0.4
"""Numbers that share less of a glyph's probability than this are not raised to certainty."""
DOWN = np.array([0, 1])

Limits = list[tuple[int, float]]
"""Move limits with their probabilities, best first."""
GOLD = 170, 110, 60
"""The least red and green of the first KAMI's disc, and how much more red it has than blue."""
ROUNDNESS, FILL_ERROR = 0.85, 0.08
"""The disc's least width over its height, and how far its share of its bounds may be from a circle's."""


class Number(NamedTuple):
    box: Box
    is_dark: bool


def find_disc(buttons: Buttons) -> Box | None:
    """The first KAMI's gold disc, which lies beyond the bulb."""
    reach = np.maximum(np.abs(buttons.step) * 0.7, 1.7 * buttons.unit)
    area = _about(buttons, buttons.bulb + buttons.step, reach)
    red, green, blue = np.moveaxis(area.of(buttons.view.pixels).astype(int), -1, 0)
    gold = (red > GOLD[0]) & (green > GOLD[1]) & (red - blue > GOLD[2])
    for blob in blobs(gold, *np.multiply(DISC_WIDTHS, buttons.unit)):
        filled = np.maximum.accumulate(blob.mask, 1) & np.maximum.accumulate(blob.mask[:, ::-1], 1)[:, ::-1]
        if blob.size.min() > ROUNDNESS * blob.size.max() and abs(filled.mean() - np.pi / 4) < FILL_ERROR:
            return Box.around(area.corners[0] + blob.corner + np.outer((0, 1), blob.size))
    return None


def read_counter(picture: Pixels, buttons: Buttons, ocr: Ocr) -> Limits:
    """The moves that are left. Empty when the counter cannot be read."""
    disc = find_disc(buttons)
    numbers = _target_and_used(buttons, disc) if disc else _moves_left(buttons)
    if not numbers:
        return []
    crops = np.array([_crop(picture, buttons, number) for number in numbers])
    glyphs = read_glyphs(crops, ocr)
    # KAMI 2 has its bulb to the right of its ring, and the first KAMI to the left, unless it is mirrored.
    if buttons.step[0] * (-1 if disc else 1) < -buttons.unit:
        mirrored = read_glyphs(crops[:, :, ::-1].copy(), ocr)
        glyphs = max(mirrored, glyphs, key=lambda read: sum(glyph.upright for glyph in read))
    target, *rest = map(_as_numbers, glyphs)
    limits: dict[int, float] = defaultdict(float)
    for shown, p in target:
        for used, q in rest[0] if rest else [(0, 1.0)]:
            limits[shown - used] += p * q
    return sorted(limits.items(), key=lambda limit: -limit[1])


def _as_numbers(glyph: Glyph) -> list[tuple[int, float]]:
    """A counter shows no letters, so a 9 need not compete with a g, as long as some number is plausible."""
    numbers = [(int(text), p) for text, p in glyph.candidates if text.isdigit()]
    total = max(sum(p for _, p in numbers), PLAUSIBLE)
    return [(number, p / total) for number, p in numbers]


def _moves_left(buttons: Buttons) -> list[Number]:
    """The counter is beyond the ring where the buttons are in a row, and under the bulb where in a block."""
    spacing = float(np.abs(buttons.step).max())
    for centre in (buttons.ring - buttons.step, buttons.bulb + DOWN * spacing):
        area = _about(buttons, centre, np.array([0.44 * spacing, 0.8 * buttons.unit]))
        level = area.of(buttons.view.pixels).max(axis=-1, initial=0)
        if level.size and median(level) < PANEL_LEVEL and (box := _ink(level, area, buttons.unit)):
            return [Number(box, is_dark=False)]
    return []


def _target_and_used(buttons: Buttons, disc: Box) -> list[Number]:
    face = _about(buttons, disc.centre, np.full(2, 0.42 * disc.width))
    under = _about(buttons, disc.centre + DOWN * 1.1 * disc.height, np.array([0.65, 0.52]) * disc.width)
    darkness = 255 - face.of(buttons.view.pixels)[..., 0]
    darkness[~_round(darkness.shape)] = median(darkness)
    target = _ink(darkness, face, buttons.unit)
    used = _ink(under.of(buttons.view.grey), under, buttons.unit)
    if not target:
        return []
    return [Number(target, is_dark=True), *([Number(used, is_dark=False)] if used else [])]


def _round(shape: tuple[int, ...]) -> Mask:
    y, x = (np.linspace(-1, 1, size) for size in shape)
    return np.asarray(np.hypot(x, y[:, None]) <= 1)


def _about(buttons: Buttons, centre: Floats, reach: Floats) -> Box:
    return Box.around(np.array([centre - reach, centre + reach]).round()).within(buttons.view.box)


def _ink(level: Pixels, area: Box, unit: float) -> Box | None:
    """The box round the light digits in an area. Dividers between buttons are too tall to count."""
    if not level.size or level.max() - median(level) < INK_CONTRAST:
        return None
    ground = median(level)
    ink = level > ground + INK_CONTRAST * 0.8
    digits = list(blobs(ink, *np.multiply(DIGIT_HEIGHTS, unit)))
    if not digits:
        return None
    return Box.around(area.corners[0] + np.array([(blob.corner, blob.corner + blob.size) for blob in digits]))


def _crop(picture: Pixels, buttons: Buttons, number: Number) -> Pixels:
    """The number alone, from the whole picture, black on white and half the crop's height."""
    box, view = number.box, buttons.view
    margin = 0.15 * box.height
    padded = view.to_picture(box.grown(margin).corners)
    part = Box.around(padded).of(picture)
    upright = np.rot90(part, view.quarters)
    ink = 255 - upright[..., 0] if number.is_dark else upright.max(axis=-1)
    ground = quantile(ink, 0.4)
    ink = np.clip((ink - ground) / max(1, ink.max() - ground) * 1.2 - 0.1, 0, 1).astype(np.float32)
    scale = min(CROP / 2 / box.height, 0.8 * CROP / box.width) / np.abs(view.axes).max()
    ink = cv2.resize(
        ink, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    )
    crop = np.zeros((CROP, CROP), np.float32)
    top, left = (CROP - np.array(ink.shape)) // 2
    crop[top : top + ink.shape[0], left : left + ink.shape[1]] = ink.clip(0, 1)
    return np.repeat((255 - 255 * crop).astype(np.uint8)[..., None], 3, axis=-1)
