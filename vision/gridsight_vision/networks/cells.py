"""Reads whole cells."""

import numpy as np

from gridsight_vision.arrays import Floats, Mask, Pixels
from gridsight_vision.networks import network
from gridsight_vision.networks.glyph import BLANK, CROP, TEXTS, Glyph
from gridsight_vision.networks.inputs import cell_inputs
from gridsight_vision.networks.tesseract import Ocr, consulted

HANDWRITTEN, UPRIGHT = len(TEXTS), len(TEXTS) + 1
"""Where these come among the network's outputs."""

_LEAST_PROBABILITY = 1e-5
_FLAT = 6
"""Grey levels. Ink that differs from its paper by no more than this cannot be seen."""
_MARGIN = round(0.2 * CROP)
"""Grid lines stay within this margin, and every glyph reaches inside it."""


def read_glyphs(crops: Pixels, ocr: Ocr = "builtin") -> list[Glyph]:
    """One glyph for each of [N, CROP, CROP, RGB]."""
    if len(crops) == 0:
        return []
    is_flat = _is_flat(crops)
    marked = iter(_read_marked(crops[~is_flat], ocr))
    return [BLANK if flat else next(marked) for flat in is_flat]


def _read_marked(crops: Pixels, ocr: Ocr) -> list[Glyph]:
    if len(crops) == 0:
        return []
    inputs = np.concatenate([cell_inputs(batch) for batch in network.batches(crops)])
    logits = network.run(network.CELL_MODEL, inputs)
    probabilities = consulted(inputs, network.softmax(logits[:, : len(TEXTS)]), ocr)
    beliefs = network.sigmoid(logits[:, [HANDWRITTEN, UPRIGHT]]).tolist()
    return [Glyph(_ranked(texts), *belief) for texts, belief in zip(probabilities, beliefs, strict=True)]


def _is_flat(crops: Pixels) -> Mask:
    middle = crops[:, _MARGIN:-_MARGIN, _MARGIN:-_MARGIN]
    spread = middle.max(axis=1).max(axis=1) - middle.min(axis=1).min(axis=1)
    return np.asarray(spread.max(axis=1) <= _FLAT)


def _ranked(probabilities: Floats) -> tuple[tuple[str, float], ...]:
    order = np.argsort(-probabilities)[: np.count_nonzero(probabilities >= _LEAST_PROBABILITY)]
    return tuple((TEXTS[index], float(probabilities[index])) for index in order)
