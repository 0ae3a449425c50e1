"""Draws random cells, each with the figure and the lines in it."""

from dataclasses import dataclass, field

import numpy as np

from gridsight_vision.arrays import Pixels
from training import backdrops, cages, icons, lines, palette, pen, sums
from training.camera import capture
from training.cell_scenes import CellScene
from training.dice import Dice
from training.lettering import Lettering

_BACKDROPS: dict[backdrops.Backdrop, float] = {
    backdrops.square: 62,
    backdrops.hexagon: 18,
    backdrops.tile: 6,
    backdrops.box: 5,
    backdrops.lattice: 5,
    backdrops.triangle: 2,
    backdrops.bare: 2,
}
_VISIBLE = 22
"""Grey levels. A figure or line that differs less from its cell, in every colour, is drawn again."""


@dataclass
class ShapeTruth:
    figure: str = "none"
    traits: set[str] = field(default_factory=set)


def draw_shape(dice: Dice, lettering: Lettering) -> tuple[Pixels, ShapeTruth]:
    while True:
        scene = _Scene(dice, lettering)
        kinds = {scene.plain: 46, scene.disc: 14, scene.inset_square: 2.5, scene.cross: 3, scene.icon: 18}
        if scene.backdrop is backdrops.square:
            kinds |= {scene.caged: 14, scene.diagonals: 9, scene.path: 12, scene.kakuro: 1.5}
        if scene.medium == "photograph" and dice.chance(0.2):
            scene.show_through()
        dice.weighted(kinds)()
        if scene.is_visible:
            if scene.medium != "screenshot" and dice.chance(0.15):
                scene.stray_marks()
            return capture(dice, scene.canvas, scene.medium, min(scene.height, 0.45)), scene.truth


class _Scene(CellScene):
    def __init__(self, dice: Dice, lettering: Lettering) -> None:
        super().__init__(dice, lettering, _BACKDROPS)
        self.truth = ShapeTruth()
        self.is_visible = True
        self._bare = self.canvas.planes.copy()

    def plain(self) -> None:
        """Anything that a player or an ordinary puzzle puts in a cell."""
        by_hand = self.medium != "screenshot"
        contents = {self.digit: 40, self.two_digits: 8, self.letter: 8, self.nothing: 12, self._notes: 14}
        self.dice.weighted(
            contents | {self.shading: 7, self.dot: 5, self._ring: 2 * by_hand, self._corrected: 4 * by_hand}
        )()

    def caged(self) -> None:
        dice = self.dice
        labelled = dice.chance(0.65)
        self.cage(labelled=labelled)
        if labelled:
            self.truth.traits.add("label")
        dice.weighted({self.nothing: 6, self.digit: 4, self._notes: 0 if labelled else 1})()

    def diagonals(self) -> None:
        ways = self.dice.choice([["falling"], ["rising"]] * 3 + [["falling", "rising"]])
        lines.draw_diagonals(self.dice, self.canvas, self.fill, ways)
        self._check_visible()
        self.truth.traits.update(ways)
        self.dice.weighted({self.nothing: 5, self.digit: 4, self._notes: 0.5})()

    def kakuro(self) -> None:
        dice = self.dice
        texts = {name: cages.any_sum(dice) for name in ("across", "down") if dice.chance(0.6)}
        sums.draw_sums(dice, self.canvas, self.lettering, sums.sum_style(dice, self.fill), texts)
        self.truth.traits.add("falling")

    def path(self) -> None:
        dice = self.dice
        self.truth.traits.add("path")
        beneath_text = dice.chance(0.4)
        lines.draw_path(dice, self.canvas, self.fill, beneath_text=beneath_text)
        self._check_visible()
        if dice.chance(0.18):  # a thermometer's bulb, or a pearl
            self.disc()
        elif beneath_text:
            self.digit()

    def disc(self) -> None:
        dice, canvas = self.dice, self.canvas
        radius = dice.triangular(0.22, 0.5, 0.38) * min(1, self.room / 0.85)
        sticker = not self.truth.traits and dice.chance(0.25)
        if sticker:
            radius = dice.uniform(0.25, 0.56)
            dice.weighted({self.nothing: 1, self.digit: 1})()
        outline = canvas.circle(tuple(dice.noise(2) * (0.09 if sticker else 0.012)), radius)
        before = canvas.planes.copy()
        hollow = not sticker and dice.chance(0.35)
        fill = self.fill if hollow else self._any_fill()
        canvas.paint(
            canvas.inside(outline) * (dice.uniform(0.5, 1) if sticker and dice.chance(0.5) else 1), fill
        )
        if hollow or dice.chance(0.35):
            canvas.paint(canvas.along(outline, dice.scale(0.015, 0.07)), palette.any_ink(dice, self.fill))
        self._check_visible(before)
        lighter = palette.lightness(fill - self.fill)
        light = lighter > 0 if abs(lighter) > _VISIBLE / 2 else not palette.is_dark(fill)
        self.truth.figure = "light disc" if light else "dark disc"
        if not sticker:
            self._write_on(fill, 1.5 * radius)

    def inset_square(self) -> None:
        dice, canvas = self.dice, self.canvas
        # Without lines around it, a square is a tile or a box.
        if self.backdrop is not backdrops.square:
            self.plain()
            return
        half, fill = dice.uniform(0.2, 0.37), self._any_fill()
        canvas.paint(canvas.inside(canvas.square((0, 0), half, dice.choice([0, 0, 0.04]))), fill)
        self._check_visible()
        self.truth.figure = "square"
        self._write_on(fill, 1.8 * half)

    def cross(self) -> None:
        dice = self.dice
        size = dice.uniform(0.14, 0.75) * self.room
        arms = np.array([[(-1, -1), (1, 1)], [(-1, 1), (1, -1)]]) * size / 2
        if self.medium != "screenshot" and dice.chance(0.6):
            arms += dice.noise(2, 2, 2) * size * 0.1
        self.canvas.paint(
            self.canvas.strokes(list(arms), max(0.015, size * dice.scale(0.04, 0.25))), self.ink
        )
        self.truth.figure, self.height = "cross", 1.3 * size

    def icon(self) -> None:
        dice = self.dice
        name = self.truth.figure = dice.choice([*icons.ICONS, "icon", "star", "tree", "flag"])
        size = dice.uniform(0.42, 1) * self.room
        icons.draw_icon(dice, self.canvas, self.lettering.font_folder, name, self.fill, size)
        self._check_visible()
        self.height = 0.6 * size

    def _any_fill(self) -> palette.Colour:
        dice = self.dice
        ink = palette.any_ink(dice, self.fill)
        pale = palette.mix(self.fill, ink, dice.uniform(0.15, 0.6))
        vivid = palette.any_hue(dice, dice.uniform(0.5, 1), dice.uniform(0.7, 1))
        return dice.choice([ink, ink, pale, pale, vivid, palette.any_hue(dice, 0, 1)])

    def _write_on(self, fill: palette.Colour, room: float) -> None:
        dice = self.dice
        self.fill, self.room, self.ink = fill, room, palette.any_ink(dice, fill)
        self.height = room * dice.uniform(0.55, 0.95)
        texts = {self.digit: 28, self.two_digits: 9, self.letter: 6}
        dice.weighted(texts | {self.nothing: 55, self.dot: 4 * (room > 0.55)})()

    def _notes(self) -> None:
        self.pencil_marks()
        self.truth.traits.add("notes")

    def _ring(self) -> None:
        self.write([pen.ring(self.dice, self.dice.uniform(0.2, 0.48))], self.dice.scale(0.012, 0.05))

    def _corrected(self) -> None:
        """A handwritten digit, large and anywhere, perhaps over another or among notes."""
        dice = self.dice
        if dice.chance(0.4):
            self._notes()
        for _ in range(dice.randint(1, 2)):
            bitmap = self.lettering.bitmap(dice, dice.choice("1234567891"), dice.choice(["strokes", "mnist"]))
            turn = pen.rotation(dice.gauss(5, 10))
            coverage = self.canvas.stamp(bitmap, tuple(dice.noise(2) * 0.09), dice.uniform(0.5, 1.05), turn)
            self.canvas.paint(coverage * dice.uniform(0.5, 1), self.ink)

    def _check_visible(self, before: np.ndarray | None = None) -> None:
        change = np.abs(self.canvas.planes - (self._bare if before is None else before)).max(axis=0)
        least = _VISIBLE * {"screenshot": 1, "photograph": 1.5, "fax": 4}[self.medium]
        self.is_visible &= bool(change.max() >= least)
