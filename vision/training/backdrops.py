"""What surrounds a cell's glyph: lines, dots, tiles, boxes, discs, highlights and the marks on its sides."""

import math
from collections.abc import Callable

import numpy as np

from gridsight_vision.arrays import Floats
from training import lines, palette, pen
from training.canvas import Canvas
from training.dice import Dice
from training.palette import Colour

Backdrop = Callable[[Dice, Canvas, Colour], tuple[Colour, float]]
"""Draws on the paper, and returns the colour behind the glyph and the width that is free for it."""

_SIDES = ((0.5, 0), (-0.5, 0), (0, 0.5), (0, -0.5))
_TRIANGLE_SIDE = 1 / 0.65
"""A triangle's crop is 0.65 of its side wide."""


def line_colour(dice: Dice, paper: Colour) -> Colour:
    ink = palette.plain_ink(dice, paper) if dice.chance(0.8) else palette.any_ink(dice, paper)
    return ink if dice.chance(0.65) else palette.mix(paper, ink, dice.uniform(0.1, 0.8))


def broken(dice: Dice, position: Floats) -> Floats | float:
    """The coverage along a line that is mostly whole, but may be dashed or stop short of the corners."""
    if dice.chance(0.04):
        return np.asarray((np.sin(position * dice.uniform(20, 60)) * 2 + 0.5).clip(0, 1))
    if dice.chance(0.04):
        return np.asarray(((dice.uniform(0.25, 0.42) - np.abs(position)) * 60).clip(0, 1))
    return 1.0


def _fill(dice: Dice, paper: Colour) -> Colour:
    return palette.tint(dice, paper) if dice.chance(0.6) else palette.any_paper(dice)


def square(dice: Dice, canvas: Canvas, paper: Colour) -> tuple[Colour, float]:
    fill = paper
    if dice.chance(0.2):
        fill = _fill(dice, paper)
        canvas.paint(canvas.inside(canvas.square((0, 0), 0.5)), fill)
    if dice.chance(0.12):
        x, y = dice.choice(_SIDES)
        canvas.paint(canvas.inside(canvas.square((2 * x, 2 * y), 0.5)), _fill(dice, paper))
    thin, thick = dice.scale(0.012, 0.1), dice.uniform(0.06, 0.18)
    ruling = np.zeros_like(canvas.x)
    for across, position in ((canvas.x, canvas.y), (canvas.y, canvas.x)):
        for side in (-0.5, 0.5):
            width = dice.weighted({thin: 72, thick: 25, 0: 3})
            ruling = np.maximum(ruling, canvas.along(across - side - dice.gauss(0, 0.012), width))
        ruling *= broken(dice, position)
    canvas.paint(ruling, line_colour(dice, paper))
    if dice.chance(0.03):
        cursor = canvas.square((0, 0), dice.uniform(0.4, 0.48), dice.uniform(0, 0.1))
        canvas.paint(canvas.along(cursor, dice.uniform(0.02, 0.08)), palette.any_ink(dice, fill))
    if dice.chance(0.16):
        _side_dots(dice, canvas, paper)
    elif dice.chance(0.06):
        _side_signs(dice, canvas, paper, dice.uniform(0.06, 0.16), 0.5)
    elif dice.chance(0.05):
        _bevel(dice, canvas)
    return fill, 0.92


def _side_dots(dice: Dice, canvas: Canvas, paper: Colour) -> None:
    radius, ink = dice.uniform(0.06, 0.21), palette.plain_ink(dice, paper)
    for side in dice.sample(_SIDES, dice.randint(1, 4)):
        dot = canvas.circle(side, radius)
        canvas.paint(canvas.inside(dot), dice.choice([ink, paper]))
        canvas.paint(canvas.along(dot, dice.uniform(0.015, 0.04)), ink)


def _side_signs(dice: Dice, canvas: Canvas, paper: Colour, half: float, distance: float) -> None:
    """Chevrons or small crosses, `distance` from the centre."""
    chevron = [np.array([(-0.7, -1), (0.7, 0), (-0.7, 1)]) * half]
    cross = [np.array([(-1, -1), (1, 1)]) * half, np.array([(-1, 1), (1, -1)]) * half]
    sign = chevron if dice.chance(0.7) else cross
    strokes = [
        (stroke * way + (distance, 0)) @ pen.rotation(90 * turns)
        for turns in dice.sample(range(4), dice.randint(1, 3))
        for way in [dice.choice([-1, 1])]
        for stroke in sign
    ]
    canvas.paint(canvas.strokes(strokes, dice.scale(0.015, 0.05)), palette.any_ink(dice, paper))


def _bevel(dice: Dice, canvas: Canvas) -> None:
    rim = canvas.inside(-canvas.square((0, 0), dice.uniform(0.35, 0.44))) * dice.uniform(0.2, 0.7)
    lit = canvas.inside(canvas.x + canvas.y)
    canvas.paint(rim * lit, np.full(3, 255, np.float32))
    canvas.paint(rim * (1 - lit), np.zeros(3, np.float32))


def box(dice: Dice, canvas: Canvas, paper: Colour) -> tuple[Colour, float]:
    """One of Futoshiki's separate boxes."""
    half = dice.uniform(0.2, 0.38)
    outline = canvas.square((0, 0), half, dice.choice([0, 0, dice.uniform(0, 0.1)]))
    fill = paper if dice.chance(0.6) else _fill(dice, paper)
    canvas.paint(canvas.inside(outline), fill)
    if fill is paper or dice.chance(0.7):
        canvas.paint(canvas.along(outline, dice.scale(0.01, 0.045)), line_colour(dice, paper))
    if dice.chance(0.6):
        size = min(dice.uniform(0.08, 0.2), 0.5 - half)
        _side_signs(dice, canvas, paper, size, dice.uniform(half + 0.7 * size + 0.03, 0.52))
    return fill, 1.7 * half


def lattice(dice: Dice, canvas: Canvas, paper: Colour) -> tuple[Colour, float]:
    """Slitherlink's square or hexagon."""
    if dice.chance(0.65):
        corners = np.array([(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)])
        if dice.chance(0.25):
            _side_signs(dice, canvas, paper, dice.uniform(0.05, 0.12), 0.5)
    else:
        first = dice.choice([0, 30])
        corners = np.array([pen.rotation(first + 60 * step)[0] for step in range(6)]) / math.sqrt(3)
    _loop(dice, canvas, paper, corners)
    return paper, 0.8


def triangle(dice: Dice, canvas: Canvas, paper: Colour) -> tuple[Colour, float]:
    first = 90 * dice.randrange(4)
    reach = _TRIANGLE_SIDE / math.sqrt(3)
    corners = np.array([pen.rotation(first + 120 * step)[0] for step in range(3)]) * reach
    fill = _fill(dice, paper) if dice.chance(0.15) else paper
    canvas.paint(canvas.polygon(corners), fill)
    _loop(dice, canvas, paper, corners)
    return fill, 0.62


def _loop(dice: Dice, canvas: Canvas, paper: Colour, corners: Floats) -> None:
    """Dots at the corners, and between them guides or parts of a loop."""
    sides = list(np.stack([corners, np.roll(corners, 1, axis=0)], axis=1))
    guided = dice.chance(0.55)
    if guided:
        canvas.paint(canvas.strokes(sides, dice.scale(0.012, 0.16)), line_colour(dice, paper))
    if dice.chance(0.4):
        drawn = dice.sample(sides, dice.randint(1, len(sides) - 1))
        canvas.paint(canvas.strokes(drawn, dice.uniform(0.04, 0.16)), palette.any_ink(dice, paper))
    if not guided or dice.chance(0.6):
        nearest = np.min([canvas.circle(corner, 0) for corner in corners.tolist()], axis=0)
        canvas.paint(canvas.inside(nearest - dice.scale(0.025, 0.17)), palette.plain_ink(dice, paper))


def hexagon(dice: Dice, canvas: Canvas, paper: Colour) -> tuple[Colour, float]:
    x, y = np.abs(canvas.x), np.abs(canvas.y)
    if dice.chance(0.5):
        x, y = y, x
    outline = np.maximum(x, x / 2 + y * (math.sqrt(3) / 2)) - 0.5
    fill = paper
    if dice.chance(0.45):
        fill = _fill(dice, paper)
        canvas.paint(canvas.inside(outline), fill)
    if dice.chance(0.25):
        beyond = canvas.inside(-outline) * (canvas.x * dice.choice([-1, 1]) > 0)
        canvas.paint(beyond * (canvas.y * dice.choice([-1, 1]) > 0), _fill(dice, paper))
    ink = line_colour(dice, paper)
    gap = dice.uniform(0.02, 0.07) if dice.chance(0.12) else 0
    canvas.paint(canvas.along(outline + gap, dice.scale(0.012, 0.09)), ink)
    if dice.chance(0.3):
        rim = canvas.along(outline, dice.uniform(0.06, 0.15))
        canvas.paint(rim * (canvas.x * dice.gauss(0, 1) + canvas.y * dice.gauss(0, 1) > 0), ink)
    return fill, 0.85


def tile(dice: Dice, canvas: Canvas, paper: Colour) -> tuple[Colour, float]:
    half = dice.triangular(0.3, 0.49, 0.47)
    return _plate(dice, canvas, paper, canvas.square((0, 0), half, dice.uniform(0, 0.2))), 1.8 * half


def disc(dice: Dice, canvas: Canvas, paper: Colour) -> tuple[Colour, float]:
    if dice.chance(0.6):
        canvas.paint(
            canvas.along(canvas.square((0, 0), 0.5), dice.scale(0.01, 0.06)), line_colour(dice, paper)
        )
    if dice.chance(0.4):  # a bold token, perhaps on a player's path
        if dice.chance(0.3):
            lines.draw_path(dice, canvas, paper, beneath_text=False)
        radius, fill = dice.uniform(0.25, 0.45), palette.any_ink(dice, paper)
        canvas.paint(canvas.inside(canvas.circle((0, 0), radius)), fill)
        return fill, 1.5 * radius
    radius = dice.triangular(0.27, 0.52, 0.45)
    return _plate(dice, canvas, paper, canvas.circle((0, 0), radius)), 1.5 * radius


def _plate(dice: Dice, canvas: Canvas, paper: Colour, outline: Floats) -> Colour:
    fill = paper if dice.chance(0.3) else _fill(dice, paper)
    canvas.paint(canvas.inside(outline), fill)
    if fill is paper or dice.chance(0.3):
        canvas.paint(canvas.along(outline, dice.scale(0.012, 0.06)), line_colour(dice, paper))
    return fill


def bare(dice: Dice, canvas: Canvas, paper: Colour) -> tuple[Colour, float]:
    """Open paper, perhaps beside a grid's border."""
    canvas.planes += canvas.cloud(dice, dice.randint(4, 32)) * dice.uniform(0, 6)
    if dice.chance(0.5):
        border = dice.choice([canvas.x, canvas.y]) + dice.choice([-1, 1]) * dice.uniform(0.4, 0.55)
        canvas.paint(canvas.along(border, dice.scale(0.02, 0.14)), line_colour(dice, paper))
    return paper, 0.95
