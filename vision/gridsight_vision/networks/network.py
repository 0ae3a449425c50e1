"""Runs the networks that ship in this package."""

import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path

import cv2
import numpy as np

from gridsight_vision.arrays import Floats, Pixels

CELL_MODEL = Path(__file__).with_name("cells.onnx")
SIDE_MODEL = Path(__file__).with_name("sides.onnx")
LABEL_MODEL = Path(__file__).with_name("labels.onnx")
SHAPE_MODEL = Path(__file__).with_name("shapes.onnx")

_BATCH = 192  # crops at a time, which keeps memory level on the largest boards
_LOCK = threading.Lock()  # a cv2.dnn.Net holds its input, so threads must take turns


def run(model: Path, prepare: Callable[[Pixels], Floats], crops: Pixels) -> Floats:
    """The logits for one or more crops, which `prepare` turns into [N, channel, y, x]."""
    logits = []
    for batch in batches(crops):
        inputs = prepare(batch)
        with _LOCK:
            network = _load(model)
            network.setInput(inputs)
            logits.append(np.array(network.forward(), np.float64))
    return np.concatenate(logits)


def batches(stack: Pixels) -> list[Pixels]:
    return [stack[first : first + _BATCH] for first in range(0, len(stack), _BATCH)]


def sigmoid(logits: Floats) -> Floats:
    return np.asarray((1 + np.tanh(logits / 2)) / 2)


def softmax(logits: Floats) -> Floats:
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True))


@cache
def _load(model: Path) -> cv2.dnn.Net:
    # OpenCV cannot open non-ASCII paths on Windows, so it is given the bytes.
    return cv2.dnn.readNetFromONNX(np.frombuffer(model.read_bytes(), np.uint8))
