"""Gives a board's colours everyday names, no two alike."""

import numpy as np

from gridsight_puzzles.puzzle import Swatch
from gridsight_vision.arrays import Pixels
from gridsight_vision.lab import to_lab

_EXAMPLES = {
    "black": "000000 2a2622",
    "grey": "5a5a5a 858078 b4b4b4",
    "white": "ffffff dcd8d4",
    "cream": "e2d5b6 f5e9c8 dccd98",
    "tan": "bba384",
    "brown": "4a3c28 7a4c28",
    "maroon": "701430",
    "red": "ff0000 d03030 b02a44 f05550",
    "coral": "d8705c",
    "pink": "cc3c78 f0a0c0",
    "magenta": "ff00ff c030b0",
    "purple": "381c50 8030b0 9060d8",
    "lilac": "b8a0dc",
    "navy": "0c3446 24405e 141c60",
    "blue": "0000ff 3050e8 3078c8",
    "sky blue": "80c4f0",
    "turquoise": "34b4c4 34c4b4 00ffff 78bcbc",
    "teal": "147c84 20908c",
    "dark green": "244c44 1c5428",
    "green": "00ff00 109460 38a040 3c9c78",
    "mint": "88d0ac",
    "sage": "98a478",
    "lime": "90b848 a8e030",
    "olive": "707428",
    "yellow": "ffff00 e4b828 d8c048",
    "orange": "ff8000 e06830 e08c28",
}
MOST_NAMES = len(_EXAMPLES)
_NAMES = [name for name, examples in _EXAMPLES.items() for _ in examples.split()]
_COLOURS = to_lab(np.frombuffer(bytes.fromhex(" ".join(_EXAMPLES.values())), np.uint8).reshape(-1, 3))


def named(rgb: Pixels) -> tuple[Swatch, ...]:
    """The best-fitting name goes first, and each later colour takes the nearest name that is left."""
    apart = np.linalg.norm(to_lab(rgb)[:, None] - _COLOURS, axis=-1)
    names: dict[int, str] = {}
    for colour, example in zip(*np.unravel_index(apart.argsort(axis=None), apart.shape), strict=True):
        if colour not in names and _NAMES[example] not in names.values():
            names[colour] = _NAMES[example]
    return tuple(
        Swatch(names[colour], (red, green, blue)) for colour, (red, green, blue) in enumerate(rgb.tolist())
    )
