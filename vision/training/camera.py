"""What happens to a page on its way to a crop: a screenshot, a photograph or a fax."""

import math

import cv2
import numpy as np
from PIL import Image

from gridsight_vision.arrays import Floats, Pixels
from gridsight_vision.networks import CROP
from training.canvas import Canvas
from training.dice import Dice

MEDIA = {"screenshot": 42, "photograph": 54, "fax": 4}
_JPEG_BLOCK = 8
_FEWEST_PIXELS = 5.5
"""The fewest pixels across a detail, such as a glyph's height, at which a person can still read it."""
_WORST_BLUR = 0.135
"""The widest blur, as a share of that detail."""


def capture(
    dice: Dice, canvas: Canvas, medium: str, detail: float, size: tuple[int, int] = (CROP, CROP)
) -> Pixels:
    """A crop of this size, spoilt no further than leaves something `detail` pitches across legible."""
    detail *= canvas.resolution
    rows = canvas.size[1]
    coarsest = min(rows, max(11, rows * _FEWEST_PIXELS / detail))
    if medium == "photograph":
        picture = _photograph(dice, canvas, detail, round(dice.uniform(min(rows, 1.5 * coarsest), rows)))
    elif medium == "fax":
        picture = _fax(dice, canvas, round(dice.uniform(min(rows, 2.2 * coarsest), rows)))
    else:
        picture = _screenshot(dice, canvas, rows if dice.chance(0.35) else round(dice.scale(coarsest, rows)))
    enlarging = dice.choice([cv2.INTER_LINEAR] * 6 + [cv2.INTER_CUBIC] * 3 + [cv2.INTER_LANCZOS4])
    return cv2.resize(picture, size, interpolation=enlarging)


def _screenshot(dice: Dice, canvas: Canvas, pixels: int) -> Pixels:
    page = cv2.merge(list(canvas.planes))
    if pixels > CROP / 4 and dice.chance(0.15):
        # Careless scaling skips pixels.
        larger = _shrunk(page, min(len(page), round(dice.uniform(1.05, 1.6) * pixels)))
        page = _shrunk(larger, pixels, cv2.INTER_NEAREST_EXACT)
    page = _shrunk(page, pixels)
    picture = _bytes(_sharpened(dice, page) if dice.chance(0.12) else page)
    if dice.chance(0.2):
        picture = _bytes(255 * (picture / np.float32(255)) ** dice.scale(0.6, 1.7))
    return _jpeg(dice, picture) if dice.chance(0.3) else picture


def _photograph(dice: Dice, canvas: Canvas, detail: float, pixels: int) -> Pixels:
    blur = dice.scale(0.35, max(0.5, _WORST_BLUR * detail))
    if dice.chance(0.3):
        blur = max(blur, dice.uniform(0.5, 1) * _WORST_BLUR * detail)
    lit = canvas.planes * _light(dice, canvas)
    exposure = dice.uniform(0.4, 1) * (1 + 0.06 * dice.noise(3, 1, 1))
    haze = dice.triangular(0, 0.4, 0)
    lit = (lit * (1 - haze) + haze * float(lit.mean())) * exposure
    picture = _shrunk(_blurred(dice, cv2.merge(list(lit)), blur), pixels)
    # Noise is kept below what blur leaves of the marks.
    grain = min(dice.scale(0.6, 8), 2 + 0.12 * float(picture[..., 1].std()))
    picture += dice.noise(*picture.shape[:2], 1) * grain
    blotches = dice.choice([8, 16, 24])
    picture += cv2.resize(dice.noise(blotches, blotches, 3), picture.shape[1::-1]) * (
        grain * dice.scale(0.2, 2)
    )
    if dice.chance(0.3):
        picture = _sharpened(dice, picture)
    return _jpeg(dice, _bytes(picture)) if dice.chance(0.7) else _bytes(picture)


def _sharpened(dice: Dice, picture: Floats) -> Floats:
    """Leaves a halo beside every line, as cameras and good scaling filters do."""
    blurred = cv2.GaussianBlur(picture, (0, 0), dice.uniform(0.8, 2))
    return np.asarray(picture + (picture - blurred) * dice.uniform(0.3, 1.5))


def _light(dice: Dice, canvas: Canvas) -> Floats:
    light = (
        1
        + canvas.cloud(dice, 2) * dice.scale(0.005, 0.06)
        + canvas.cloud(dice, 16) * dice.scale(0.002, 0.025)
    )
    if dice.chance(0.06):  # the grain of newsprint, seen from close by
        light += canvas.cloud(dice, dice.randint(24, 48)) * dice.uniform(0.02, 0.07)
    if dice.chance(0.08):  # crumpled paper
        light += np.abs(canvas.cloud(dice, dice.randint(4, 12))) * dice.uniform(-0.12, 0.12)
    for _ in range(dice.weighted({0: 76, 1: 19, 2: 5})):  # shadows and creases
        angle = dice.uniform(0, math.tau)
        across = canvas.x * math.cos(angle) + canvas.y * math.sin(angle) + dice.uniform(-0.4, 0.4)
        if dice.chance(0.25):
            across = dice.scale(0.02, 0.4) - np.abs(across)
        light *= 1 - dice.uniform(0.1, 0.55) * (across / dice.scale(0.02, 0.5) + 0.5).clip(0, 1)
    return np.asarray(light)


def _blurred(dice: Dice, picture: Floats, sigma: float) -> Floats:
    if sigma < 1 or dice.chance(0.7):
        return np.asarray(cv2.GaussianBlur(picture, (0, 0), sigma))
    reach = min(5, round(sigma * 1.6))
    kernel = np.zeros((2 * reach + 1,) * 2, np.float32)
    if dice.chance(0.5):
        cv2.circle(kernel, (reach, reach), reach, (1,), cv2.FILLED)
    else:
        angle = dice.uniform(0, math.pi)
        x, y = round(reach * math.cos(angle)), round(reach * math.sin(angle))
        cv2.line(kernel, (reach - x, reach - y), (reach + x, reach + y), (1,))
    return np.asarray(cv2.GaussianBlur(cv2.filter2D(picture, -1, kernel / kernel.sum()), (0, 0), sigma / 3))


def _fax(dice: Dice, canvas: Canvas, pixels: int) -> Pixels:
    grey = cv2.cvtColor(_bytes(_shrunk(cv2.merge(list(canvas.planes)), pixels)), cv2.COLOR_RGB2GRAY)
    if dice.chance(0.5):
        white = np.asarray(Image.fromarray(grey).convert("1"))
    else:
        level, _ = cv2.threshold(grey, 0, 255, cv2.THRESH_OTSU)
        white = grey + dice.noise(*grey.shape) * dice.uniform(0, 12) > level + dice.uniform(0, 25)
    return np.asarray(cv2.cvtColor(white * np.uint8(255), cv2.COLOR_GRAY2RGB))


def _shrunk(picture: Floats, rows: int, interpolation: int = cv2.INTER_AREA) -> Floats:
    columns = round(rows * picture.shape[1] / len(picture))
    return np.asarray(cv2.resize(picture, (columns, rows), interpolation=interpolation))


def _jpeg(dice: Dice, picture: Pixels) -> Pixels:
    top, left = dice.randrange(_JPEG_BLOCK), dice.randrange(_JPEG_BLOCK)
    shifted = cv2.copyMakeBorder(picture, top, 0, left, 0, cv2.BORDER_REPLICATE)
    quality = dice.randint(30 if len(picture) > CROP / 2 else 55, 95)
    _, data = cv2.imencode(".jpg", shifted, [cv2.IMWRITE_JPEG_QUALITY, quality])
    return np.asarray(cv2.imdecode(data, cv2.IMREAD_COLOR))[top:, left:]


def _bytes(picture: Floats) -> Pixels:
    return np.asarray((picture + 0.5).clip(0, 255), np.uint8)
