"""Reads whole cells."""

import numpy as np

from gridsight_vision.arrays import Floats, Pixels
from gridsight_vision.networks import network
from gridsight_vision.networks.crops import CROP
from gridsight_vision.networks.glyph import BLANK, TEXTS, Glyph
from gridsight_vision.networks.inputs import cell_inputs, is_flat
from gridsight_vision.networks.tesseract import Ocr, consulted

HANDWRITTEN, UPRIGHT = len(TEXTS), len(TEXTS) + 1
"""Where these come among the network's outputs."""

_LEAST_PROBABILITY = 1e-5
_MARGIN = round(0.2 * CROP)
"""Grid lines stay within this margin, and every glyph reaches inside it."""


def read_glyphs(crops: Pixels, ocr: Ocr = "builtin") -> list[Glyph]:
    """One glyph for each of [N, CROP, CROP, RGB]."""
    if len(crops) == 0:
        return []
    flats = is_flat(crops, _MARGIN)
    marked = iter(_read_marked(crops[~flats], ocr))
    return [BLANK if flat else next(marked) for flat in flats]


def _read_marked(crops: Pixels, ocr: Ocr) -> list[Glyph]:
    if len(crops) == 0:
        return []
    inputs = np.concatenate([cell_inputs(batch) for batch in network.batches(crops)])
    logits = network.run(network.CELL_MODEL, lambda batch: batch[:, None], inputs)
    probabilities = consulted(inputs, network.softmax(logits[:, : len(TEXTS)]), ocr)
    beliefs = network.sigmoid(logits[:, [HANDWRITTEN, UPRIGHT]]).tolist()
    return [Glyph(_ranked(texts), *belief) for texts, belief in zip(probabilities, beliefs, strict=True)]


def _ranked(probabilities: Floats) -> tuple[tuple[str, float], ...]:
    order = np.argsort(-probabilities)[: np.count_nonzero(probabilities >= _LEAST_PROBABILITY)]
    return tuple((TEXTS[index], float(probabilities[index])) for index in order)
