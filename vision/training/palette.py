"""Colours of papers, themes and inks."""

import colorsys

import numpy as np

from gridsight_vision.arrays import Floats
from training.dice import Dice

Colour = Floats
"""RGB, from 0 to 255."""
_LUMA = np.array([0.299, 0.587, 0.114], np.float32)


def lightness(colour: Colour) -> float:
    return float(colour @ _LUMA)


def is_dark(colour: Colour) -> bool:
    return lightness(colour) < 110


def hue(turn: float, saturation: float, value: float) -> Colour:
    return np.array(colorsys.hsv_to_rgb(turn % 1, saturation, value), np.float32) * 255


def any_hue(dice: Dice, saturation: float, value: float) -> Colour:
    return hue(dice.random(), saturation, value)


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    return colour + (other - colour) * share


def light_paper(dice: Dice) -> Colour:
    if dice.chance(0.3):
        return any_hue(dice, 0, 1)
    return any_hue(dice, dice.scale(0.02, 0.5), dice.triangular(0.72, 1, 1))


def dark_paper(dice: Dice) -> Colour:
    return any_hue(dice, dice.uniform(0, 0.6), dice.uniform(0, 0.35))


def any_paper(dice: Dice) -> Colour:
    if dice.chance(0.08):
        return any_hue(dice, dice.uniform(0.3, 1), dice.uniform(0.4, 1))
    return dark_paper(dice) if dice.chance(0.16) else light_paper(dice)


def plain_ink(dice: Dice, paper: Colour) -> Colour:
    """Nearly black, or nearly white on a dark paper."""
    return any_hue(
        dice, dice.uniform(0, 0.1), dice.uniform(0.8, 1) if is_dark(paper) else dice.uniform(0, 0.22)
    )


def any_ink(dice: Dice, paper: Colour) -> Colour:
    """An ink that a person could read on the paper."""
    while True:
        if dice.chance(0.55):
            ink = plain_ink(dice, paper)
        else:
            ink = any_hue(dice, dice.choice([0, dice.uniform(0.3, 1), dice.uniform(0.3, 1)]), dice.random())
        if abs(lightness(ink - paper)) > 55:
            return ink


def tint(dice: Dice, paper: Colour) -> Colour:
    """A highlight on the paper."""
    return mix(
        paper, any_hue(dice, dice.choice([0, dice.random()]), dice.uniform(0.4, 1)), dice.scale(0.1, 0.6)
    )
