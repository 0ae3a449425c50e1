"""Draws random sides of cells, with or without a Kropki dot."""

import numpy as np

from gridsight_vision.arrays import Pixels
from gridsight_vision.networks import DOT_CROP
from training import palette, pen
from training.backdrops import broken, line_colour
from training.camera import capture
from training.canvas import Canvas
from training.cell_scenes import MEDIA
from training.dice import Dice
from training.lettering import Lettering
from training.palette import Colour

NO_DOT, LIGHT_DOT, DARK_DOT = range(3)
_SPAN = 0.7


def draw_side(dice: Dice, lettering: Lettering) -> tuple[Pixels, int]:
    medium = dice.weighted(MEDIA)
    paper = palette.dark_paper(dice) if medium != "fax" and dice.chance(0.15) else palette.light_paper(dice)
    canvas = Canvas(dice, paper, span=_SPAN * dice.scale(0.9, 1.1), misfit=dice.scale(0.008, 0.05))
    line = _tiles(dice, canvas, paper) if dice.chance(0.13) else _line(dice, canvas, paper)
    for side in (-1, 1):
        _neighbour(dice, canvas, lettering, paper, side)
    truth = dice.weighted({NO_DOT: 50, LIGHT_DOT: 28, DARK_DOT: 22})
    diameter = max(dice.triangular(0.09, 0.47, 0.24), 1.3 * line + 0.04)
    if truth != NO_DOT:
        _dot(dice, canvas, paper, diameter, truth, faint=medium == "screenshot" and dice.chance(0.3))
    elif dice.chance(0.06):
        _sign(dice, canvas, lettering, paper)
    return capture(dice, canvas, medium, 1.45 * diameter, DOT_CROP), truth


def _line(dice: Dice, canvas: Canvas, paper: Colour) -> float:
    """Returns the line's width."""
    for side in (-1, 1):
        if dice.chance(0.17):
            fill = palette.tint(dice, paper) if dice.chance(0.85) else palette.any_paper(dice)
            canvas.paint(canvas.inside(canvas.y * side), fill)
    width = dice.weighted({dice.scale(0.008, 0.05): 62, dice.uniform(0.05, 0.17): 35, 0: 3})
    # A border is often drawn wholly outside its cells.
    shift = dice.choice([-0.5, 0.5]) * width if dice.chance(0.2) else 0
    canvas.paint(canvas.along(canvas.y - shift, width) * broken(dice, canvas.x), line_colour(dice, paper))
    return width


def _tiles(dice: Dice, canvas: Canvas, paper: Colour) -> float:
    half, rounding = dice.uniform(0.3, 0.48), dice.choice([0, dice.uniform(0, 0.3)])
    fill = dice.choice([paper, palette.tint(dice, paper)])
    ink, width = line_colour(dice, paper), dice.scale(0.01, 0.04) if dice.chance(0.7) else 0
    for y in dice.choice([(-0.5, 0.5), (-0.5, 0.5), (0.5,), (-0.5,)]):
        tile = canvas.square((0, y), half, rounding)
        canvas.paint(canvas.inside(tile), fill)
        canvas.paint(canvas.along(tile, width), ink)
    return 0


def _neighbour(dice: Dice, canvas: Canvas, lettering: Lettering, paper: Colour, side: int) -> None:
    """What the cell on one side holds, or a letter beside a net's border."""
    kind = dice.weighted({"nothing": 50, "glyph": 33, "marks": 6, "scribble": 7, "disc": 4})
    ink = palette.any_ink(dice, paper)
    if kind == "glyph":
        bitmap = lettering.bitmap(dice, dice.choice([*"0123456789689ABCDEabg", "10", "28"]), "print")
        height = dice.uniform(0.3, 0.85)
        centre = (dice.gauss(0, 0.05), side * max(dice.gauss(0.47, 0.07), height / 2 + 0.03))
        canvas.paint(canvas.stamp(bitmap, centre, height, pen.rotation(90 * dice.randrange(4))), ink)
    elif kind == "marks":
        turn = pen.rotation(90 * dice.randrange(4))
        for x in dice.sample([-0.28, 0, 0.28], dice.randint(1, 3)):
            bitmap = lettering.bitmap(dice, dice.choice("123456789"), "print")
            canvas.paint(canvas.stamp(bitmap, (x, side * dice.uniform(0.18, 0.25)), 0.2, turn), ink)
    elif kind == "scribble":
        strokes = pen.hatching(dice) if dice.chance(0.7) else [pen.ring(dice, dice.uniform(0.35, 0.55))]
        moved = [stroke + np.array([0, side * dice.uniform(0.42, 0.55)]) for stroke in strokes]
        canvas.paint(canvas.strokes(moved, dice.scale(0.012, 0.05)), ink)
    elif kind == "disc":
        disc = canvas.circle((0, side * 0.5), dice.uniform(0.35, 0.5))
        canvas.paint(canvas.inside(disc) if dice.chance(0.5) else canvas.along(disc, 0.025), ink)


def _dot(dice: Dice, canvas: Canvas, paper: Colour, diameter: float, truth: int, *, faint: bool) -> None:
    dot = canvas.circle((dice.gauss(0, 0.012), dice.gauss(0, 0.012)), diameter / 2)
    ink = palette.plain_ink(dice, paper) if dice.chance(0.9) else palette.any_ink(dice, paper)
    outline = min(dice.scale(0.012, 0.055), diameter / 5)
    if palette.is_dark(paper) == (truth == LIGHT_DOT):
        # Solid: it stands out from the paper.
        canvas.paint(canvas.inside(dot), palette.mix(paper, ink, dice.uniform(0.45, 1) if faint else 1))
        if dice.chance(0.3):
            canvas.paint(canvas.along(dot, outline), dice.choice([ink, ink, paper]))
        return
    extreme = np.full(3, 255 * (truth == LIGHT_DOT), np.float32)
    canvas.paint(canvas.inside(dot), dice.choice([paper, extreme]))
    canvas.paint(canvas.along(dot, outline), palette.mix(paper, ink, dice.uniform(0.25, 0.8) if faint else 1))


def _sign(dice: Dice, canvas: Canvas, lettering: Lettering, paper: Colour) -> None:
    """Another game's mark on a side, or a line that crosses it."""
    ink = palette.plain_ink(dice, paper)
    if dice.chance(0.4):
        canvas.paint(canvas.along(canvas.x + canvas.y * dice.gauss(0, 0.4), dice.scale(0.015, 0.08)), ink)
    else:
        bitmap = lettering.bitmap(dice, dice.choice("<>XV"), "print")
        turn = pen.rotation(90 * dice.randrange(4))
        canvas.paint(canvas.stamp(bitmap, (0, 0), dice.uniform(0.2, 0.4), turn), ink)
