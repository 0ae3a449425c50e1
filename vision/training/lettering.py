"""Bitmaps of short texts, printed or written."""

from pathlib import Path

import cv2
import numpy as np

from gridsight_vision.arrays import Pixels
from training import fonts, pen
from training.dice import Dice

_UNSEEN_MNIST = 40
"""Samples of each digit that are kept out of training."""


class Lettering:
    """Sources of glyphs: either those to train on, or those that training never sees."""

    def __init__(self, font_folder: Path, *, unseen: bool) -> None:
        def font_set(packages: list[str]) -> fonts.FontSet:
            return fonts.FontSet(
                font_folder, [p for p in packages if (p in fonts.PACKAGES["unseen"]) == unseen]
            )

        self.font_sets = {
            "print": font_set(fonts.PACKAGES["common"] + fonts.PACKAGES["printed"]),
            "script": font_set(fonts.PACKAGES["handwriting"]),
        }
        self.font_folder = font_folder
        part = slice(_UNSEEN_MNIST) if unseen else slice(_UNSEEN_MNIST, None)
        self._mnist = {digit: samples[part] for digit, samples in pen.mnist().items()}

    def bitmap(self, dice: Dice, text: str, source: str) -> Pixels:
        """The source is "print", "script" (a handwriting font), or for numbers "strokes" or "mnist"."""
        if source in self.font_sets:
            face = self.font_sets[source].pick(dice)
            characters = [fonts.character(face, character) for character in text]
        elif source == "strokes":
            thickness = dice.randint(2, 7)
            characters = [_narrowed(pen.written_digit(dice, digit, thickness)) for digit in text]
        else:
            samples = [self._mnist[digit][dice.randrange(len(self._mnist[digit]))] for digit in text]
            characters = [_narrowed(pen.enlarged(dice, sample)) for sample in samples]
        gap = np.zeros((fonts.LINE, dice.randint(1, 9)), np.uint8)
        line = np.hstack([part for character in characters for part in (gap, character, gap[:, :3])])
        if dice.chance(0.15 if source == "print" else 0.7):
            line = _bent(dice, line, 1 if source == "print" else 2)
        if dice.chance(0.12):
            line = cv2.dilate(line, np.ones((dice.randint(2, 3),) * 2, np.uint8))
        return trimmed(line)

    def typeset(self, dice: Dice, text: str) -> tuple[Pixels, float]:
        """A line with its face's own spacing, and how many times as tall it is as the face's digits."""
        face = self.font_sets["print"].pick(dice)
        while face.old_style or not all(fonts.has(face, character) for character in text.replace(" ", "")):
            face = self.font_sets["print"].pick(dice)
        tracking = dice.triangular(-3, 8, 0)
        parts = []
        for character in text:
            bitmap = fonts.character(face, character)
            margin = max(0, round((fonts.advance(face, character) + tracking - bitmap.shape[1]) / 2))
            parts.append(cv2.copyMakeBorder(bitmap, 0, 0, margin, margin, cv2.BORDER_CONSTANT))
        line = np.hstack(parts)
        if dice.chance(0.2):
            line = cv2.dilate(line, np.ones((dice.randint(2, 3),) * 2, np.uint8))
        line = trimmed(line)
        return line, len(line) / len(trimmed(fonts.character(face, "3")))


def trimmed(bitmap: Pixels) -> Pixels:
    left, top, width, height = cv2.boundingRect(bitmap)
    return bitmap[top : top + height, left : left + width] if width else bitmap


def _narrowed(bitmap: Pixels) -> Pixels:
    left, _, width, _ = cv2.boundingRect(bitmap)
    return bitmap[:, left : left + width]


def _bent(dice: Dice, bitmap: Pixels, pixels: float) -> Pixels:
    """Smooth distortion, which makes many faces of one."""
    padded = cv2.copyMakeBorder(bitmap, 0, 0, 6, 6, cv2.BORDER_CONSTANT)
    drift = cv2.resize(dice.noise(5, 3, 2), padded.shape[::-1], interpolation=cv2.INTER_CUBIC) * pixels
    rows, columns = np.indices(padded.shape, np.float32)
    return cv2.remap(padded, columns + drift[..., 0], rows + drift[..., 1], cv2.INTER_LINEAR)
