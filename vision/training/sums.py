"""Kakuro's clue cells: a diagonal, with a sum on either side."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from training import palette
from training.canvas import Canvas
from training.dice import Dice
from training.lettering import Lettering
from training.palette import Colour


@dataclass(frozen=True)
class SumStyle:
    fill: Colour
    ink: Colour
    line: float
    height: float
    in_discs: bool
    framed: bool


def sum_style(dice: Dice, paper: Colour) -> SumStyle:
    fill = dice.choice(
        [palette.dark_paper(dice), palette.plain_ink(dice, paper), palette.tint(dice, paper), paper]
    )
    ink = palette.plain_ink(dice, fill) if dice.chance(0.8) else palette.any_ink(dice, fill)
    in_discs = dice.chance(0.33)
    height = dice.uniform(0.2, 0.35 if in_discs else 0.42)
    return SumStyle(fill, ink, dice.scale(0.012, 0.06), height, in_discs, framed=dice.chance(0.2))


def draw_sums(
    dice: Dice, cell: Canvas, lettering: Lettering, style: SumStyle, texts: Mapping[str, str]
) -> None:
    """`texts` may hold a sum "across" and a sum "down"."""
    block = cell.inside(cell.square((0, 0), 0.5))
    cell.paint(block, style.fill)
    cell.paint(block * cell.along((cell.x - cell.y) * 0.707, style.line), style.ink)
    if style.framed:
        cell.paint(cell.along(cell.square((0, 0), 0.47), style.line), style.ink)
    for direction, text in texts.items():
        if not text:
            continue
        bitmap, _ = lettering.typeset(dice, text)
        natural = style.height * bitmap.shape[1] / len(bitmap)
        width = min(natural, 0.38 if style.in_discs else 0.5)
        if direction == "across":
            centre = (
                min(dice.uniform(0.2, 0.34), 0.47 - width / 2),
                max(dice.uniform(-0.3, -0.08), style.height / 2 - 0.47),
            )
        else:
            centre = (
                max(dice.uniform(-0.3, -0.08), width / 2 - 0.47),
                min(dice.uniform(0.2, 0.34), 0.47 - style.height / 2),
            )
        ink = style.ink
        if style.in_discs:
            cell.paint(cell.inside(cell.circle(centre, dice.uniform(0.21, 0.27))), style.ink)
            ink = palette.plain_ink(dice, style.ink)
        cell.paint(cell.stamp(bitmap, centre, style.height, np.diag([width / natural, 1])), ink)
