"""Marks at the middle of a side. Each is drawn about the canvas's centre, on a side that runs across it."""

import numpy as np

from gridsight_vision.arrays import Floats
from training import palette, pen
from training.canvas import Canvas
from training.dice import Dice
from training.lettering import Lettering
from training.palette import Colour


def draw_dot(dice: Dice, canvas: Canvas, paper: Colour, diameter: float, *, light: bool, faint: bool) -> None:
    dot = canvas.circle((dice.gauss(0, 0.012), dice.gauss(0, 0.012)), diameter / 2)
    ink = palette.plain_ink(dice, paper) if dice.chance(0.9) else palette.any_ink(dice, paper)
    outline = min(dice.scale(0.012, 0.055), diameter / 5)
    if palette.is_dark(paper) == light:
        # Solid: it stands out from the paper.
        canvas.paint(canvas.inside(dot), palette.mix(paper, ink, dice.uniform(0.45, 1) if faint else 1))
        if dice.chance(0.3):
            canvas.paint(canvas.along(dot, outline), dice.choice([ink, ink, paper]))
        return
    extreme = np.full(3, 255 * light, np.float32)
    canvas.paint(canvas.inside(dot), dice.choice([paper, extreme]))
    canvas.paint(canvas.along(dot, outline), palette.mix(paper, ink, dice.uniform(0.25, 0.8) if faint else 1))


def chevron(dice: Dice, canvas: Canvas, lettering: Lettering, width: float, depth: float) -> Floats:
    """The coverage of an inequality sign that points down."""
    corners = np.array([(-width, -depth), (0, depth), (width, -depth)]) / 2
    style = dice.weighted({"strokes": 5, "type": 3.5, "filled": 1.5})
    if style == "filled":
        return canvas.polygon(corners)
    if style == "strokes":
        return canvas.strokes([corners], min(dice.scale(0.01, 0.06), depth / 3))
    bitmap, _ = lettering.typeset(dice, ">")
    stretch = np.diag([depth / width * len(bitmap) / bitmap.shape[1], 1])
    return canvas.stamp(bitmap, (0, 0), width, pen.rotation(90) @ stretch)


def cross(dice: Dice, canvas: Canvas, lettering: Lettering, size: float, *, by_hand: bool) -> Floats:
    if not by_hand and dice.chance(0.4):
        return character(dice, canvas, lettering, dice.choice("×xXX"), size)
    strokes = np.array([[(-1, -1), (1, 1)], [(-1, 1), (1, -1)]]) * size / 2
    if by_hand:
        strokes += dice.noise(2, 2, 2) * size * 0.11
    return canvas.strokes(list(strokes), size * dice.scale(0.06, 0.25))


def equals(dice: Dice, canvas: Canvas, size: float) -> Floats:
    across, along = (canvas.y, canvas.x) if dice.chance(0.5) else (canvas.x, canvas.y)
    gap = size * dice.uniform(0.17, 0.32)
    return canvas.along(np.abs(across) - gap, gap * dice.uniform(0.4, 1.1)) * canvas.inside(
        np.abs(along) - size / 2
    )


def character(dice: Dice, canvas: Canvas, lettering: Lettering, text: str, size: float) -> Floats:
    """Type lies any way up in a side's crop."""
    return canvas.stamp(lettering.typeset(dice, text)[0], (0, 0), size, pen.rotation(90 * dice.randrange(4)))


def draw_other(
    dice: Dice, canvas: Canvas, lettering: Lettering, paper: Colour, ink: Colour, size: float
) -> None:
    """Another game's mark: a V, a bar, a number or a diamond."""
    kind = dice.weighted({"V": 3, "bar": 3, "number": 2, "ringed": 1.5, "diamond": 1.5})
    if kind in ("V", "number"):
        draw_clearing(dice, canvas, paper, size)
        text = dice.choice("VVv") if kind == "V" else str(dice.randint(1, 17))
        canvas.paint(character(dice, canvas, lettering, text, size), ink)
        return
    if kind == "bar":
        reach = dice.uniform(0.13, 0.33)
        outline = np.hypot((np.abs(canvas.x) - reach).clip(0), canvas.y) - dice.uniform(0.04, 0.09)
    elif kind == "diamond":
        outline = (np.abs(canvas.x) + np.abs(canvas.y) - size * 0.7) * 0.7
    else:
        outline = canvas.circle((0, 0), size * 0.7)
    hollow = kind == "ringed" or dice.chance(0.7)
    canvas.paint(canvas.inside(outline), paper if hollow else palette.mix(paper, ink, dice.uniform(0.3, 0.7)))
    canvas.paint(canvas.along(outline, dice.scale(0.012, 0.035)), ink)
    if kind == "ringed":
        canvas.paint(character(dice, canvas, lettering, str(dice.randint(1, 12)), size * 0.8), ink)


def draw_badge(
    dice: Dice, canvas: Canvas, lettering: Lettering, paper: Colour, sign: str, size: float
) -> None:
    """An "equal" or a "cross" on a disc of its own colour."""
    fill = palette.any_ink(dice, paper)
    canvas.paint(canvas.inside(canvas.circle((0, 0), size * dice.uniform(0.7, 0.95))), fill)
    size *= 0.8
    mark = (
        equals(dice, canvas, size) if sign == "equal" else cross(dice, canvas, lettering, size, by_hand=False)
    )
    canvas.paint(mark, palette.any_ink(dice, fill))


def draw_clearing(dice: Dice, canvas: Canvas, paper: Colour, size: float) -> None:
    """Most signs break the line that they stand on, and some stand on a little plate."""
    if dice.chance(0.7):
        half = size * dice.uniform(0.5, 0.95)
        plate = canvas.square((0, 0), half, dice.choice([0, half]))
        canvas.paint(canvas.inside(plate), paper if dice.chance(0.8) else palette.tint(dice, paper))
