"""Cages as Killer Sudoku draws them, and the labels in their corners."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from gridsight_vision.arrays import Floats
from training import palette
from training.canvas import Canvas
from training.dice import Dice
from training.lettering import Lettering
from training.palette import Colour

TOP, RIGHT, BOTTOM, LEFT = range(4)
_OPERATORS = {"+": "+", "-": "-−–", "x": "×××xX*", "/": "÷÷÷÷÷//:"}
"""Each as it is reported, and the ways in which it is printed."""
_WIDEST_LABEL = 0.95
_LOWEST_LABEL = 0.49
"""How far a label may reach from its cell's left and top."""


@dataclass(frozen=True)
class CageStyle:
    line: float
    """The width of the grid's line."""
    inset: float
    width: float
    period: float
    """Of the dashes, or 0 for a solid line."""
    inked: float
    """The share of each period."""
    joined: bool
    """Whether the line runs on from cell to cell."""
    colour: Colour
    label_height: float
    label_ink: Colour


def cage_style(dice: Dice, paper: Colour, line: float) -> CageStyle:
    """A style whose lines are not hidden by a grid line of the given width."""
    ink = palette.plain_ink(dice, paper) if dice.chance(0.65) else palette.any_ink(dice, paper)
    period = 0 if dice.chance(0.17) else dice.scale(0.035, 0.24)
    width = dice.scale(0.009, min(0.08, 0.6 * period) if period else 0.03)
    # Dashes can be seen even against the grid's line, but a solid line needs a gap.
    gap = dice.uniform(0, 0.02) if period else dice.uniform(0.015, 0.03)
    return CageStyle(
        line=line,
        inset=max(dice.triangular(0.03, 0.2, 0.07), line / 2 + width / 2 + gap),
        width=width,
        period=period,
        inked=dice.uniform(0.35, 0.72),
        joined=dice.chance(0.88),
        colour=palette.mix(paper, ink, dice.uniform(0.4, 1)) if width > 0.016 and dice.chance(0.35) else ink,
        label_height=dice.uniform(0.085, 0.13) if dice.chance(0.08) else dice.triangular(0.1, 0.37, 0.17),
        label_ink=ink if dice.chance(0.6) else palette.any_ink(dice, paper),
    )


def any_walls(dice: Dice) -> set[int]:
    return {side for side in range(4) if dice.chance(0.6)}


def any_sum(dice: Dice) -> str:
    return str(dice.randint(1 if dice.chance(0.2) else 3, dice.choice([9, 19, 19, 29, 45, 45])))


def any_clue(dice: Dice) -> tuple[str, str]:
    """A KenKen cage's number and operator, in the symbols that are read and as it is printed."""
    digits = dice.weighted({1: 42, 2: 34, 3: 16, 4: 8})
    number = str(dice.randrange(10 ** (digits - 1), 10**digits))
    if dice.chance(0.2):
        return number, number
    operator = dice.choice("++--///x" if digits == 1 else "+++xxx-/" if digits == 2 else "xxxxx+")
    printed = " " * dice.chance(0.12) + dice.choice(_OPERATORS[operator])
    if dice.chance(0.05):
        return operator + number, printed[::-1] + number
    return number + operator, number + printed


def draw_cage(
    dice: Dice, cell: Canvas, lettering: Lettering, style: CageStyle, walls: Collection[int], label: str
) -> float:
    """Draws the lines inside these sides of a cell, and its label if any. Returns the label's height."""
    lines = _lines(dice, cell, style, walls)
    if not label:
        cell.paint(lines, style.colour)
        return style.label_height
    interrupts = bool(walls) and dice.chance(0.6)
    if interrupts:
        left, top = (dice.uniform(max(0, style.inset - 0.1), style.inset + 0.03) for _ in range(2))
    elif walls:
        left, top = (style.inset + dice.triangular(0.005, 0.13, 0.03) for _ in range(2))
    else:
        left, top = (dice.triangular(0.02, 0.22, 0.07) for _ in range(2))
    left, top = (max(margin, style.line / 2 - 0.015) for margin in (left, top))
    bitmap, tallness = lettering.typeset(dice, label)
    stretch = dice.scale(0.75, 1.2) if dice.chance(0.3) else 1
    aspect = stretch * bitmap.shape[1] / len(bitmap)
    height = min(style.label_height * tallness, (_WIDEST_LABEL - left) / aspect, _LOWEST_LABEL - top)
    centre = (left - 0.5 + height * aspect / 2, top - 0.5 + height / 2)
    if interrupts and dice.chance(0.9):
        gap = dice.triangular(0, 0.09, 0.02)
        right, bottom = left - 0.5 + height * aspect + gap, top - 0.5 + height + gap
        lines *= cell.inside(np.minimum(right - cell.x, bottom - cell.y))
    cell.paint(lines, style.colour)
    cell.paint(cell.stamp(bitmap, centre, height, np.diag([stretch, 1])), style.label_ink)
    return height / tallness


def _lines(dice: Dice, cell: Canvas, style: CageStyle, walls: Collection[int]) -> Floats:
    lines = np.zeros_like(cell.x)
    inner = 0.5 - style.inset
    outer = 0.5 if style.joined else inner
    # For each side: the distance towards it, and the distance towards the next side clockwise.
    axes = [(-cell.y, cell.x), (cell.x, cell.y), (cell.y, -cell.x), (-cell.x, -cell.y)]
    for side, (outward, onward) in enumerate(axes):
        before, after = (side - 1) % 4, (side + 1) % 4
        if side in walls:
            start, end = (inner if neighbour in walls else outer for neighbour in (before, after))
            line = cell.along(outward - inner, style.width) * cell.inside(
                np.maximum(-start - onward, onward - end)
            )
        elif walls and after not in walls and style.joined and dice.chance(0.5):
            # Where a cage bends, its line cuts round the corner of this cell.
            corner = np.minimum(outward, onward) - inner
            line = cell.along(corner, style.width) * cell.inside(np.maximum(outward, onward) - 0.5)
            onward = onward - outward
        else:
            continue
        if style.period:
            line *= cell.dashes(onward + dice.random(), style.period, style.inked)
        np.maximum(lines, line, out=lines)
    return lines
