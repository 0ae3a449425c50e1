"""Spoils a picture of a board as accidents do: hides a clue, or some cells. Lengths are in pitches."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

import cv2
import numpy as np

from benchmarks.synthetic.cases import LEAST_CLUES, Case
from benchmarks.synthetic.drawing.photographs import photograph
from benchmarks.synthetic.drawing.pictures import Picture, compressed, draw
from benchmarks.synthetic.drawing.random_style import printed, random_style
from benchmarks.synthetic.drawing.typefaces import BUILT_IN, Typeface
from benchmarks.synthetic.puzzles import played, random_puzzle
from gridsight_vision.arrays import Floats, Pixels

Colour = tuple[int, ...]

SKINS = ((222, 170, 135), (240, 200, 175), (170, 115, 80), (105, 70, 50))
BANNERS = ((240, 240, 243), (250, 250, 250), (48, 48, 50), (28, 28, 30), (205, 222, 250))
WHITE, BLACK = (255, 255, 255), (0, 0, 0)


@dataclass(frozen=True, eq=False)
class Target:
    """A picture, and the clue that an accident aims at."""

    image: Pixels
    centres: Floats
    clue: Floats
    pitch: float

    def offsets(self, middle: Floats) -> tuple[Floats, Floats]:
        """Each pixel's x and y from a point, in pitches."""
        height, width = self.image.shape[:2]
        x, y = np.arange(width) - middle[0], np.arange(height)[:, None] - middle[1]
        return (x / self.pitch).astype(np.float32), (y / self.pitch).astype(np.float32)

    def near_clue(self, rng: Random) -> Floats:
        slip = rng.choice((0, 0, 0.05, 0.12)) * self.pitch
        return np.asarray(self.clue + np.array([rng.gauss(0, slip), rng.gauss(0, slip)]))

    def painted(
        self, depth: Floats, colour: Colour | Floats, opacity: float = 1, blur: float = 0
    ) -> "Target":
        """With a shape on it. `depth` is how far each pixel lies inside the shape."""
        alpha = np.clip(0.5 + depth / max(blur, 1 / self.pitch), 0, 1)[..., None] * opacity
        mixed = self.image + (np.asarray(colour, np.float32) - self.image) * alpha
        return replace(self, image=mixed.round().clip(0, 255).astype(np.uint8))


def _sticker(target: Target, rng: Random, radii: tuple[float, float] = (0.3, 0.5)) -> Target:
    """A disc, a flower or a tilted square, perhaps with a rim or a face."""
    x, y = target.offsets(target.near_clue(rng))
    radius, angle = rng.uniform(*radii), np.arctan2(y, x) + rng.uniform(0.2, 1.3)
    shape = rng.choice((1, 1, 1, 1 + 0.13 * np.cos(5 * angle), 1 - 0.1 * np.cos(4 * angle)))
    depth = radius * shape - np.hypot(x, y)
    colour = tuple(rng.sample((rng.randint(0, 90), rng.randint(40, 230), rng.randint(170, 255)), 3))
    if rng.random() < 0.4:
        target = target.painted(depth + 0.03, rng.choice((WHITE, tuple(level // 2 for level in colour))))
    target = target.painted(depth, colour)
    if rng.random() < 0.25:
        eyes = 0.11 * radius - np.hypot(np.abs(x) - 0.35 * radius, y + 0.25 * radius)
        smile = np.minimum(0.05 * radius - np.abs(np.hypot(x, y) - 0.55 * radius), y - 0.2 * radius)
        target = target.painted(np.maximum(eyes, smile), (70, 40, 10))
    return target


def _big_sticker(target: Target, rng: Random) -> Target:
    return _sticker(target, rng, radii=(0.5, 1.1))


def _touch(target: Target, rng: Random) -> Target:
    """The grey disc with which a phone shows a touch, or its floating button."""
    depth = rng.uniform(0.32, 0.62) - np.hypot(*target.offsets(target.near_clue(rng)))
    if rng.random() < 0.5:
        target = target.painted(depth + 0.04, (rng.randint(150, 230),) * 3, opacity=0.8)
    grey = rng.randint(60, 190)
    return target.painted(depth, (grey, grey, grey + 4), opacity=rng.choice((1, 1, 0.97, 0.85)))


def _glare(target: Target, rng: Random) -> Target:
    """It burns out its middle, and fades away within the cell or over several."""
    distance = np.hypot(*target.offsets(target.near_clue(rng)))
    if rng.random() < 0.5:
        return target.painted(rng.uniform(0.5, 0.9) - distance, WHITE, blur=rng.uniform(0.2, 0.6))
    alpha = np.minimum(rng.uniform(1.15, 1.8) * np.exp(-((distance / rng.uniform(0.55, 1.2)) ** 2)), 1)
    return target.painted(alpha - 0.5, WHITE, blur=1)


def _finger(target: Target, rng: Random) -> Target:
    """It reaches in over the board's edge."""
    angle = rng.uniform(0, math.tau)
    way = np.array([math.cos(angle), math.sin(angle)])
    outermost = target.centres[(target.centres @ way).argmax()]
    x, y = target.offsets(outermost - way * rng.uniform(-0.3, 1) * target.pitch)
    along, across, radius = x * way[0] + y * way[1], y * way[0] - x * way[1], rng.uniform(0.45, 1)
    depth = radius - np.hypot(np.minimum(along, 0), across)
    shading = 1 - rng.uniform(0, 0.25) * np.clip(1 - depth / radius, 0, 1)[..., None] ** 2
    return target.painted(depth, shading * rng.choice(SKINS), blur=rng.uniform(0.02, 0.2))


def _banner(target: Target, rng: Random) -> Target:
    """A notification over the top rows."""
    bottom = target.centres[:, 1].min() + rng.uniform(-0.1, 1.7) * target.pitch
    half_width, half_height, rounding = (
        target.image.shape[1] / target.pitch * 0.48,
        rng.uniform(0.6, 1.2),
        0.3,
    )
    middle = np.array([target.image.shape[1] / 2, bottom - half_height * target.pitch])
    x, y = target.offsets(middle)
    beyond = np.abs(x) - half_width + rounding, np.abs(y) - half_height + rounding
    colour = rng.choice(BANNERS)
    target = target.painted(rounding - np.hypot(*(np.maximum(part, 0) for part in beyond)), colour)
    corner, ink = (round(0.3 * middle[0]), round(middle[1])), BLACK if colour[0] > 128 else WHITE
    cv2.putText(target.image, "Your parcel is here", corner, 0, target.pitch / 90, ink, 1, cv2.LINE_AA)
    return target


def _crop(target: Target, rng: Random) -> Target:
    """The picture ends somewhere in the outer rows or columns."""
    axis, depth = rng.randrange(2), rng.uniform(0, 1.5) * target.pitch
    places = target.centres[:, axis]
    first, last = rng.choice(((round(places.min() + depth), None), (0, round(places.max() - depth))))
    image = target.image[first:last] if axis else target.image[:, first:last]
    return replace(target, image=image.copy(), centres=target.centres - np.eye(2)[axis] * first)


def _mirror(target: Target, rng: Random) -> Target:
    centres = target.centres * (-1, 1) + (target.image.shape[1] - 1, 0)
    return replace(target, image=target.image[:, ::-1].copy(), centres=centres)


def _upside_down(target: Target, rng: Random) -> Target:
    centres = np.subtract(target.image.shape[1::-1], 1) - target.centres
    return replace(target, image=target.image[::-1, ::-1].copy(), centres=centres)


POSES = {"mirror": _mirror, "upside down": _upside_down}
ACCIDENTS: Mapping[str, Callable[[Target, Random], Target]] = {
    "sticker": _sticker,
    "big sticker": _big_sticker,
    "touch": _touch,
    "glare": _glare,
    "finger": _finger,
    "banner": _banner,
    "crop": _crop,
}


def spoil(picture: Picture, clue: int, accident: str, rng: Random) -> Picture:
    """`clue` is the cell that a sticker, a touch or glare falls on. The others strike the board's edge."""
    pitch = float(np.sort(np.linalg.norm(picture.centres - picture.centres[clue], axis=1))[1])
    spoilt = {**ACCIDENTS, **POSES}[accident](Target(*picture, picture.centres[clue], pitch), rng)
    return Picture(spoilt.image, spoilt.centres)


def sound_case(genre: str, rng: Random, typefaces: Sequence[Typeface] = (BUILT_IN,)) -> Case:
    """A third are half played, and a quarter are photographs."""
    puzzle, solution = random_puzzle(genre, rng)
    style = random_style(puzzle, rng, typefaces)
    if rng.random() < 1 / 3 and sum(clue is not None for clue in puzzle.clues) >= LEAST_CLUES:
        puzzle = played(puzzle, solution, rng, rng.uniform(0.03, 0.6))
    if rng.random() < 1 / 4:
        on_paper = replace(printed(style), scribbled=True)
        return Case(*photograph(*draw(puzzle, rng, on_paper), rng), puzzle, solution)
    return Case(*draw(puzzle, rng, style), puzzle, solution)


def spoilt_case(case: Case, accident: str, rng: Random) -> Case:
    clues = [cell for cell, clue in enumerate(case.puzzle.clues) if clue is not None] or [0]
    picture = spoil(Picture(case.image, case.centres), rng.choice(clues), accident, rng)
    image, centres = compressed(picture, rng.randint(70, 95)) if rng.random() < 0.25 else picture
    return replace(case, image=image, centres=centres)
