"""Redraws the stages in finding-grids.md from a sample: python docs/illustrate_finding.py"""

import cv2
import numpy as np
from illustrate import IMAGES, SAMPLES, row
from PIL import Image

from gridsight_vision.finders import find_grids
from gridsight_vision.finders.lattice import Window
from gridsight_vision.finders.lines.evidence import Evidence
from gridsight_vision.finders.lines.masks import LineMasks
from gridsight_vision.finders.lines.patches import find_patches
from gridsight_vision.finders.lines.seeds import find_seeds
from gridsight_vision.finders.pyramid import Pyramid
from gridsight_vision.finders.warp import Warp

BLUE, ORANGE = (0, 90, 220), (255, 90, 0)


def traced(picture, *layers):
    """A pale copy of the picture, with each layer's paths drawn on it in the layer's colour."""
    pale = picture // 2 + 127
    for paths, colour in layers:
        cv2.polylines(pale, [np.rint(path).astype(np.int32) for path in paths], True, colour, 4, cv2.LINE_AA)
    return pale


def stages(picture):
    pyramid = Pyramid(picture)
    mask = next(iter(LineMasks(pyramid.exactly(0.6), pyramid.size)))
    seeds = [seed for patches in find_patches(mask) for seed in find_seeds(patches)]
    seed = max(seeds, key=lambda seed: len(seed.members))
    hulls = [mask.to_picture(seed.patches.hulls[patch]) for patch in seed.members]
    lattice, positions, anchors = seed.placed()
    window, warp = Window(lattice, positions, margin=2.1), Warp.fit(anchors)
    evidence = Evidence(pyramid, window, warp, *[window.mask(positions)] * 3)
    sides = warp(0.6 * window.ends + 0.4 * window.ends.mean(axis=1, keepdims=True))
    [grid] = find_grids(picture)
    pictures = {
        "1. A mask of lines": cv2.resize(255 - mask.pixels, picture.shape[1::-1]),
        "2. A seed of patches": traced(picture, (hulls, BLUE)),
        "3. Which sides show a line": traced(
            picture, (sides[evidence.drawn], BLUE), (sides[~evidence.drawn], ORANGE)
        ),
        "4. The grid": traced(picture, (grid.polygons, BLUE)),
    }
    box = (*sides.min(axis=(0, 1)).clip(0), *sides.max(axis=(0, 1)).clip(None, picture.shape[1::-1]))
    return row({label: Image.fromarray(each).crop(box) for label, each in pictures.items()}, 380)


if __name__ == "__main__":
    sample = np.asarray(Image.open(SAMPLES / "sudoku-photo.jpg").convert("RGB"))
    stages(sample).save(IMAGES / "finding-grids.jpg", quality=88)
