"""Draws a KAMI level as a game might: folded, grained paper over a pastel wash, and a toolbar."""

import io
import math
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Literal

import cv2
import numpy as np
from PIL import Image

from benchmarks.synthetic.drawing.kami_toolbars import Layout, draw_toolbar
from gridsight_puzzles import geometry
from gridsight_puzzles.board import Tiling
from gridsight_puzzles.marks.colour import colours
from gridsight_puzzles.puzzle import Puzzle
from gridsight_vision.arrays import Floats, Pixels

BOARDS = {"triangle": ((0, 0), (10 * math.sqrt(3) / 2, 14)), "square": ((-0.5, -0.5), (10, 16))}
"""The corner and the size of what a screen shows of the flat page."""
PASTELS = ((236, 222, 226), (226, 238, 218), (216, 228, 238), (238, 234, 218), (224, 216, 236))
HATCHINGS = (
    (200, 120, (30,)),
    (85, 170, (-30,)),
    (200, 120, (30, -30)),
    (85, 170, (30, -30)),
    (150, 130, (90,)),
)
"""For each paper: its grey level, that of its lines, and their angles."""


@dataclass(frozen=True)
class Screen:
    pitch: float = 60
    toolbar: Layout | Literal["none"] = "row"
    margin: float = 0
    """In pitches, at each side of the board. It is negative where the board is wider than the screen."""
    notch: float = 0
    """In pitches, above the board."""
    band: int = 0
    """Black pixels above that."""
    letterbox: int = 0
    """Black pixels at each side."""
    grain: float = 3.5
    """Grey levels."""
    shading: float = 0.045
    """How much cells differ in brightness."""
    light: float = 0.08
    """How much brighter one side of the screen is than its middle."""
    hatched: bool = False
    moves_used: int = 0
    """Only the toolbar with a disc shows them."""
    scribbles: int = 0
    quarters: int = 0
    jpeg: int | None = None


def random_screen(rng: Random, tiling: Tiling) -> Screen:
    has_triangles = tiling == "triangle"
    shape = rng.choice(
        ("plain", "plain", "tall", "narrow", "tablet", "cropped")
        if has_triangles
        else ("plain",) * 4 + ("cropped",)
    )
    bar: Layout = "disc" if not has_triangles else "block" if shape == "tall" else "row"
    return Screen(
        pitch=rng.uniform(48, 130),
        toolbar="none" if shape == "cropped" else bar,
        margin={"narrow": -rng.uniform(0.3, 0.65), "tablet": rng.uniform(0.8, 1.6)}.get(shape, 0),
        notch=rng.uniform(0.4, 1.1) if shape in ("tall", "narrow") else 0,
        letterbox=rng.randint(20, 300) if rng.random() < 0.1 else 0,
        grain=rng.uniform(3, 5),
        shading=rng.uniform(0.025, 0.055),
        light=rng.uniform(0, 0.1 if has_triangles else 0.25),
        moves_used=rng.choice((0, 0, 0, 1, 2)),
        scribbles=rng.randint(3, 12) if rng.random() < 0.1 else 0,
        quarters=rng.randint(1, 3) if rng.random() < 0.08 else 0,
        jpeg=rng.randint(65, 92) if rng.random() < 0.4 else None,
    )


def draw_screen(puzzle: Puzzle, screen: Screen, rng: Random) -> tuple[Pixels, Floats]:
    """The picture, and the centres of the puzzle's cells in it."""
    noise = np.random.default_rng(rng.getrandbits(32))
    corner, extent = np.array(BOARDS[puzzle.board.tiling]) * screen.pitch
    shift = np.array([screen.margin, screen.notch]) * screen.pitch
    width, height = (extent + shift * (2, 1)).round().astype(int)
    polygons = np.array(geometry.outlines(puzzle.board)) * screen.pitch - corner + shift - 0.5
    rgbs = np.array([swatch.rgb for swatch in puzzle.palette], np.float32)

    paper, cover = _cells(polygons, puzzle, screen, (width, height), noise)
    cover[: round(shift[1])] = 0
    paper = _grained(paper * _light(screen.light, (width, height), rng), screen, noise)
    wash = cv2.resize(np.array(rng.sample(PASTELS, 4), np.float32).reshape(2, 2, 3), (width, height))
    image = cv2.blendLinear(paper, wash, cover, 1 - cover)
    if screen.toolbar != "none":
        swatches = [partial(_swatch, rgbs, colour, screen, noise) for colour in range(len(rgbs))]
        bar = draw_toolbar(
            screen.toolbar, width, screen.pitch, puzzle.rules.move_limit or 0, swatches, screen.moves_used
        )
        below = wash[::-1][: round(screen.pitch) if screen.toolbar == "block" else 0]
        image = np.vstack([image, bar, below])
    return _saved(image.clip(0, 255).round().astype(np.uint8), polygons.mean(axis=1), screen, rng)


def _cells(
    polygons: Floats, puzzle: Puzzle, screen: Screen, size: tuple[int, int], noise: np.random.Generator
) -> tuple[Floats, Floats]:
    """The papers, shaded and creased, and how much of each pixel they cover."""
    owners = np.full((2 * size[1], 2 * size[0]), -1, np.int32)
    for cell, polygon in enumerate(np.rint((polygons * 2 + 0.5) * 16).astype(np.int32)):
        cv2.fillConvexPoly(owners, polygon, (cell,), shift=4)
    painted = np.array(colours(puzzle))
    shades = 1 + screen.shading * noise.uniform(-1.7, 1.7, (len(painted), 1))
    rgbs = np.array([swatch.rgb for swatch in puzzle.palette])[painted] * shades
    fills = (
        np.vstack([np.column_stack([rgbs, np.full(len(rgbs), 255)]), np.zeros(4)])
        .clip(0, 255)
        .astype(np.uint8)
    )
    smooth = cv2.resize(
        fills.view(np.uint32)[owners].view(np.uint8), size, interpolation=cv2.INTER_AREA
    ).astype(np.float32)
    cover = smooth[..., 3] / 255
    paper = smooth[..., :3] / np.maximum(cover, 0.1)[..., None]
    if screen.hatched:
        papers = painted[owners[::2, ::2]]
        for colour in set(painted.tolist()):
            paper = np.where((papers == colour)[..., None], _hatched(colour, size, screen.pitch), paper)
    creases = np.zeros(size[::-1], np.uint8)
    cv2.polylines(creases, list(np.rint(polygons * 16).astype(np.int32)), True, (255,), 1, cv2.LINE_AA, 4)
    return paper * (1 - creases[..., None] * np.float32(0.06 / 255)), cover


def _hatched(colour: int, size: tuple[int, int], pitch: float) -> Floats:
    ground, ink, angles = HATCHINGS[colour]
    y, x = np.indices(size[::-1])
    places = [x * math.sin(math.radians(a)) + y * math.cos(math.radians(a)) for a in angles]
    lines = (np.cos(np.array(places) * 2 * math.pi / (0.2 * pitch)).max(axis=0) * 2.5 - 1.4).clip(0, 1)
    return np.repeat(ground + (ink - ground) * lines[..., None], 3, axis=-1).astype(np.float32)


def _swatch(
    rgbs: Floats, colour: int, screen: Screen, noise: np.random.Generator, size: tuple[int, int]
) -> Floats:
    plain = np.broadcast_to(rgbs[colour], (size[1], size[0], 3))
    return _grained(_hatched(colour, size, screen.pitch) if screen.hatched else plain, screen, noise)


def _light(strength: float, size: tuple[int, int], rng: Random) -> Floats:
    angle = rng.uniform(0, 2 * math.pi)
    x, y = (np.linspace(-1, 1, length, dtype=np.float32) for length in size)
    return (1 + strength * (0.6 * math.cos(angle) * x + math.sin(angle) * y[:, None]))[..., None]


def _grained(paper: Floats, screen: Screen, noise: np.random.Generator) -> Floats:
    """The grain is as coarse, beside a cell, on every screen."""
    height, width = paper.shape[:2]
    scale = min(1.0, 55 / screen.pitch)
    specks = noise.standard_normal((math.ceil(height * scale), math.ceil(width * scale)), np.float32)
    grain = cv2.resize(cv2.GaussianBlur(specks, (0, 0), 0.55), (width, height), interpolation=cv2.INTER_CUBIC)
    return np.asarray(paper + grain[..., None] * np.float32(1.6 * screen.grain))


def _saved(image: Pixels, centres: Floats, screen: Screen, rng: Random) -> tuple[Pixels, Floats]:
    """What befalls a screenshot on its way to us."""
    pen = rng.choice(((0, 0, 0), (90, 240, 255), (255, 60, 255)))
    for _ in range(screen.scribbles):
        path = centres[rng.randrange(len(centres))] + [
            [rng.gauss(0, 0.2) * screen.pitch for _ in "xy"] for _ in range(4)
        ]
        cv2.polylines(image, [path.astype(np.int32)], False, pen, round(screen.pitch / 16), cv2.LINE_AA)
    image = np.pad(image, ((screen.band, 0), (screen.letterbox,) * 2, (0, 0)))
    centres = centres + np.array([screen.letterbox, screen.band])
    for _ in range(screen.quarters):
        centres, image = np.column_stack([centres[:, 1], image.shape[1] - 1 - centres[:, 0]]), np.rot90(image)
    if screen.jpeg:
        Image.fromarray(image).save(file := io.BytesIO(), "JPEG", quality=screen.jpeg)
        image = np.asarray(Image.open(file))
    return np.ascontiguousarray(image), centres
