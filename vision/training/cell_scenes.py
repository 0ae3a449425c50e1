"""Draws random cells, each with what it holds."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace

import cv2
import numpy as np

from gridsight_vision.arrays import Floats, Pixels
from gridsight_vision.networks import DOT, EMPTY, OTHER, SHADED
from training import backdrops, cages, icons, lines, palette, pen, sums
from training.camera import MEDIA, capture
from training.canvas import Canvas, Point
from training.dice import Dice
from training.lettering import Lettering
from training.notes import draw_notes

_BACKDROPS: dict[backdrops.Backdrop, float] = {
    backdrops.square: 54,
    backdrops.hexagon: 18,
    backdrops.tile: 6,
    backdrops.disc: 8,
    backdrops.box: 5,
    backdrops.lattice: 4,
    backdrops.triangle: 3,
    backdrops.bare: 3,
}
_SOURCES = {"print": 59, "script": 11, "strokes": 19, "mnist": 11}
_HANDWRITTEN = {"print": 0, "script": 0.5, "strokes": 1, "mnist": 1}
_OTHER_CHARACTERS = "RUVWruvw+=<>%&@"
"""None that a person could take for a digit."""
_LEGIBLE_WHEN_TURNED = {90: set("OoNXxZz"), 180: set("0689HINOdlopXxZz"), 270: set("OoNXxZz")}
_LEGIBLE_WHEN_MIRRORED = {0: set("08AHIMOXYbdilmnopx"), 180: set("038BCDEHIKOXbclopx")}
"""Mirrored left to right, and then turned by so many degrees."""
_TAPA_LAYOUTS: list[list[Point]] = [
    [(-0.19, -0.17), (0.19, 0.17)],
    [(-0.21, -0.17), (0.21, -0.17), (0, 0.19)],
    [(0, -0.23), (-0.27, 0), (0.27, 0), (0, 0.23)],
]
_CRAMPED = 0.63
"""In less room than this, a glyph's size follows that of its box, disc or triangle."""
_TURNED_SHARE = 0.09
_MIRRORED_SHARE = 0.04
_PLAINLY_VISIBLE = 40
"""Grey levels. A mirrored glyph is fainter than this only when it shows through from the back."""
_VISIBLE = 11
"""Grey levels. A mark that comes out fainter than this is drawn again: it would pass for show-through."""


@dataclass(frozen=True)
class Truth:
    text: str
    source: str = "none"
    turned: bool = False
    """Or mirrored."""
    mirrored: bool = False
    medium: str = ""

    @property
    def handwritten(self) -> float:
        """Not a number where there is no saying."""
        return 1 if self.text == SHADED else _HANDWRITTEN.get(self.source, math.nan)

    @property
    def upright(self) -> bool:
        return not self.turned and self.text not in (EMPTY, SHADED, DOT, OTHER)


def draw_cell(dice: Dice, lettering: Lettering) -> tuple[Pixels, Truth]:
    while True:
        crop, truth, contrast = _attempt(dice, lettering)
        if truth.text == EMPTY or contrast >= (_PLAINLY_VISIBLE if truth.mirrored else _VISIBLE):
            return crop, truth


def draw_small_print(dice: Dice, lettering: Lettering) -> tuple[Pixels, Truth]:
    """Small numbers, and the notes that they are most like. Too few of either come by chance."""
    scene = CellScene(dice, lettering, _BACKDROPS | {backdrops.disc: 25, backdrops.lattice: 10})
    scene.medium = dice.weighted({"screenshot": 4, "photograph": 1})
    scene.height = dice.uniform(0.16, 0.26)
    if dice.chance(0.2):
        truth = scene.pencil_marks()
    else:
        scene.canvas = scene.canvas.about(tuple(dice.noise(2).clip(-2, 2) * 0.03))
        if dice.chance(0.2):
            scene.height = dice.uniform(0.25, 0.32)
            truth = scene.glyph(str(dice.randint(10, 39)), "print")
        else:
            # A 5 matters most, as notes put theirs in the middle too.
            truth = scene.glyph(dice.choice("012345678955"), "print")
    return capture(dice, scene.canvas, scene.medium, 0.8 * scene.height), replace(truth, medium=scene.medium)


def _attempt(dice: Dice, lettering: Lettering) -> tuple[Pixels, Truth, float]:
    scene = CellScene(dice, lettering, _BACKDROPS)
    contents = {
        scene.digit: 47,
        scene.two_digits: 12,
        scene.letter: 20 if scene.medium == "screenshot" else 11,
        scene.nothing: 6,
        scene.ghost: 13 if scene.medium == "photograph" else 0,
        scene.paths: 1.5 if scene.medium == "photograph" else 0,
        scene.pencil_marks: 9 if scene.medium == "screenshot" else 6,
        scene.shading: 3.5,
        scene.dot: 3,
        scene.other: 4.5,
    }
    if scene.medium == "photograph" and dice.chance(0.15):
        scene.show_through()
    if scene.add_other_marks():
        contents[scene.nothing] = 45
    bare = scene.canvas.planes.copy()
    truth = dice.weighted(contents)()
    marks = scene.canvas.planes - bare
    if scene.medium != "screenshot" and dice.chance(0.12):
        scene.stray_marks()
    crop = capture(dice, scene.canvas, scene.medium, scene.height)
    return crop, replace(truth, medium=scene.medium), _contrast(crop, marks)


def _contrast(crop: Pixels, marks: Floats) -> float:
    """How far the crop's pixels on the marks differ from those around them, in grey levels."""
    strength = np.abs(marks).sum(axis=0)
    on = (strength > 0.6 * strength.max()).astype(np.uint8)
    around = cv2.dilate(on, np.ones((15, 15), np.uint8)) * (strength < 0.05 * strength.max())
    grey = cv2.cvtColor(crop, cv2.COLOR_RGB2GRAY)
    return abs(cv2.mean(grey, on)[0] - cv2.mean(grey, around)[0])


class CellScene:
    def __init__(self, dice: Dice, lettering: Lettering, weights: Mapping[backdrops.Backdrop, float]) -> None:
        self.dice, self.lettering = dice, lettering
        self.medium = dice.weighted(MEDIA)
        on_paper = self.medium == "fax" or (self.medium == "photograph" and dice.chance(0.8))
        self.paper = paper = palette.light_paper(dice) if on_paper else palette.any_paper(dice)
        self.canvas = Canvas(dice, paper, span=dice.gauss(1, 0.025), misfit=dice.scale(0.008, 0.06))
        self.backdrop = dice.weighted(weights)
        self.fill, self.room = self.backdrop(dice, self.canvas, paper)
        self.ink = (palette.plain_ink if self.medium == "fax" else palette.any_ink)(dice, self.fill)
        small = self.medium == "screenshot" and dice.chance(0.12)
        self.height = dice.uniform(0.165, 0.3) if small else min(dice.triangular(0.21, 0.88, 0.52), self.room)
        if self.room < _CRAMPED:
            self.height = max(0.19, self.room * dice.uniform(0.42, 0.92))

    def add_other_marks(self) -> bool:
        """Sometimes draws a cage or lines, which are no part of the cell's text. Says whether it did."""
        dice = self.dice
        if self.backdrop is backdrops.disc and dice.chance(0.3):
            lines.draw_bridges(dice, self.canvas, backdrops.line_colour(dice, self.paper), self.room / 1.5)
            return False
        if self.backdrop is not backdrops.square or not dice.chance(0.24):
            return False
        kind = dice.weighted({"cage": 60, "diagonals": 18, "path": 17, "bridges": 5})
        if kind == "cage":
            self.cage(labelled=dice.chance(0.7))
        elif kind == "diagonals":
            ways = dice.sample(["falling", "rising"], dice.choice([1, 1, 1, 2]))
            lines.draw_diagonals(dice, self.canvas, self.fill, ways)
        elif kind == "path":
            lines.draw_path(dice, self.canvas, self.fill, beneath_text=True)
        else:
            lines.draw_bridges(dice, self.canvas, self.ink, min(0.45, self.height / 2 + 0.12))
        self.height = max(self.height, 0.33)
        return True

    def cage(self, *, labelled: bool) -> None:
        """Killer's lines and sum, or KenKen's clue."""
        dice = self.dice
        walls, label = cages.any_walls(dice), ""
        if labelled and dice.chance(0.4):
            walls, label = set(), cages.any_clue(dice)[1]
        elif labelled:
            walls, label = walls | {cages.TOP, cages.LEFT}, cages.any_sum(dice)
        style = cages.cage_style(dice, self.fill, 0.04)
        height = cages.draw_cage(dice, self.canvas, self.lettering, style, walls, label)
        self.room = min(self.room, 0.95 - 2 * style.inset)
        self.height = max(0.33, min(self.height, self.room, 0.9 - height * labelled))

    def digit(self) -> Truth:
        source = self.dice.weighted(_SOURCES)
        # By hand, 4 and 9 are easily confused, and so are 3, 5 and 9.
        digits = "0" + "123456789" * 2 + ("" if source == "print" else "34459")
        return self.glyph(self.dice.choice(digits), source)

    def two_digits(self) -> Truth:
        number = self.dice.randint(10, self.dice.choice([19, 39, 99]))
        self.height = min(max(self.height, 0.25), 0.7)
        return self.glyph(str(number), self.dice.weighted(_SOURCES | {"print": 250}))

    def letter(self) -> Truth:
        letter = self.dice.choice(
            "abcdefgABCDEFGXYZ?" * 3 + "XYZ?xyzbeggABCDE" + "HIJKLMNOP" * 2 + "hijklmnop"
        )
        if letter in "acemnoxz":
            self.height = max(0.75 * self.height, 0.2)
        truth = self.glyph(letter, self.dice.weighted({"print": 15, "script": 1}))
        text = letter.upper() if letter in "xyzXYZ" else letter.lower()
        return replace(truth, text=text)

    def nothing(self) -> Truth:
        return Truth(EMPTY)

    def ghost(self) -> Truth:
        self.show_through()
        return Truth(EMPTY)

    def paths(self) -> Truth:
        self.write(
            [pen.path(self.dice) for _ in range(self.dice.randint(1, 3))], self.dice.scale(0.012, 0.035)
        )
        return Truth(EMPTY)

    def pencil_marks(self) -> Truth:
        by_hand = self.medium != "screenshot" and self.dice.chance(0.75)
        cell = self.canvas.about((0, 0), scale=min(1, self.room / 0.8))
        draw_notes(self.dice, cell, self.lettering, self.ink, by_hand=by_hand)
        return Truth(EMPTY)

    def shading(self) -> Truth:
        self.write(pen.hatching(self.dice), self.dice.scale(0.012, 0.08))
        return Truth(SHADED)

    def dot(self) -> Truth:
        dice = self.dice
        radius = dice.scale(0.03, 0.14)
        centre = (dice.gauss(0, 0.05), dice.gauss(0, 0.05))
        self.height = min(self.height, 7 * radius)
        if self.medium == "photograph" and dice.chance(0.15):
            self.paths()
        by_hand = self.medium != "screenshot"
        if by_hand and dice.chance(0.1):
            self.write([pen.ring(dice, dice.uniform(0.3, 0.5))], dice.scale(0.012, 0.035))
        if by_hand and dice.chance(0.15):
            self.write([pen.ring(dice, dice.uniform(0.03, 0.06)) + centre], 0.025)
        elif by_hand and dice.chance(0.25):
            self.write([pen.smooth(dice.noise(6, 2).clip(-1.5, 1.5) * min(radius, 0.05) + centre)], 0.035)
        else:
            shape = self.canvas.square if dice.chance(0.15) else self.canvas.circle
            self.canvas.paint(self.canvas.inside(shape(centre, radius)), self.ink)
        return Truth(DOT)

    def other(self) -> Truth:
        dice = self.dice
        self.height = max(self.height, 0.4)
        kind = dice.weighted(
            {"character": 4, "icon": 6, "numbers": 3, "sums": 2 * (self.backdrop is backdrops.square)}
        )
        if kind == "character":
            self._place(self.lettering.bitmap(dice, dice.choice(_OTHER_CHARACTERS), "print"), "print", 0)
        elif kind == "icon":
            size = dice.uniform(0.5, 1) * self.room
            icons.draw_icon(
                dice, self.canvas, self.lettering.font_folder, dice.choice(icons.ICONS), self.fill, size
            )
        elif kind == "sums":
            texts = {
                name: cages.any_sum(dice) for name in dice.sample(["across", "down"], dice.randint(1, 2))
            }
            sums.draw_sums(dice, self.canvas, self.lettering, sums.sum_style(dice, self.fill), texts)
        else:
            height = dice.uniform(0.3, 0.42)
            for x, y in dice.choice(_TAPA_LAYOUTS):
                bitmap = self.lettering.bitmap(dice, dice.choice("1112345"), "print")
                self.canvas.paint(self.canvas.stamp(bitmap, (x, y), height), self.ink)
        return Truth(OTHER)

    def show_through(self) -> None:
        """Print on the back of the page, mirrored, or on the next one."""
        dice = self.dice
        text = "".join(dice.choices("123456789" * 3 + "aenrst", k=dice.choice([1, 1, 1, 4])))
        mirror = np.diag([-1.0 if dice.chance(0.75) else 1.0, 1.0])
        x, y = (dice.noise(2) * dice.choice([0.07, 0.2])).tolist()
        bitmap = self.lettering.bitmap(dice, text, dice.weighted({"print": 4, "script": 1}))
        coverage = self.canvas.stamp(bitmap, (x, y), dice.uniform(0.3, 0.75), mirror)
        if dice.chance(0.25):
            coverage += self.canvas.along(self.canvas.square((dice.random(), dice.random()), 0.5), 0.06)
        strength = dice.uniform(0.03, 0.22 if mirror[0, 0] < 0 else 0.1)
        self.canvas.planes *= 1 - strength * cv2.GaussianBlur(coverage, (0, 0), dice.scale(0.4, 2))

    def stray_marks(self) -> None:
        """A speck, or a stroke that strays in from a neighbour."""
        dice = self.dice
        if dice.chance(0.5):
            speck = self.canvas.circle(
                (dice.uniform(-0.5, 0.5), dice.uniform(-0.5, 0.5)), dice.scale(0.005, 0.02)
            )
            self.canvas.paint(self.canvas.inside(speck) * dice.random(), self.ink)
        else:
            stroke = np.array([0.5, 0]) + dice.noise(dice.randint(2, 5), 2) * (0.08, 0.25)
            self.write([pen.smooth(stroke) @ pen.rotation(90 * dice.randrange(4))], dice.scale(0.012, 0.04))

    def glyph(self, text: str, source: str) -> Truth:
        dice = self.dice
        turn = 0
        if dice.chance(_TURNED_SHARE * (1 if text.isdigit() else 1.5)):
            turn = dice.choice(
                [90, 180, 180, 270, 30, 330, 30 * dice.randint(1, 11), 30 * dice.randint(1, 11)]
            )
            if set(text) <= _LEGIBLE_WHEN_TURNED.get(turn, set()):
                turn = 0
        mirrored = turn == 0 and dice.chance(_MIRRORED_SHARE * (1 if text.isdigit() else 2.5))
        if mirrored:
            turn = dice.choice([0, 0, 0, 0, 180, 180, 90, 270])
            if set(text) <= _LEGIBLE_WHEN_MIRRORED.get(turn, set("OoNXxZz")):
                turn, mirrored = 0, False
        if source != "print":
            self.height = min(max(self.height, dice.uniform(0.33, 0.5)), self.room)
        if source != "print" and self.backdrop is backdrops.square and dice.chance(0.15):
            self.height, self.room = dice.uniform(0.7, 1), 1.15  # a large hand, which runs over the lines
        bitmap = self.lettering.bitmap(dice, text, source)
        self._place(cv2.flip(bitmap, 1) if mirrored else bitmap, source, turn)
        if self.medium != "screenshot" and self.height < 0.65 and dice.chance(0.04):
            self.write([pen.ring(dice, dice.uniform(self.height / 2 + 0.07, 0.48))], dice.scale(0.012, 0.04))
        return Truth(text, source, turned=mirrored or turn != 0, mirrored=mirrored)

    def _place(self, bitmap: Pixels, source: str, turn: int) -> None:
        dice = self.dice
        printed = source == "print"
        aspect = bitmap.shape[1] / bitmap.shape[0]
        stretch = dice.scale(0.6, 1.55) if dice.chance(0.2) else dice.gauss(1, 0.06)
        stretch = min(stretch, self.room / (self.height * aspect))
        slant = dice.gauss(0, 0.03) if printed else dice.gauss(-0.06, 0.14)
        shape = pen.rotation(turn + dice.gauss(0, 2 if printed else 5)) @ [[stretch, slant], [0, 1]]
        # Small glyphs stay near the centre, or they would be pencil marks.
        wander = min(0.035 if printed and dice.chance(0.7) else 0.08, self.height / 6)
        if self.room > 1:
            wander *= 1.5
        slack = np.array([self.room - self.height * aspect * stretch, self.room - self.height]) / 2 + 0.03
        x, y = (dice.noise(2) * wander).clip(-slack, slack).tolist()
        coverage = self.canvas.stamp(bitmap, (x, y), self.height, shape)
        if self.medium == "photograph" and dice.chance(0.25 if printed else 0.7):
            coverage = self._uneven(coverage)
        self.canvas.paint(coverage, self.ink)

    def write(self, strokes: list[Floats], width: float) -> None:
        coverage = self._uneven(self.canvas.strokes(strokes, width))
        self.canvas.paint(coverage, palette.any_ink(self.dice, self.fill))

    def _uneven(self, coverage: Floats) -> Floats:
        """Ink that follows the pen's pressure or the paper's grain."""
        pressure = self.canvas.cloud(self.dice, self.dice.choice([5, 10, 32])) * self.dice.uniform(0.05, 0.22)
        return np.asarray(coverage * (0.88 + pressure).clip(0.3, 1))
