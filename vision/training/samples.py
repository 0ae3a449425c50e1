"""Sets of drawn crops as the networks see them, kept on disk between runs."""

import hashlib
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path

import numpy as np

from gridsight_vision.arrays import Floats, Ints, Pixels
from gridsight_vision.networks import FIGURES, SIGNS, TRAITS, inputs
from gridsight_vision.networks.glyph import TEXTS
from gridsight_vision.networks.labels import SYMBOLS
from training.cell_scenes import Truth, draw_cell, draw_small_print
from training.dice import Dice
from training.label_scenes import draw_label
from training.lettering import Lettering
from training.shape_scenes import draw_shape
from training.side_scenes import draw_side

CACHE = Path.home() / ".cache" / "gridsight-training"
SHARD = 2_000
STEP = inputs.LIMIT / 127
"""Inputs are kept as int8 multiples of this, so that a million fit in memory."""
_LONGEST_LABEL = 5

Draw = Callable[[Dice, Lettering], tuple[Floats, Floats]]


def cells(dice: Dice, lettering: Lettering) -> tuple[Floats, Floats]:
    return _cell_shard([draw_cell(dice, lettering) for _ in range(SHARD)])


def small_print(dice: Dice, lettering: Lettering) -> tuple[Floats, Floats]:
    return _cell_shard([draw_small_print(dice, lettering) for _ in range(SHARD)])


def _cell_shard(drawn: list[tuple[Pixels, Truth]]) -> tuple[Floats, Floats]:
    """The inputs, and for each its (text's index, turned, handwritten, upright)."""
    crops, truths = zip(*drawn, strict=True)
    targets = [(TEXTS.index(t.text), t.turned, t.handwritten, t.upright) for t in truths]
    return inputs.cell_inputs(np.array(crops))[:, None], np.array(targets, np.float32)


def sides(dice: Dice, lettering: Lettering) -> tuple[Floats, Floats]:
    """A shard of inputs, and for each its (sign's index, links, own cage, other cage, stroke)."""
    crops, truths = zip(*(draw_side(dice, lettering) for _ in range(SHARD)), strict=True)
    targets = [(SIGNS.index(t.sign), t.links, *t.cages, t.stroke) for t in truths]
    return inputs.side_inputs(np.array(crops)), np.array(targets, np.float32)


def labels(dice: Dice, lettering: Lettering) -> tuple[Floats, Floats]:
    """A shard of inputs, and for each its symbols' indices, padded with zeros."""
    crops, texts = zip(*(draw_label(dice, lettering) for _ in range(SHARD)), strict=True)
    targets = [[*map(SYMBOLS.index, text), *[0] * (_LONGEST_LABEL - len(text))] for text in texts]
    return inputs.label_inputs(np.array(crops)), np.array(targets, np.float32)


def shapes(dice: Dice, lettering: Lettering) -> tuple[Floats, Floats]:
    """A shard of inputs, and for each its figure's index and then its traits."""
    crops, truths = zip(*(draw_shape(dice, lettering) for _ in range(SHARD)), strict=True)
    targets = [(FIGURES.index(t.figure), *(trait in t.traits for trait in TRAITS)) for t in truths]
    return inputs.shape_inputs(np.array(crops)), np.array(targets, np.float32)


def load(counts: Mapping[Draw, int], seed: int, folder: Path, *, unseen: bool) -> tuple[Ints, Floats]:
    shards = []
    for draw, index in [(draw, index) for draw, count in counts.items() for index in range(count // SHARD)]:
        name = f"{draw.__name__}-{'unseen' if unseen else 'seen'}-{seed}-{index}"
        path = folder / fingerprint(draw, folder) / f"{name}.npz"
        if not path.exists():
            drawn, targets = draw(Dice(name), lettering_in(folder, unseen=unseen))
            path.parent.mkdir(parents=True, exist_ok=True)
            partial = path.with_stem(f"{name}-partial")
            np.savez(partial, inputs=np.rint(drawn / STEP).astype(np.int8), targets=targets)
            partial.replace(path)
        with np.load(path) as shard:
            shards.append((shard["inputs"], shard["targets"]))
    all_inputs, all_targets = zip(*shards, strict=True)
    return np.concatenate(all_inputs), np.concatenate(all_targets)


@cache
def lettering_in(folder: Path, *, unseen: bool) -> Lettering:
    return Lettering(folder / "fonts", unseen=unseen)


@cache
def fingerprint(draw: Draw, folder: Path) -> str:
    """Names a set after a trial shard, so that it is drawn afresh when an edit changes its samples."""
    drawn, targets = draw(Dice("trial"), lettering_in(folder, unseen=False))
    return f"{draw.__name__}-{hashlib.sha256(drawn.tobytes() + targets.tobytes()).hexdigest()[:12]}"
