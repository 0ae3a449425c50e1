"""Simulates a phone's photograph of a printed sheet that lies on a table."""

import math
from dataclasses import dataclass
from random import Random
from typing import Self

import cv2
import numpy as np

from benchmarks.synthetic.drawing.pictures import Picture, compressed
from gridsight_vision.arrays import Floats, Pixels

COARSE = 8
"""The warp and the light are smooth, so they are worked out at every eighth pixel."""
SQUARE = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)], np.float32)


@dataclass(frozen=True)
class Camera:
    """Lengths are shares of the sheet's size, unless they say otherwise."""

    size: tuple[int, int] = (1200, 900)
    angle: float = 5.0
    """Degrees clockwise."""
    tilt: float = 0.05
    """How far perspective may move a corner."""
    curl: float = 0.01
    shadow: float = 0.25
    """The share of the light that a shadow takes."""
    blur: float = 0.8
    """In pixels."""
    noise: float = 3.0
    """In grey levels."""

    @classmethod
    def random(cls, rng: Random) -> Self:
        return cls(
            size=rng.choice(((1200, 900), (900, 1200), (1500, 1125), (1125, 1500))),
            angle=rng.gauss(0, 10) + rng.choice((0, 0, 0, 0, 0, 90, 180, 270)),
            tilt=rng.uniform(0.01, 0.08),
            curl=rng.uniform(0, 0.025),
            shadow=rng.uniform(0, 0.5),
            blur=rng.uniform(0.5, 1.3),
            noise=rng.uniform(1, 6),
        )


def photograph(image: Pixels, centres: Floats, rng: Random, camera: Camera | None = None) -> Picture:
    """Without a `camera`, a random one is used."""
    camera = camera or Camera.random(rng)
    border = max(image.shape) // 20
    sheet = np.pad(image, ((border, border), (border, border), (0, 0)), mode="edge")
    pose = _Pose(np.array(sheet.shape[1::-1], np.float32), camera, rng)
    width, height = camera.size
    coarse = np.stack(np.meshgrid(_samples(width), _samples(height)), axis=-1)
    source = cv2.resize(pose.to_sheet(coarse).astype(np.float32), camera.size)
    noise = np.random.default_rng(rng.getrandbits(32))
    scene = _table(camera.size, noise)
    smooth = cv2.GaussianBlur(sheet, (0, 0), 0.4 / pose.scale)
    cv2.remap(smooth, source[..., 0], source[..., 1], cv2.INTER_LINEAR, scene, cv2.BORDER_TRANSPARENT)
    lit = cv2.GaussianBlur(scene, (0, 0), camera.blur) * _light(coarse, camera, rng)
    # Printer's ink is never quite black.
    lit += 20 + camera.noise * noise.standard_normal((height, width, 1), np.float32)
    return compressed(Picture(lit.clip(0, 255).astype(np.uint8), pose.to_photograph(centres + border)), 85)


def _samples(length: int) -> Floats:
    """Where `cv2.resize` takes a coarse array's values to lie."""
    count = length // COARSE
    return (np.arange(count) + 0.5) * length / count - 0.5


class _Pose:
    """How the sheet lies: curled, then seen in perspective, and wholly in view."""

    def __init__(self, size: Floats, camera: Camera, rng: Random) -> None:
        self._size, self._curl, self._phase = size, camera.curl, rng.uniform(0, math.tau)
        cos, sin = math.cos(math.radians(camera.angle)), math.sin(math.radians(camera.angle))
        slips = np.array([[rng.uniform(-1, 1) for _ in "xy"] for _ in SQUARE])
        corners = (SQUARE / 2 + slips * camera.tilt) * size @ np.array([[cos, sin], [-sin, cos]])
        corners -= (corners.min(axis=0) + corners.max(axis=0)) / 2
        self.scale = rng.uniform(0.88, 0.98) * float(min(camera.size / np.ptp(corners, axis=0)))
        seen = corners * self.scale + np.divide(camera.size, 2)
        self._view = cv2.getPerspectiveTransform((SQUARE + 1) / 2 * size, seen.astype(np.float32))

    def to_sheet(self, points: Floats) -> Floats:
        curled = np.asarray(cv2.perspectiveTransform(points, np.linalg.inv(self._view)), float)
        return np.asarray(curled - self._lift(curled))

    def to_photograph(self, points: Floats) -> Floats:
        return np.asarray(cv2.perspectiveTransform((points + self._lift(points))[None], self._view)[0])

    def _lift(self, points: Floats) -> Floats:
        """It moves points along y by an amount that depends on x alone, so it is easily undone."""
        wave = np.sin(1.3 * math.pi * points[..., :1] / self._size[0] + self._phase)
        return np.asarray(wave * (0, self._curl * self._size[1]))


def _table(size: tuple[int, int], noise: np.random.Generator) -> Pixels:
    grain = noise.uniform(0.7, 1.1, (120, 5, 1)) * noise.uniform(0.5, 1.3) * np.array([150, 105, 70])
    return np.asarray(cv2.resize(grain.astype(np.uint8), size, interpolation=cv2.INTER_CUBIC))


def _light(coarse: Floats, camera: Camera, rng: Random) -> Floats:
    """A lamp's tint and falloff, and the soft edge of a shadow."""
    x, y = np.moveaxis(coarse / camera.size - 0.5, -1, 0)
    angle = rng.uniform(0, math.tau)
    beyond = x * math.cos(angle) + y * math.sin(angle) - rng.uniform(0, 0.3) + 0.05 * np.sin(7 * x + 5 * y)
    shadow = camera.shadow * (1 + np.tanh(beyond / rng.uniform(0.015, 0.1))) / 2
    level = rng.uniform(0.72, 0.88) * (1 - shadow) * (1 - 0.3 * (x**2 + y**2))
    warmth = rng.uniform(-0.04, 0.08)
    return np.asarray(
        cv2.resize((level[..., None] * (1 + warmth, 1, 1 - warmth)).astype(np.float32), camera.size)
    )
