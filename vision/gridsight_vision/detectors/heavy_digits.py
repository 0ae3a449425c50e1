"""Games draw heavy digits that fill their tiles, and each digit alike wherever it stands."""

from dataclasses import replace

import cv2
import numpy as np

from gridsight_vision.arrays import median
from gridsight_vision.networks import CROP, Glyph, alone_on_white, pooled, read_glyphs
from gridsight_vision.observation import Observation

_SURE = 0.7
_FACE = np.s_[:, CROP // 9 : -CROP // 9, CROP // 9 : -CROP // 9]
_INK_FADES = (0.25, 0.75)
"""From ink to paper, as a pixel differs from the glyph's colour by these shares of the glyph's contrast."""
_TWIN = 0.3
"""Two copies of one glyph differ by less than this share of the contrast within either."""


def is_plain_number(glyph: Glyph) -> bool:
    return glyph.text.isdigit() and glyph.legibility > _SURE


def heavy_glyphs(observation: Observation, cells: list[int]) -> dict[int, Glyph]:
    """What is not legible at first is read again, and failing that takes the reading of its twin."""
    glyphs = {cell: observation.glyphs[cell] for cell in cells}
    glyphs |= _second_look(observation, [cell for cell in cells if not is_plain_number(glyphs[cell])])
    legible = [cell for cell in cells if is_plain_number(glyphs[cell])]
    if not 0 < len(legible) < len(cells):
        return glyphs
    small = (
        cv2.resize(face, (8, 8), interpolation=cv2.INTER_AREA) for face in observation.crops[cells][_FACE]
    )
    looks = {cell: look[1:-1, 1:-1].astype(float) for cell, look in zip(cells, small, strict=True)}
    models = np.array([looks[cell] for cell in legible])
    for cell in set(cells).difference(legible):
        apart = np.sqrt(((models - looks[cell]) ** 2).mean(axis=(1, 2, 3)))
        if apart.min() < _TWIN * looks[cell].std(axis=(0, 1)).mean():
            glyphs[cell] = glyphs[legible[apart.argmin()]]
    return glyphs


def _second_look(observation: Observation, cells: list[int]) -> dict[int, Glyph]:
    """Smaller, and alone."""
    if not cells:
        return {}
    faces = observation.crops[cells][_FACE].astype(np.float32)
    paper = median(np.hstack([faces[:, 0], faces[:, -1], faces[:, :, 0], faces[:, :, -1]]), axis=1)
    faces -= paper[:, None, None]
    middles = faces[_FACE].reshape(len(cells), -1, 3)
    deepest = np.argsort(np.linalg.norm(middles, axis=2), axis=1)[:, -middles.shape[1] // 10 :]
    colours = np.take_along_axis(middles, deepest[..., None], axis=1).mean(axis=1)[:, None, None]
    # Only what has the glyph's own colour is ink, and so a neighbour's bevel is not.
    apart = np.linalg.norm(faces - colours, axis=3) / np.linalg.norm(colours, axis=3).clip(1)
    again = read_glyphs(np.array([alone_on_white(ink) for ink in np.interp(apart, _INK_FADES, (1, 0))]))
    return {
        cell: replace(
            glyph, candidates=pooled(*((each, _trust(each)) for each in (observation.glyphs[cell], glyph)))
        )
        for cell, glyph in zip(cells, again, strict=True)
    }


def _trust(glyph: Glyph) -> float:
    """An opinion counts as far as it is sure of a digit, and one that sees no digit hardly at all."""
    return 0.01 + glyph.text.isdigit() * glyph.probability**4
