"""Sets of drawn crops as the networks see them, kept on disk between runs."""

import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np

from gridsight_vision.arrays import Floats, Ints
from gridsight_vision.networks import inputs
from gridsight_vision.networks.glyph import TEXTS
from training.cell_scenes import draw_cell
from training.dice import Dice
from training.dot_scenes import draw_side
from training.lettering import Lettering

CACHE = Path.home() / ".cache" / "gridsight-training"
SHARD = 2_000
STEP = inputs.LIMIT / 127
"""Inputs are kept as int8 multiples of this, so that a million fit in memory."""
_DRAWING = "backdrops camera canvas cell_scenes dice dot_scenes fonts lettering palette pen samples strokes"

Draw = Callable[[Dice, Lettering], tuple[Floats, Floats]]


def cells(dice: Dice, lettering: Lettering) -> tuple[Floats, Floats]:
    """A shard of inputs, and for each its (text's index, turned, handwritten, upright)."""
    crops, truths = zip(*(draw_cell(dice, lettering) for _ in range(SHARD)), strict=True)
    targets = [(TEXTS.index(t.text), t.turned, t.handwritten, t.upright) for t in truths]
    return inputs.cell_inputs(np.array(crops)), np.array(targets, np.float32)


def dots(dice: Dice, lettering: Lettering) -> tuple[Floats, Floats]:
    """A shard of inputs, and for each its (kind of dot,)."""
    crops, truths = zip(*(draw_side(dice, lettering) for _ in range(SHARD)), strict=True)
    return inputs.dot_inputs(np.array(crops)), np.array(truths, np.float32)[:, None]


def load(draw: Draw, count: int, seed: int, folder: Path, *, unseen: bool) -> tuple[Ints, Floats]:
    shards = []
    for index in range(count // SHARD):
        name = f"{draw.__name__}-{'unseen' if unseen else 'seen'}-{seed}-{index}"
        path = folder / _fingerprint() / f"{name}.npz"
        if not path.exists():
            drawn, targets = draw(Dice(name), lettering_in(folder, unseen=unseen))
            path.parent.mkdir(parents=True, exist_ok=True)
            partial = path.with_stem("partial")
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
def _fingerprint() -> str:
    """Changes whenever the code that makes samples does."""
    sources = [path for path in sorted(Path(__file__).parent.iterdir()) if path.stem in _DRAWING.split()]
    return hashlib.sha256(b"".join(p.read_bytes() for p in [*sources, Path(inputs.__file__)])).hexdigest()[
        :12
    ]
