"""Draws the top left corners of random cells, each with its label."""

import numpy as np

from gridsight_vision.arrays import Pixels
from gridsight_vision.networks import LABEL_BOX, LABEL_CROP, SUM_SHIFTS
from training import backdrops, cages, palette, pen, sums
from training.camera import MEDIA, capture
from training.canvas import Canvas
from training.dice import Dice
from training.lettering import Lettering
from training.notes import draw_notes

_CANVAS = (99, 55)
"""Pixels: finer than the crop, as most pictures are."""


def draw_label(dice: Dice, lettering: Lettering) -> tuple[Pixels, str]:
    scene = _Scene(dice, lettering)
    text = dice.weighted({scene.killer: 48, scene.kenken: 27, scene.kakuro: 15, scene.unlabelled: 10})()
    return capture(dice, scene.view, scene.medium, 1.1 * scene.height, LABEL_CROP[::-1]), text


class _Scene:
    def __init__(self, dice: Dice, lettering: Lettering) -> None:
        self.dice, self.lettering = dice, lettering
        self.medium = dice.weighted(MEDIA | {"screenshot": 85, "fax": 2})
        self.paper = palette.any_paper(dice) if self.medium == "screenshot" else palette.light_paper(dice)
        left, top, right, bottom = LABEL_BOX
        self.view = Canvas(
            dice, self.paper, (right - left) * dice.gauss(1, 0.02), dice.scale(0.005, 0.03), _CANVAS
        )
        self.cell = self.view.about((-(left + right) / 2, -(top + bottom) / 2))
        self.height = dice.uniform(0.12, 0.35)

    def killer(self) -> str:
        dice = self.dice
        style = cages.cage_style(dice, self.paper, self._grid(0.12))
        text = cages.any_sum(dice) if dice.chance(0.78) else ""
        walls = cages.any_walls(dice) | ({cages.TOP, cages.LEFT} if text else set())
        self.height = cages.draw_cage(dice, self.cell, self.lettering, style, walls, text)
        if style.inset < 0.12:
            for centre, wall, facing in (
                ((0, -1), cages.TOP, cages.BOTTOM),
                ((-1, 0), cages.LEFT, cages.RIGHT),
            ):
                if wall in walls and dice.chance(0.8):
                    cages.draw_cage(dice, self.cell.about(centre), self.lettering, style, {facing}, "")
        self._entries(labelled=bool(text))
        return text

    def kenken(self) -> str:
        dice = self.dice
        text, printed = cages.any_clue(dice)
        style = cages.cage_style(dice, self.paper, self._grid(0.14))
        self.height = cages.draw_cage(dice, self.cell, self.lettering, style, (), printed)
        self._entries(labelled=True)
        return text

    def kakuro(self) -> str:
        dice = self.dice
        direction = dice.choice(list(SUM_SHIFTS))
        x, y = SUM_SHIFTS[direction]
        self.cell = self.cell.about((-x, -y))
        style = sums.sum_style(dice, self.paper)
        texts = {
            name: cages.any_sum(dice) if dice.chance(0.8 if name == direction else 0.5) else ""
            for name in SUM_SHIFTS
        }
        sums.draw_sums(dice, self.cell, self.lettering, style, texts)
        for centre in ((1, 0), (0, 1), (-1, 0)):
            if dice.chance(0.3):
                others = {name: cages.any_sum(dice) for name in SUM_SHIFTS if dice.chance(0.5)}
                sums.draw_sums(dice, self.cell.about(centre), self.lettering, style, others)
        if not texts["across"] or dice.chance(0.7):
            self._lines(dice.scale(0.01, 0.05), dice.scale(0.01, 0.13))
        self.height = style.height
        return texts[direction]

    def unlabelled(self) -> str:
        dice = self.dice
        if dice.chance(0.15):
            dice.choice([backdrops.box, backdrops.tile, backdrops.lattice])(dice, self.cell, self.paper)
        else:
            self._grid(0.16)
        ink = palette.any_ink(dice, self.paper)
        kind = dice.weighted({"entries": 6, "notes": 5, "scribble": 1, "disc": 1, "diagonal": 0.5})
        if kind == "entries":
            self._entries(labelled=False)
        elif kind == "notes":
            draw_notes(
                dice, self.cell, self.lettering, ink, by_hand=self.medium != "screenshot" and dice.chance(0.6)
            )
        elif kind == "scribble":
            self.cell.paint(self.cell.strokes(pen.hatching(dice), dice.scale(0.012, 0.05)), ink)
        else:
            outline = (
                self.cell.circle((0, 0), dice.uniform(0.25, 0.48))
                if kind == "disc"
                else self.cell.x - self.cell.y
            )
            self.cell.paint(self.cell.along(outline, dice.scale(0.015, 0.08)), ink)
        return ""

    def _grid(self, thickest: float) -> float:
        """Draws the cell's surroundings, and returns the width of its widest line."""
        dice, cell = self.dice, self.cell
        if dice.chance(0.25):
            outside = dice.choice([cell.x + 0.5, cell.y + 0.5, -cell.square((0, 0), 0.5)])
            fill = palette.tint(dice, self.paper) if dice.chance(0.5) else palette.any_paper(dice)
            cell.paint(cell.inside(outside), fill)
        thin = dice.scale(0.008, 0.05)
        return self._lines(thin, dice.uniform(thin, thickest))

    def _lines(self, thin: float, thick: float) -> float:
        dice, cell = self.dice, self.cell
        colours = {thin: backdrops.line_colour(dice, self.paper), thick: palette.plain_ink(dice, self.paper)}
        distances = (cell.x + 0.5, cell.x - 0.5, cell.y + 0.5, cell.y - 0.5)
        widths = [thick if dice.chance(0.4) else thin for _ in distances]
        for width, colour in colours.items():
            if lines := [cell.along(d, width) for d, w in zip(distances, widths, strict=True) if w == width]:
                cell.paint(np.max(lines, axis=0), colour)
        return max(widths)

    def _entries(self, *, labelled: bool) -> None:
        """A large digit, or pencil notes that keep clear of the label."""
        dice = self.dice
        kind = dice.weighted({"nothing": 50, "digit": 35, "notes": 15 if labelled else 45})
        if kind == "nothing":
            return
        ink = palette.any_ink(dice, self.paper)
        by_hand = self.medium != "screenshot" and dice.chance(0.5)
        if kind == "notes":
            kept_clear = self.height if labelled or dice.chance(0.6) else 0
            below = self.cell.about((dice.uniform(0, 0.08), kept_clear / 2 + 0.06), scale=0.85 - kept_clear)
            draw_notes(dice, below, self.lettering, ink, by_hand=by_hand)
            return
        bitmap = self.lettering.bitmap(dice, dice.choice("123456789"), "strokes" if by_hand else "print")
        height = dice.uniform(0.35, max(0.4, 0.9 - 1.3 * self.height) if labelled else 0.85)
        centre = (dice.gauss(0.01, 0.03), dice.uniform(0, 0.12) if labelled else dice.gauss(0, 0.04))
        if by_hand and not labelled:
            height, centre = dice.uniform(0.5, 1), (dice.gauss(0, 0.09), dice.gauss(0, 0.07))
        self.cell.paint(self.cell.stamp(bitmap, centre, height), ink)
