"""Stars, flags, trees and other small pictures: from the fonts in icons.toml, or from simple shapes."""

import itertools
import math
import tomllib
from collections import defaultdict
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from gridsight_vision.arrays import Floats, Pixels
from training import fonts, palette, pen
from training.canvas import Canvas
from training.dice import Dice
from training.palette import Colour

ICONS = ("star", "flag", "mine", "bulb", "tree", "tent", "sun", "moon", "icon")
_EM = 109
"""The one size that the colour font comes in."""
_KEPT = 56
"""The longer side of an icon's bitmap, in pixels."""
_HUES = {"star": 0.13, "flag": 0, "bulb": 0.14, "tree": 0.33, "tent": 0.08, "sun": 0.11, "moon": 0.6}
"""What each is usually coloured."""


def draw_icon(dice: Dice, cell: Canvas, font_folder: Path, name: str, paper: Colour, size: float) -> None:
    canvas = cell.about(tuple(dice.noise(2) * 0.025), dice.gauss(0, 3), size)
    ink = palette.any_ink(dice, paper)
    colour = ink
    if name in _HUES and dice.chance(0.6):
        colour = palette.hue(_HUES[name] + dice.gauss(0, 0.025), dice.uniform(0.5, 1), dice.uniform(0.6, 1))
        if np.abs(colour - paper).max() < 70:
            colour = ink
    if name == "icon" or dice.chance(0.45):
        _stamp(dice, canvas, dice.choice(_bitmaps(font_folder)[name]), colour)
        return
    body, details = _OUTLINES[name](dice, canvas)
    if details is not None:
        canvas.paint(details, colour if name == "sun" else ink)
    hollow = name != "mine" and dice.chance(0.12)
    canvas.paint(body, paper if hollow else colour)
    if hollow or dice.chance(0.4):
        edge = cv2.morphologyEx(body, cv2.MORPH_GRADIENT, np.ones((dice.randint(2, 3),) * 2, np.uint8))
        canvas.paint(edge.astype(np.float32), ink if hollow or dice.chance(0.5) else colour * 0.65)


def _stamp(dice: Dice, canvas: Canvas, icon: Pixels, colour: Colour) -> None:
    shape = np.diag([dice.gauss(1, 0.08) * dice.choice([1, 1, 1, -1]), 1])
    height = len(icon) / _KEPT
    coverage = canvas.stamp(icon[..., 3], (0, 0), height, shape)
    if not icon[..., :3].any():
        canvas.paint(coverage, colour)
        return
    canvas.planes *= 1 - coverage
    for plane, channel in zip(canvas.planes, cv2.split(icon), strict=False):
        plane += canvas.stamp(channel, (0, 0), height, shape) * int(channel.max())


@cache
def _bitmaps(font_folder: Path) -> dict[str, list[Pixels]]:
    """RGBA on black. An icon without colours of its own is black."""
    bitmaps = defaultdict(list)
    for package, figures in tomllib.loads(Path(__file__).with_name("icons.toml").read_text()).items():
        (unpacked,) = fonts.fetch(font_folder, [package])
        font = ImageFont.truetype(fonts.files(unpacked)[0], _EM)
        figures["icon"] = [code for first, last in figures["icon"] for code in range(first, last + 1)]
        for name, codes in figures.items():
            for code in codes:
                picture = Image.new("RGBA", (2 * _EM, 2 * _EM))
                ImageDraw.Draw(picture).text((_EM, _EM), chr(code), "black", font, "mm", embedded_color=True)
                picture = picture.crop(picture.getbbox())
                picture.thumbnail((_KEPT, _KEPT))
                bitmaps[name].append(np.asarray(picture.convert("RGBa")))
    return bitmaps


# Each of these fills a unit square, and gives the coverage of a body and of any details behind it.
Parts = tuple[Floats, Floats | None]


def _spokes(count: int, turn: float = 0) -> Floats:
    angles = turn + np.arange(count) * math.tau / count
    return np.stack([np.sin(angles), -np.cos(angles)], axis=1)


def _star(dice: Dice, canvas: Canvas) -> Parts:
    if dice.chance(0.7):
        radii = np.tile([0.53, dice.uniform(0.19, 0.3)], 5)[:, None]
        return canvas.polygon(_spokes(10) * radii + (0, 0.04)), None
    peaks = 2 * dice.choice([3, 3, 4, 5]) - 1
    xs, valley, foot = np.linspace(-0.5, 0.5, peaks), dice.uniform(-0.1, 0.1), dice.uniform(0.3, 0.45)
    ys = np.where(np.arange(peaks) % 2, valley, -0.4 + np.abs(xs) * dice.uniform(0, 0.4))
    crown = canvas.polygon(np.array([*zip(xs, ys, strict=True), (foot, 0.28), (-foot, 0.28)]))
    return np.maximum(crown, canvas.inside(canvas.box((0, dice.uniform(0.3, 0.4)), foot, 0.05))), None


def _flag(dice: Dice, canvas: Canvas) -> Parts:
    way = dice.choice([-1, 1])
    pole, hem = -way * dice.uniform(0.05, 0.3), dice.uniform(-0.05, 0.2)
    tip = pole + way * dice.uniform(0.45, 0.7)
    fly = [(tip, (hem - 0.5) / 2)] if dice.chance(0.75) else [(tip, -0.45), (tip, hem)]
    stand = canvas.inside(canvas.box((pole, 0), dice.uniform(0.025, 0.07), 0.5))
    if dice.chance(0.7):
        half, x = dice.uniform(0.15, 0.42), pole * dice.random()
        top = half * dice.uniform(0.2, 1)
        corners = [(x - half, 0.5), (x + half, 0.5), (x + top, 0.32), (x - top, 0.32)]
        stand = np.maximum(stand, canvas.polygon(np.array(corners)))
    return canvas.polygon(np.array([(pole, -0.5), *fly, (pole, hem)])), stand


def _mine(dice: Dice, canvas: Canvas) -> Parts:
    spikes = [np.array([(0, 0), end * 0.48]) for end in _spokes(dice.choice([8, 8, 8, 6, 4, 12]))]
    ball = np.maximum(
        canvas.inside(canvas.circle((0, 0), dice.uniform(0.28, 0.38))),
        canvas.strokes(spikes, dice.uniform(0.05, 0.12)),
    )
    return ball * (1 - canvas.inside(canvas.square((-0.11, -0.11), dice.uniform(0, 0.08)))), None


def _bulb(dice: Dice, canvas: Canvas) -> Parts:
    radius, neck = dice.uniform(0.27, 0.36), dice.uniform(0.1, 0.17)
    taper = canvas.polygon(np.array([(-0.8 * radius, 0), (0.8 * radius, 0), (neck, 0.28), (-neck, 0.28)]))
    glass = np.maximum(canvas.inside(canvas.circle((0, radius - 0.5), radius)), taper)
    return glass, canvas.inside(canvas.box((0, 0.38), neck, 0.12))


def _tree(dice: Dice, canvas: Canvas) -> Parts:
    trunk = canvas.inside(canvas.box((0, 0.25), dice.uniform(0.04, 0.11), 0.25))
    kind = dice.weighted({"round": 3, "leafy": 4, "fir": 3, "column": 1})
    if kind == "fir":
        tiers = np.linspace(-0.5, 0.3, dice.randint(2, 4) + 1)
        spread = dice.uniform(0.35, 0.6)
        boughs = [
            canvas.polygon(
                np.array(
                    [(0, max(top - 0.2, -0.5)), (spread * (low + 0.5), low), (-spread * (low + 0.5), low)]
                )
            )
            for top, low in itertools.pairwise(tiers)
        ]
        return np.max(boughs, axis=0), trunk
    if kind == "column":
        return canvas.inside(canvas.box((0, -0.1), dice.uniform(0.15, 0.25), 0.4)), trunk
    crown = canvas.circle((0, -0.15), dice.uniform(0.3, 0.4))
    if kind == "leafy":
        for x, y in _spokes(dice.randint(4, 7), dice.random()) * (dice.uniform(0.25, 0.33), 0.18):
            crown = np.minimum(crown, canvas.circle((x, y - 0.14), dice.uniform(0.15, 0.21)))
    return canvas.inside(crown), trunk


def _tent(dice: Dice, canvas: Canvas) -> Parts:
    half, peak = dice.uniform(0.38, 0.52), dice.uniform(-0.48, -0.3)
    sheet = canvas.polygon(np.array([(0, peak), (half, 0.45), (-half, 0.45)]))
    if dice.chance(0.65):
        door = dice.uniform(0.08, 0.2)
        sheet *= 1 - canvas.polygon(np.array([(0, dice.uniform(-0.2, 0.1)), (door, 0.45), (-door, 0.45)]))
    poles = [np.array([(way * half, 0.45), (-way * 0.08, peak - 0.14)]) for way in (-1, 1)]
    return sheet, canvas.strokes(poles, 0.04) if dice.chance(0.35) else None


def _sun(dice: Dice, canvas: Canvas) -> Parts:
    radius = dice.uniform(0.2, 0.3)
    rays = [np.array([end * (radius + 0.09), end * 0.5]) for end in _spokes(dice.choice([8, 8, 12]))]
    return canvas.inside(canvas.circle((0, 0), radius)), canvas.strokes(rays, dice.uniform(0.04, 0.09))


def _moon(dice: Dice, canvas: Canvas) -> Parts:
    bite = np.array([dice.uniform(0.22, 0.42), 0]) @ pen.rotation(
        dice.choice([0, 180]) + dice.uniform(-50, 50)
    )
    shadow = canvas.circle(tuple(bite), dice.uniform(0.38, 0.5))
    return canvas.inside(np.maximum(canvas.circle((0, 0), 0.5), -shadow)), None


_OUTLINES = {
    "star": _star,
    "flag": _flag,
    "mine": _mine,
    "bulb": _bulb,
    "tree": _tree,
    "tent": _tent,
    "sun": _sun,
    "moon": _moon,
}
