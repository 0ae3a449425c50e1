"""Reads the small text in a cell's corner, such as a cage's sum."""

import heapq
import re
from collections import defaultdict
from operator import itemgetter
from typing import NamedTuple

from gridsight_vision.arrays import Floats, Pixels
from gridsight_vision.networks import network
from gridsight_vision.networks.inputs import label_inputs

SYMBOLS = ("", *"0123456789+-x/")
"""What the network can see in each narrow column of a crop. The first is the gap between characters."""

_WELL_FORMED = re.compile(r"(\d{1,4}[-+x/]?|[-+x/]\d{1,4})?")
_CANDIDATES = 12
_LEAST_PROBABILITY = 1e-5


class Label(NamedTuple):
    candidates: tuple[tuple[str, float], ...]
    """Texts with their probabilities, best first: up to four digits and perhaps one of "+-x/", or ""."""

    @property
    def text(self) -> str:
        return self.candidates[0][0]

    @property
    def probability(self) -> float:
        return self.candidates[0][1]


def read_labels(crops: Pixels) -> list[Label]:
    """One label for each of [N, *LABEL_CROP, RGB]."""
    if len(crops) == 0:
        return []
    logits = network.run(network.LABEL_MODEL, label_inputs, crops)
    return [spelt(columns) for columns in network.softmax(logits[:, :, 0].swapaxes(1, 2))]


def spelt(columns: Floats) -> Label:
    """The likeliest texts, given [column, symbol] probabilities.

    A symbol that fills neighbouring columns counts once (connectionist temporal classification).
    """
    readings = [(("", ""), 1.0)]  # by the text so far, and the last column's symbol
    for column in columns.tolist():
        seen = [pair for pair in zip(SYMBOLS, column, strict=True) if pair[1] >= _LEAST_PROBABILITY]
        seen.sort(key=itemgetter(1), reverse=True)
        longer: dict[tuple[str, str], float] = defaultdict(float)
        for (text, last), so_far in readings:
            for symbol, probability in seen:
                if (odds := so_far * probability) < _LEAST_PROBABILITY:
                    break
                longer[text if symbol == last else text + symbol, symbol] += odds
        readings = sorted(longer.items(), key=itemgetter(1), reverse=True)[: 3 * _CANDIDATES]
    texts: dict[str, float] = defaultdict(float)
    for (text, _), probability in readings:
        if _WELL_FORMED.fullmatch(text):
            # A few publishers put the operator first.
            texts[text if text[:1].isdigit() else text[1:] + text[:1]] += probability
    best = heapq.nlargest(_CANDIDATES, texts.items(), key=itemgetter(1))
    return Label(tuple(best) or (("", _LEAST_PROBABILITY),))
