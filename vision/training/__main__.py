"""Rebuilds the networks: `python -m training`, from the vision folder."""

import argparse
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import cv2
import torch

from gridsight_vision.networks.network import CELL_MODEL, LABEL_MODEL, SHAPE_MODEL, SIDE_MODEL
from training import fitting, networks, samples

_CALIBRATION_SAMPLES = 10_000


@dataclass(frozen=True)
class Recipe:
    model: Path
    network: Callable[[], torch.nn.Sequential]
    loss: fitting.Loss
    counts: dict[samples.Draw, int]
    """How many samples of each kind. The first kind also calibrates."""
    epochs: int


RECIPES = {
    "cells": Recipe(
        CELL_MODEL,
        networks.cell_network,
        networks.cell_loss,
        {samples.cells: 500_000, samples.small_print: 30_000},
        5,
    ),
    "sides": Recipe(SIDE_MODEL, networks.side_network, networks.side_loss, {samples.sides: 220_000}, 6),
    "labels": Recipe(LABEL_MODEL, networks.label_network, networks.label_loss, {samples.labels: 220_000}, 6),
    "shapes": Recipe(SHAPE_MODEL, networks.shape_network, networks.shape_loss, {samples.shapes: 160_000}, 7),
}


def rebuild(recipe: Recipe, seed: int, cache: Path) -> None:
    torch.manual_seed(seed)
    network = recipe.network()
    inputs, targets = map(torch.from_numpy, samples.load(recipe.counts, seed, cache, unseen=False))
    fitting.fit(network, recipe.loss, inputs, targets, recipe.epochs)
    unseen = samples.load({next(iter(recipe.counts)): _CALIBRATION_SAMPLES}, seed, cache, unseen=True)
    fitting.calibrate(network, recipe.loss, *map(torch.from_numpy, unseen))
    fitting.export(network, inputs.shape[1:], recipe.model)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--only", choices=RECIPES, help="rebuild just this network")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--cache", type=Path, default=samples.CACHE, help="where fonts and samples are kept")
    options = parser.parse_args()
    # One thread fixes the order of sums, and with it the weights.
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    for name in [options.only] if options.only else RECIPES:
        print(f"Rebuilding {RECIPES[name].model.name}", flush=True)
        rebuild(RECIPES[name], options.seed, options.cache)


if __name__ == "__main__":
    main()
