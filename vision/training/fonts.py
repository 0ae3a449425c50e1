"""Fetches the font packages that fonts.toml lists, and draws their characters."""

import subprocess
import tomllib
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from gridsight_vision.arrays import Pixels
from training.dice import Dice

PACKAGES: dict[str, list[str]] = tomllib.loads(Path(__file__).with_name("fonts.toml").read_text())
LINE = 96
"""The height of a character's bitmap, in pixels. Characters of one face share a baseline in it."""
_EM = 60
_BASELINE = 68
_COMMON_WEIGHT = 5
_NO_SUCH_CHARACTER = "\U0010fffd"


@dataclass(frozen=True)
class Face:
    font: ImageFont.FreeTypeFont
    package: str
    old_style: bool = False
    """Whether to ask for old-style figures."""

    @property
    def family(self) -> str:
        return str(self.font.getname()[0])


@cache
def character(face: Face, text: str) -> Pixels:
    """[LINE, x]: the ink's coverage, with no margin at the sides."""
    picture = Image.new("L", (2 * LINE, LINE))
    features = ["onum"] if face.old_style else None
    ImageDraw.Draw(picture).text((LINE // 3, _BASELINE), text, 255, face.font, "ls", features=features)
    left, _, right, _ = picture.getbbox() or (0, 0, 1, 0)
    return np.asarray(picture.crop((left, 0, right, LINE)))


@cache
def advance(face: Face, text: str) -> float:
    """The width that a character takes in a line, in pixels."""
    return face.font.getlength(text)


class FontSet:
    """Faces to draw from, weighted so that a package of a hundred faces does not crowd out the rest."""

    def __init__(self, folder: Path, packages: list[str]) -> None:
        self.faces: list[Face] = []
        weights: list[float] = []
        for package, unpacked in zip(packages, fetch(folder, packages), strict=True):
            faces = _distinct_faces(unpacked, package)
            share = len(faces) ** 0.4 * (_COMMON_WEIGHT if package in PACKAGES["common"] else 1)
            own = [_plainness(face) for face in faces]
            self.faces += faces
            weights += [share * weight / sum(own) for weight in own]
        self._cumulative = np.cumsum(weights).tolist()

    def pick(self, dice: Dice) -> Face:
        return dice.choices(self.faces, cum_weights=self._cumulative)[0]


def _plainness(face: Face) -> float:
    """Puzzles are seldom set in italics or old-style figures."""
    slanted = any(word in str(face.font.getname()[1]) for word in ("Italic", "Oblique"))
    return (0.3 if slanted else 1) * (0.3 if face.old_style else 1)


def fetch(folder: Path, packages: list[str]) -> list[Path]:
    """Unpacks packages into the folder, which needs no root and leaves the system's fonts alone."""
    unpacked = [folder / f"fonts-{package}" for package in packages]
    if missing := [path.name for path in unpacked if not path.exists()]:
        folder.mkdir(parents=True, exist_ok=True)
        subprocess.run(["apt-get", "download", "-qq", *missing], cwd=folder, check=True)
        for name in missing:
            (archive,) = folder.glob(f"{name}_*.deb")
            subprocess.run(["dpkg", "-x", archive, folder / name], check=True)
            archive.unlink()
    return unpacked


def files(folder: Path) -> list[Path]:
    return [
        path
        for path in sorted(folder.rglob("*.[ot]t[fc]"))
        if not path.is_symlink() and not any(word in path.name for word in PACKAGES["skipped"])
    ]


def _distinct_faces(folder: Path, package: str) -> list[Face]:
    """Fonts for other scripts often share their digits, so one face is kept for each look."""
    looks: dict[bytes, list[Face]] = defaultdict(list)
    for path in files(folder):
        font = ImageFont.truetype(path, _EM)
        for face in (Face(font, package), Face(font, package, old_style=True)):
            if all(has(face, text) for text in "3gG?"):
                looks[character(face, "3").tobytes()].append(face)
    return [faces[0] for faces in looks.values()]


@cache
def has(face: Face, text: str) -> bool:
    drawn = character(face, text)
    return bool(drawn.any()) and not np.array_equal(drawn, character(face, _NO_SUCH_CHARACTER))
