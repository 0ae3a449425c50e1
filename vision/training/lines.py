"""Printed lines that run through a cell: diagonals, thermometers, paths and bridges."""

from collections.abc import Collection

import numpy as np

from training import palette
from training.canvas import Canvas
from training.dice import Dice
from training.palette import Colour

_STRAIGHT = [(1, 0), (-1, 0), (0, 1), (0, -1)]
_SLANTED = [(1, 1), (-1, -1), (1, -1), (-1, 1)]


def draw_diagonals(dice: Dice, cell: Canvas, paper: Colour, ways: Collection[str]) -> None:
    """The ways are "falling" and "rising"."""
    width = dice.scale(0.012, 0.08)
    colour = palette.mix(paper, palette.any_ink(dice, paper), dice.uniform(0.3, 1 if width < 0.06 else 0.6))
    period = dice.scale(0.08, 0.25) if dice.chance(0.25) else 0
    for way in ways:
        across, along = (cell.x - cell.y, cell.x + cell.y)[:: 1 if way == "falling" else -1]
        line = cell.along(across * 0.707, width)
        cell.paint(line * cell.dashes(along * 0.707, period, 0.6) if period else line, colour)


def draw_path(dice: Dice, cell: Canvas, paper: Colour, *, beneath_text: bool) -> list[tuple[int, int]]:
    """A line from the centre to one or two neighbours, which are returned. Text stays legible on it."""
    width = dice.scale(*dice.weighted({(0.025, 0.1): 30, (0.1, 0.42): 55, (0.42, 0.72): 15}))
    ink = palette.any_ink(dice, paper)
    if beneath_text or dice.chance(0.5):
        contrast = abs(palette.lightness(ink - paper))
        ink = palette.mix(paper, ink, min(1, dice.uniform(25, 75 if width > 0.06 else 120) / contrast))
    ends = dice.sample(_STRAIGHT + _SLANTED * dice.chance(0.4), dice.choice([1, 2, 2, 2]))
    if len(ends) == 2 and dice.chance(0.35):
        ends[1] = (-ends[0][0], -ends[0][1])
    strokes = [np.array([(0, 0), end]) * 0.8 for end in ends]
    if len(ends) == 1 and width < 0.07:  # an arrow's head
        forward = np.array(ends[0]) / np.hypot(*ends[0]) * 0.16
        strokes.append(
            np.array([forward + forward[::-1] * (1, -1), (0, 0), forward - forward[::-1] * (1, -1)])
        )
    cell.paint(cell.strokes(strokes, width), ink)
    return ends


def draw_bridges(dice: Dice, cell: Canvas, ink: Colour, clear: float) -> None:
    """Single and double lines that stop `clear` of the centre."""
    width, apart = dice.scale(0.02, 0.08), dice.uniform(0.06, 0.13)
    for turns in dice.sample(range(4), dice.randint(1, 3)):
        view = cell.about((0, 0), 90 * turns)
        lines = view.along(np.abs(view.y) - dice.choice([0, apart]), width)
        view.paint(lines * (view.x > 0) * view.inside(-view.circle((0, 0), clear)), ink)
