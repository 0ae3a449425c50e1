"""A player's pencil notes: the small digits that might go in a cell."""

import math

import numpy as np

from training.canvas import Canvas, Point
from training.dice import Dice
from training.lettering import Lettering
from training.palette import Colour


def any_notes(dice: Dice) -> tuple[dict[str, Point], float]:
    """Texts with their places, and their height."""
    digits = sorted(dice.sample("123456789", dice.choice([1, 2, 2, 2, 3, 3, 4, 5, 6, 9])))
    step = dice.uniform(0.24, 0.34)
    keypad = [(x * step, y * step) for y in (-1, 0, 1) for x in (-1, 0, 1)]
    layout = dice.weighted({"keypad": 5, "corners": 2, "row": 3})
    if layout == "keypad":
        marks = {digit: keypad[int(digit) - 1] for digit in digits}
    elif layout == "corners":
        marks = dict(zip(digits, [keypad[place] for place in (0, 2, 6, 8, 1, 7)], strict=False))
    else:
        marks = {"".join(digits[:5]): (0, dice.choice([0, 0, 0.07, -step]))}
    # A lone digit near the centre differs from a clue only in its size.
    like_a_clue = len(digits) == 1 and all(math.hypot(*place) < step / 2 for place in marks.values())
    return marks, dice.uniform(0.12, 0.175 if like_a_clue else 0.26)


def any_jotting(dice: Dice) -> tuple[dict[str, Point], float]:
    """Notes by hand are often larger, and stand in a row along the top or bottom."""
    text = "".join(sorted(dice.sample("123456789", dice.choice([1, 2, 2, 2, 3]))))
    height = dice.uniform(0.22, 0.34 if len(text) == 1 else 0.43)
    slack = max(0, 0.44 - 0.35 * height * len(text))
    x = slack * (dice.choice([-1, -1, 1]) * dice.uniform(0.7, 1) if len(text) == 1 else dice.uniform(-1, 0.6))
    return {text: (x, dice.choice([-1] * 5 + [1]) * (dice.uniform(0.39, 0.46) - height / 2))}, height


def draw_notes(dice: Dice, cell: Canvas, lettering: Lettering, ink: Colour, *, by_hand: bool) -> None:
    marks, height = any_jotting(dice) if by_hand and dice.chance(0.55) else any_notes(dice)
    source = dice.choice(["strokes", "strokes", "mnist"]) if by_hand else "print"
    drift = dice.gauss(0, 0.03)
    stamps = [
        cell.stamp(lettering.bitmap(dice, text, source), (x, y + drift), height)
        for text, (x, y) in marks.items()
    ]
    cell.paint(np.max(stamps, axis=0) * dice.uniform(0.5, 1), ink)
