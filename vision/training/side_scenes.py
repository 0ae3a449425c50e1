"""Draws random sides of cells, each with what is on it. The side's own cell is below it."""

from dataclasses import dataclass, replace

import numpy as np

from gridsight_vision.arrays import Pixels
from gridsight_vision.networks import SIDE_CROP, SIDE_SPAN
from training import cages, palette, pen, signs
from training.backdrops import line_colour
from training.camera import MEDIA, capture
from training.canvas import Canvas
from training.dice import Dice
from training.lettering import Lettering
from training.notes import draw_notes
from training.palette import Colour

_OWN, _OTHER = 1, -1
_HEX_SIDE = 3**-0.5
_BOLD = (0.022, 0.04)
"""A line's width times its contrast, from plainly thin to plainly bold."""
_STRONG = (0.22, 0.35)
"""A line's contrast, from plainly faint to plainly strong."""


@dataclass
class SideTruth:
    sign: str = "none"
    cages: tuple[bool, bool] = (False, False)
    links: int = 0
    stroke: float = 0


def draw_side(dice: Dice, lettering: Lettering) -> tuple[Pixels, SideTruth]:
    scene = _Scene(dice, lettering)
    dice.weighted({scene.ruled: 53, scene.caged: 21, scene.boxes: 15, scene.lattice: 11})()
    return capture(dice, scene.canvas, scene.medium, scene.detail, (SIDE_CROP, SIDE_CROP)), scene.truth


class _Scene:
    def __init__(self, dice: Dice, lettering: Lettering) -> None:
        self.dice, self.lettering = dice, lettering
        self.medium = dice.weighted(MEDIA | {"screenshot": 60})
        dark = self.medium != "fax" and dice.chance(0.15)
        self.paper = palette.dark_paper(dice) if dark else palette.light_paper(dice)
        self.canvas = Canvas(dice, self.paper, SIDE_SPAN * dice.scale(0.9, 1.1), dice.scale(0.006, 0.045))
        self.ink = (palette.plain_ink if dice.chance(0.7) else palette.any_ink)(dice, self.paper)
        self.truth = SideTruth()
        self.detail = dice.uniform(0.15, 0.5)
        """The size of the smallest thing that must stay legible."""

    def ruled(self) -> None:
        """A side of an ordinary grid."""
        dice = self.dice
        self._fills()
        links = dice.weighted({0: 86, 1: 10, 2: 4})
        beneath = dice.chance(0.5)
        if links and beneath:
            self._links(links)
        line = self._line(self._any_width())
        if links and not beneath:
            self._links(links)
        if dice.chance(0.18):
            self._lookalike_of_a_cage(line)
        for side in (_OWN, _OTHER):
            self._contents(side)
        if not links:
            weights = {"none": 44, "white": 21, "black": 17, "less": 4.5, "greater": 4.5}
            self._sign(dice.weighted(weights | {"equal": 5, "cross": 6, "other": 8}), line)

    def caged(self) -> None:
        dice = self.dice
        self._fills()
        line = self._line(dice.scale(0.008, 0.05) if dice.chance(0.6) else dice.uniform(0.035, 0.13))
        style = cages.cage_style(dice, self.paper, line)
        if self.medium != "screenshot":  # blur would leave nothing of a fine, pale line
            style = replace(style, width=max(style.width, 0.018), colour=palette.plain_ink(dice, self.paper))
        self.truth.cages = dice.weighted(
            {(True, True): 44, (False, False): 34, (True, False): 14, (False, True): 8}
        )
        turns = dice.randrange(4)
        for side, is_walled in zip((_OWN, _OTHER), self.truth.cages, strict=True):
            if not is_walled and any(self.truth.cages):
                self._beyond(side, line)
                continue
            shared = ((cages.TOP if side == _OWN else cages.BOTTOM) - turns) % 4
            walls = cages.any_walls(dice) - {shared} | ({shared} if is_walled else set())
            labelled = {cages.TOP, cages.LEFT} <= walls and dice.chance(0.85)
            cell = self.canvas.about((0, side / 2), 90 * turns)
            cages.draw_cage(dice, cell, self.lettering, style, walls, cages.any_sum(dice) if labelled else "")
            if dice.chance(0.5):
                self._contents(side, may_be_labelled=False)
        self.detail = max(0.18, 3.5 * (style.inset - line / 4))
        if dice.chance(0.04):
            self._sign(dice.choice(["white", "black"]), line)

    def boxes(self) -> None:
        """The gap between separate boxes or tiles."""
        dice, canvas = self.dice, self.canvas
        half = dice.uniform(0.2, 0.38) if dice.chance(0.65) else dice.uniform(0.38, 0.48)
        rounding = dice.choice([0, 0, dice.uniform(0, 0.6) * half])
        width = dice.scale(0.008, 0.045) if dice.chance(0.8) else 0
        fill = self.paper if width and dice.chance(0.6) else palette.tint(dice, self.paper)
        colour = line_colour(dice, self.paper)
        sides = dice.choice([(_OWN, _OTHER)] * 6 + [(_OWN,), (_OTHER,)])
        outlines = [canvas.square((0, side / 2), half, rounding) for side in sides]
        gap = 1 - 2 * half
        if gap > 0.3 and dice.chance(0.1):
            gap *= dice.uniform(0.65, 0.9)
            outlines.append(canvas.square((0, 0), gap / 2))
        for outline in outlines:
            canvas.paint(
                canvas.inside(outline), fill if dice.chance(0.85) else palette.tint(dice, self.paper)
            )
            canvas.paint(canvas.along(outline, width), colour)
        if dice.chance(0.06):  # an app's frame round a row or column
            frame = np.abs(canvas.x) - half if dice.chance(0.5) else canvas.y - dice.choice([-1, 1]) * gap / 2
            canvas.paint(canvas.along(frame, dice.uniform(0.02, 0.06)), palette.any_ink(dice, self.paper))
        for side in sides:
            self._contents(side, 2 * half)
        if self.medium != "screenshot" and gap > 0.25 and dice.chance(0.35):
            self._jottings(gap)
        if gap > 0.2 and dice.chance(0.6):
            self._inequality_in(gap)
        elif gap <= 0.2 or dice.chance(0.15):
            weights = {"none": 6, "white": 2, "black": 2, "less": 1, "greater": 1, "equal": 1, "cross": 1}
            self._sign(dice.weighted(weights), 0)

    def lattice(self) -> None:
        """A side between two dots, or a side of a hexagon or triangle."""
        dice, canvas = self.dice, self.canvas
        tiling = dice.weighted({"square": 4, "hex": 4, "triangle": 2})
        half = _HEX_SIDE / 2 if tiling == "hex" else 0.5
        angle = {"square": 90, "hex": 60, "triangle": 120}[tiling]
        guide = dice.weighted({0: 4, dice.scale(0.008, 0.04): 4, dice.uniform(0.04, 0.13): 2})
        colour, dashed, bold = line_colour(dice, self.paper), dice.chance(0.2), dice.uniform(0.04, 0.15)
        if guide > 0.04 and dice.chance(0.6):
            colour = palette.mix(self.paper, colour, dice.uniform(0.1, 0.3))
        if tiling == "hex":
            self._fills(half + np.abs(canvas.y) * _HEX_SIDE - np.abs(canvas.x))
        rays = [((-half, 0), 0)] + [
            ((end * half, 0), turn * (angle if end > 0 else 180 - angle))
            for end in (-1, 1)
            for turn in (-1, 1)
        ]
        for index, (start, degrees) in enumerate(rays):
            ray = canvas.about(start, degrees)
            drawn = dice.chance(0.3)
            width, ink = (bold, self.ink) if drawn else (guide, colour)
            coverage = ray.along(ray.y, width) * ray.inside(np.abs(ray.x - half) - half)
            canvas.paint(coverage * (ray.dashes(ray.x, 0.12, 0.5) if dashed and not drawn else 1), ink)
            if index == 0 and (drawn or not dashed):
                self.truth.stroke = self._boldness(width, ink)
        if not guide or dice.chance(0.5):
            dots = np.hypot(np.abs(canvas.x) - half, canvas.y) - dice.scale(0.025, 0.17 * 2 * half)
            canvas.paint(canvas.inside(dots), palette.plain_ink(dice, self.paper))
        for side in (_OWN, _OTHER):
            self._contents(side, 0.5 if tiling == "triangle" else 1, 0.29 if tiling == "triangle" else 0.5)
        if not self.truth.stroke:
            self._players_mark(half)

    def _players_mark(self, half: float) -> None:
        dice, by_hand = self.dice, self.medium != "screenshot"
        if dice.chance(0.25):
            size = dice.uniform(0.1, 0.28)
            place = self.canvas.about((dice.gauss(0, 0.03 * by_hand), dice.gauss(0, 0.02 * by_hand)))
            place.paint(signs.cross(dice, place, self.lettering, size, by_hand=by_hand), self.ink)
            self.truth.sign, self.detail = "cross", 1.2 * size
        elif by_hand and dice.chance(0.3):
            stroke = np.array([(-half, 0), (0, 0), (half, 0)]) + dice.noise(3, 2) * 0.025
            self.canvas.paint(self.canvas.strokes([pen.smooth(stroke)], dice.uniform(0.025, 0.07)), self.ink)
            self.truth.stroke = 1

    def _any_width(self) -> float:
        dice = self.dice
        return dice.weighted({dice.scale(0.008, 0.05): 62, dice.uniform(0.05, 0.18): 33, 0: 5})

    def _fills(self, within: np.ndarray | float = 1.0) -> None:
        dice, canvas = self.dice, self.canvas
        for side in (_OWN, _OTHER):
            if dice.chance(0.17):
                fill = palette.tint(dice, self.paper) if dice.chance(0.85) else palette.any_paper(dice)
                canvas.paint(canvas.inside(np.maximum(-canvas.y * side, -within)), fill)

    def _line(self, width: float) -> float:
        """Draws the grid's line, and returns twice the distance from the side to its farther edge."""
        dice, canvas = self.dice, self.canvas
        # A border is often drawn wholly outside its cells.
        shift = dice.choice([-0.5, -0.5, 0.5]) * width if dice.chance(0.15) else 0
        coverage, colour = canvas.along(canvas.y - shift, width), line_colour(dice, self.paper)
        if width < 0.06 and dice.chance(0.1):
            coverage *= canvas.dashes(canvas.x + dice.random(), dice.scale(0.05, 0.3), dice.uniform(0.3, 0.7))
        else:
            self.truth.stroke = self._boldness(width, colour)
        if dice.chance(0.04):
            coverage *= canvas.inside(np.abs(canvas.x) - dice.uniform(0.25, 0.42))
        canvas.paint(coverage, colour)
        return width + 2 * abs(shift)

    def _boldness(self, width: float, colour: Colour) -> float:
        contrast = abs(palette.lightness(colour - self.paper)) / 255
        return float(np.interp(width * contrast, _BOLD, (0, 1)) * np.interp(contrast, _STRONG, (0, 1)))

    def _beyond(self, side: int, line: float) -> None:
        """The page outside a grid, which may be of any colour."""
        if self.dice.chance(0.4):
            outside = self.canvas.inside(line / 2 - self.canvas.y * side)
            self.canvas.paint(outside, palette.any_paper(self.dice))

    def _lookalike_of_a_cage(self, line: float) -> None:
        dice, canvas = self.dice, self.canvas
        kind = dice.weighted({"bevel": 4, "frame": 3, "cursor": 3, "text": 2, "page": 2, "pen": 1})
        side = dice.choice([_OWN, _OTHER, _OTHER])
        if kind == "bevel":
            depth = dice.uniform(0.04, 0.16)
            away = (line + depth) / 2 + dice.choice([0, 0, dice.uniform(0, 0.1)])
            for facing, shade in ((side, 255), (-side, 0)):
                band = canvas.along(canvas.y * facing - away, depth)
                canvas.paint(band * dice.uniform(0.15, 0.7), np.full(3, shade, np.float32))
        elif kind == "frame":
            width = dice.scale(0.025, 0.14)
            away = (line + width) / 2 + dice.uniform(0.02, 0.25)
            canvas.paint(canvas.along(canvas.y * side - away, width), line_colour(dice, self.paper))
        elif kind == "cursor":
            cursor = canvas.square((0, side / 2), dice.uniform(0.4, 0.49), dice.uniform(0, 0.15))
            canvas.paint(canvas.along(cursor, dice.uniform(0.035, 0.1)), palette.any_ink(dice, self.paper))
        elif kind == "pen":
            stroke = np.array([(-0.5, 0), (0, 0), (0.5, 0)]) + dice.noise(3, 2) * 0.04 + (0, side * 0.06)
            canvas.paint(canvas.strokes([pen.smooth(stroke)], dice.uniform(0.03, 0.06)), self.ink)
            self.truth.stroke = 1
        elif kind == "text":
            words, _ = self.lettering.typeset(dice, "".join(dice.choices("Sudokaenrstilmy0123", k=8)))
            height = dice.uniform(0.12, 0.45)
            centre = (dice.gauss(0, 0.2), side * (line / 2 + height / 2 + dice.uniform(0.04, 0.2)))
            canvas.paint(canvas.stamp(words, centre, height, pen.rotation(dice.choice([0, 180]))), self.ink)
        else:
            self._beyond(side, line + dice.uniform(0, 0.5))

    def _contents(
        self, side: int, scale: float = 1, distance: float = 0.5, *, may_be_labelled: bool = True
    ) -> None:
        """What the cell on one side holds, or a letter beside a net's border."""
        dice, lettering = self.dice, self.lettering
        by_hand = self.medium != "screenshot"
        kinds = {
            "nothing": 46,
            "glyph": 28,
            "notes": 6,
            "label": 10 * may_be_labelled,
            "scribble": 5,
            "disc": 7,
        }
        kind = dice.weighted(kinds | {"written": 12 * by_hand, "ghost": 5 * (self.medium == "photograph")})
        if kind == "nothing":
            return
        cell = self.canvas.about((0, side * distance), 90 * dice.randrange(4), scale)
        ink = palette.any_ink(dice, self.paper)
        if kind in ("glyph", "ghost"):
            bitmap = lettering.bitmap(dice, dice.choice([*"0123456789689ABCDEabg", "10", "28"]), "print")
            height = dice.uniform(0.3, 0.85)
            centre = (
                dice.noise(2) * 0.3
                if kind == "ghost"
                else (dice.noise(2) * 0.06).clip(height / 2 - 0.47, 0.47 - height / 2)
            )
            strength = dice.uniform(0.04, 0.18) if kind == "ghost" else 1
            cell.paint(cell.stamp(bitmap, tuple(centre), height) * strength, ink)
        elif kind == "written":
            bitmap = lettering.bitmap(dice, dice.choice("123456789"), dice.choice(["strokes", "mnist"]))
            cell.paint(cell.stamp(bitmap, tuple(dice.noise(2) * 0.08), dice.uniform(0.5, 1)), ink)
        elif kind == "notes":
            draw_notes(dice, cell, lettering, ink, by_hand=by_hand and dice.chance(0.6))
        elif kind == "label":
            cages.draw_cage(
                dice, cell, lettering, cages.cage_style(dice, self.paper, 0), (), cages.any_clue(dice)[1]
            )
        elif kind == "scribble":
            strokes = pen.hatching(dice) if dice.chance(0.7) else [pen.ring(dice, dice.uniform(0.35, 0.55))]
            moved = dice.noise(2) * 0.04
            cell.paint(cell.strokes([stroke + moved for stroke in strokes], dice.scale(0.012, 0.05)), ink)
        else:
            disc = cell.circle((0, 0), dice.uniform(0.25, 0.5))
            cell.paint(cell.inside(disc) if dice.chance(0.5) else cell.along(disc, 0.025), ink)

    def _jottings(self, gap: float) -> None:
        """Candidates pencilled beside a box."""
        dice = self.dice
        text = "".join(dice.sample("12345", dice.randint(1, 4)))
        centre = (dice.gauss(0, 0.15), dice.choice([-1, 1]) * dice.uniform(0.2, 0.45) * gap)
        bitmap, turn = (
            self.lettering.bitmap(dice, text, "strokes"),
            pen.rotation(dice.choice([0, 180, 0, 180, 90])),
        )
        coverage = self.canvas.stamp(bitmap, centre, dice.uniform(0.12, 0.24), turn)
        self.canvas.paint(coverage * dice.uniform(0.35, 0.9), self.ink)

    def _links(self, count: int) -> None:
        dice, canvas = self.dice, self.canvas
        self.truth.links = count
        ink = palette.any_ink(dice, self.paper)
        width = dice.scale(0.025, 0.45) if count == 1 else dice.scale(0.02, 0.1)
        if width > 0.08 and dice.chance(0.5):
            ink = palette.mix(self.paper, ink, dice.uniform(0.25, 0.6))
        apart = width + dice.uniform(0.04, 0.2)
        wobble = 0.025 if self.medium != "screenshot" and width < 0.07 and dice.chance(0.6) else 0
        for x in [0] if count == 1 else [-apart / 2, apart / 2]:
            stroke = np.array([(x, -0.5), (x, 0), (x, 0.5)]) + dice.noise(3, 2) * wobble
            canvas.paint(canvas.strokes([pen.smooth(stroke)], width), ink)
        self.detail = 2.5 * apart

    def _inequality_in(self, gap: float) -> None:
        dice = self.dice
        self.truth.sign = dice.choice(["less", "greater"])
        depth = max(0.09, min(gap * dice.uniform(0.3, 0.85), 0.32))
        width = min(depth * dice.scale(0.75, 3.2), 0.55)
        slack = (gap - depth) / 2 if dice.chance(0.45) else 0.01
        centre = (dice.gauss(0, 0.015), dice.uniform(-slack, slack))
        place = self.canvas.about(centre, 0 if self.truth.sign == "less" else 180)
        place.paint(signs.chevron(dice, place, self.lettering, width, depth), self.ink)
        self.detail = 0.8 * (width + depth)

    def _sign(self, sign: str, line: float) -> None:
        dice, canvas = self.dice, self.canvas
        self.truth.sign = sign
        size = max(dice.triangular(0.12, 0.42, 0.22), 1.3 * line + 0.06)
        if sign in ("white", "black"):
            size = max(dice.triangular(0.09, 0.47, 0.24), 1.3 * line + 0.04)
            faint = self.medium == "screenshot" and dice.chance(0.3)
            signs.draw_dot(dice, canvas, self.paper, size, light=sign == "white", faint=faint)
        elif sign in ("less", "greater"):
            self._inequality_on_a_line(canvas.about((0, 0), 0 if sign == "less" else 180), size, line)
        elif sign == "other":
            signs.draw_other(dice, canvas, self.lettering, self.paper, self.ink, size)
        elif sign in ("equal", "cross") and dice.chance(0.15):
            signs.draw_badge(dice, canvas, self.lettering, self.paper, sign, max(size, 0.2))
        elif sign == "equal":
            canvas.paint(canvas.inside(canvas.square((0, 0), size * dice.uniform(0.4, 0.9))), self.paper)
            canvas.paint(signs.equals(dice, canvas, size), self.ink)
        elif sign == "cross":
            signs.draw_clearing(dice, canvas, self.paper, size)
            canvas.paint(signs.cross(dice, canvas, self.lettering, size, by_hand=False), self.ink)
        if sign != "none":
            self.detail = size * (1.45 if sign in ("white", "black") else 1.1)

    def _inequality_on_a_line(self, canvas: Canvas, size: float, line: float) -> None:
        dice = self.dice
        width, depth = size * dice.uniform(1, 1.4), size * dice.uniform(0.5, 1.1)
        if dice.chance(0.3):  # a kink in the line, or a point that stands on it
            if dice.chance(0.7):
                canvas.paint(canvas.inside(canvas.box((0, 0), width / 2, line / 2 + 0.015)), self.paper)
            canvas = canvas.about((0, depth / 2))
        elif dice.chance(0.6):
            signs.draw_clearing(dice, canvas, self.paper, size)
        ink = palette.mix(self.paper, self.ink, dice.triangular(0.5, 1, 1))
        canvas.paint(signs.chevron(dice, canvas, self.lettering, width, depth), ink)
